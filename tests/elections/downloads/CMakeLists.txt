# Records as they are downloaded: packed, and on standard input.
ciphertally_test(downloads test_office ciphertally_storage)
