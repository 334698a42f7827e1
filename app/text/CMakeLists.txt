ciphertally_library(text PUBLIC ciphertally_arithmetic PRIVATE ciphertally_storage PkgConfig::UTF8PROC fmt::fmt)
