find_package(Iconv REQUIRED)
ciphertally_library(input PUBLIC ciphertally_model
                    PRIVATE ciphertally_storage Iconv::Iconv fmt::fmt nlohmann_json::nlohmann_json)
