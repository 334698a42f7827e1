ciphertally_library(text PUBLIC ciphertally_arithmetic PRIVATE ciphertally_storage PkgConfig::UTF8PROC fmt::fmt)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS CIPHERTALLY_VERSION="${PROJECT_VERSION}")
