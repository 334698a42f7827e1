ciphertally_quick_library(reports PUBLIC ciphertally_audit PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
