# The auditor's desk on the command line: faults, published results, many ballots at once, checkpoints and the report.
ciphertally_test(auditing test_office nlohmann_json::nlohmann_json)
