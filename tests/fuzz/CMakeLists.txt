# One libFuzzer program holds every target, and ctest runs each briefly from its seeds. A target is named as its file.
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
find_package(LibArchive REQUIRED)
if(NOT CIPHERTALLY_SANITIZE)
    add_library(fuzz OBJECT fuzzing.cpp ${targets}) # Compiled, so that it stays whole.
    target_link_libraries(fuzz PRIVATE test_support)
    return()
endif()

add_executable(fuzz fuzzing.cpp ${targets} ../support/files.cpp)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_definitions(fuzz PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
# The linker keeps this program's copies of templates, which the libraries would then run unoptimised.
target_compile_options(fuzz PRIVATE $<$<BOOL:${CIPHERTALLY_FUZZ}>:-O1>)
target_link_libraries(fuzz PRIVATE ciphertally_trustees ciphertally_reports ciphertally_import LibArchive::LibArchive)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
foreach(target IN LISTS targets)
    cmake_path(GET target STEM name)
    add_test(NAME fuzz_${name} COMMAND fuzz --target=${name} ${name} -seed=1 -runs=5000 -max_total_time=2 -timeout=60)
endforeach()
