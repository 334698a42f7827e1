ciphertally_library(compare PUBLIC ciphertally_election PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(machine.cpp PROPERTIES COMPILE_DEFINITIONS CIPHERTALLY_VERSION="${PROJECT_VERSION}")
