ciphertally_quick_library(compare PUBLIC ciphertally_mock fmt::fmt
                          PRIVATE ciphertally_input nlohmann_json::nlohmann_json)
ciphertally_compile_by_folder(ciphertally_compare)
