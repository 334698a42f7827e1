# Those who talk to the server, for its tests, the window's, and the benchmark.
find_package(Threads REQUIRED)
add_library(test_client STATIC client.cpp crowd.cpp)
target_link_libraries(test_client PUBLIC test_support ciphertally_voting nlohmann_json::nlohmann_json Threads::Threads)

# ctest does not run this. docs/phones.md has its figures.
add_executable(server_benchmark benchmark.cpp)
set_target_properties(server_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(server_benchmark PRIVATE test_client fmt::fmt)
target_compile_definitions(server_benchmark PRIVATE PROGRAM="$<TARGET_FILE:ciphertally>")
add_dependencies(server_benchmark ciphertally)
