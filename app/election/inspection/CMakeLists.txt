ciphertally_quick_library(inspection PUBLIC ciphertally_board PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
