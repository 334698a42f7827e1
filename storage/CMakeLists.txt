ciphertally_library(storage PUBLIC ciphertally_arithmetic PRIVATE SQLite::SQLite3 PkgConfig::SODIUM)
