ciphertally_library(election PUBLIC ciphertally_sharing ciphertally_storage ciphertally_import
                    PRIVATE nlohmann_json::nlohmann_json)
