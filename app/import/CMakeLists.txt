ciphertally_library(import PUBLIC ciphertally_arithmetic PRIVATE PkgConfig::UTF8PROC nlohmann_json::nlohmann_json)
