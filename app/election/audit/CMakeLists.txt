pkg_check_modules(GNUTLS REQUIRED IMPORTED_TARGET gnutls)
ciphertally_library(audit PUBLIC ciphertally_board PRIVATE ciphertally_tables PkgConfig::GNUTLS)
