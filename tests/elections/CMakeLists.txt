# Whole elections, run through the shipped command.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(test_elections ${sources})
set_target_properties(test_elections PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(test_elections PRIVATE test_support ciphertally_election)
set_source_files_properties(office.cpp PROPERTIES COMPILE_DEFINITIONS PROGRAM="$<TARGET_FILE:ciphertally>")
set_source_files_properties(audit_test.cpp PROPERTIES COMPILE_DEFINITIONS PYTHON="${CIPHERTALLY_PYTHON}")
add_dependencies(test_elections ciphertally)

foreach(part kills forgeries mocks commands trustees audit limits faults fixtures)
    add_test(NAME ${part} COMMAND test_elections "[${part}]")
endforeach()
