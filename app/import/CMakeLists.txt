add_subdirectory(reading)
add_subdirectory(workbooks)
add_subdirectory(tables)
add_subdirectory(definitions)
add_subdirectory(rolls)
add_subdirectory(cast_votes)
add_subdirectory(dry_run)

# Other rooms include only reading/, dry_run/, definitions/definition_file.hpp, rolls/roll_file.hpp and
# cast_votes/cast_votes.hpp.
add_library(ciphertally_import INTERFACE)
target_link_libraries(ciphertally_import INTERFACE ciphertally_definitions ciphertally_rolls ciphertally_cast_votes)
