# A benchmark and not a test: ctest does not run it.
add_executable(ranked_benchmark ranked_benchmark.cpp)
set_target_properties(ranked_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(ranked_benchmark PRIVATE ciphertally_mock)
