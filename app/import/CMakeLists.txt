add_subdirectory(tables)
add_subdirectory(rolls)
add_subdirectory(cast_votes)

add_library(ciphertally_definition_file STATIC definition_file.cpp)
target_link_libraries(ciphertally_definition_file PUBLIC ciphertally_model
                      PRIVATE ciphertally_input fmt::fmt nlohmann_json::nlohmann_json)

# Other rooms include only definition_file.hpp, rolls/roll_file.hpp and cast_votes/cast_votes.hpp.
add_library(ciphertally_import INTERFACE)
target_link_libraries(ciphertally_import INTERFACE ciphertally_definition_file ciphertally_rolls ciphertally_cast_votes)
