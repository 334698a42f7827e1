ciphertally_quick_library(definitions PUBLIC ciphertally_model PRIVATE ciphertally_input fmt::fmt nlohmann_json::nlohmann_json)
