# Whole elections, run through the shipped command.
ciphertally_test(elections test_office SQLite::SQLite3)
target_compile_definitions(test_elections PRIVATE PYTHON="${CIPHERTALLY_PYTHON}")
