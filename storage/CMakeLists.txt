pkg_check_modules(UNPACKING REQUIRED IMPORTED_TARGET libarchive>=3.6 zlib)
ciphertally_library(storage PUBLIC ciphertally_arithmetic PRIVATE SQLite::SQLite3 PkgConfig::SODIUM PkgConfig::UNPACKING)
