# What format 2 adds to the command line: corrections, new codes, receipts, one room and minutes.
ciphertally_test(meetings test_office)
