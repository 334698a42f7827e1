# Whole elections, run through the shipped command.
ciphertally_test(elections ciphertally_election)
target_compile_definitions(test_elections PRIVATE PROGRAM="$<TARGET_FILE:ciphertally>" PYTHON="${CIPHERTALLY_PYTHON}")
add_dependencies(test_elections ciphertally)
