# People who run the shipped command, for the tests of whole elections and of the window.
add_library(test_office STATIC office.cpp committee.cpp)
target_link_libraries(test_office PUBLIC test_support ciphertally_mock ciphertally_reports)
target_compile_definitions(test_office PRIVATE PROGRAM="$<TARGET_FILE:ciphertally>" MISHAPS="$<TARGET_FILE:mishaps>")
add_dependencies(test_office ciphertally mishaps)

add_library(mishaps MODULE mishaps.cpp)
target_compile_options(mishaps PRIVATE -fno-sanitize=all)
target_link_options(mishaps PRIVATE -fno-sanitize=all)
target_link_libraries(mishaps PRIVATE ${CMAKE_DL_LIBS})
