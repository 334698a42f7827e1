# With the presets "sanitize" and "fuzz", each target is a libFuzzer program, which ctest runs briefly on the fixtures.
if(NOT CIPHERTALLY_SANITIZE)
    add_library(fuzz_targets OBJECT ballot.cpp form.cpp key_file.cpp record.cpp) # Compiled, so that they stay whole.
    target_link_libraries(fuzz_targets PRIVATE test_support)
    set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
    return()
endif()

foreach(name ballot form key_file record)
    add_executable(fuzz_${name} ${name}.cpp ../support/files.cpp)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_compile_definitions(fuzz_${name} PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(fuzz_${name} PRIVATE ciphertally_mock ciphertally_reports)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -max_total_time=5 -max_len=40000 -timeout=60 ${name}
                                       ${PROJECT_SOURCE_DIR}/tests/fixtures/v1 ${PROJECT_SOURCE_DIR}/tests/fixtures/v2)
endforeach()
