ciphertally_quick_library(lab PUBLIC ciphertally_audit ciphertally_voting
                          PRIVATE ciphertally_authority ciphertally_input nlohmann_json::nlohmann_json)
