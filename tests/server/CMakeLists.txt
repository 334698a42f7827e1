# `ciphertally serve`, through its port on loopback.
find_program(CURL curl REQUIRED)
find_program(OPENSSL openssl REQUIRED)
find_program(ZBARIMG zbarimg REQUIRED)
ciphertally_test(server test_office test_client ciphertally_server ciphertally_web)
target_compile_definitions(test_server PRIVATE CURL="${CURL}" OPENSSL="${OPENSSL}" ZBARIMG="${ZBARIMG}")
