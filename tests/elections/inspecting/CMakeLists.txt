# The reading of a file, as inspect and mock show it.
ciphertally_test(inspecting test_office nlohmann_json::nlohmann_json)
