find_package(Catch2 REQUIRED)
include(Catch)
# The second verifier needs gmpy2, which the system's own Python has.
find_program(CIPHERTALLY_PYTHON python3 HINTS /usr/bin REQUIRED)

# The tests spend their time in the libraries, so they are compiled for a quick build.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC ciphertally_arithmetic Catch2::Catch2)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Makes the program test_<name> from the source files in the current folder. Each test case in it becomes a test of
# ctest, "<name>:<case>", which fails if it asserts nothing and shows as skipped if it says SKIP.
function(ciphertally_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    catch_discover_tests(test_${name} TEST_PREFIX "${name}:" EXTRA_ARGS --warn NoAssertions PROPERTIES SKIP_RETURN_CODE 4)
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
# The example is a project of its own, which ship/run builds against the installed library.
list(REMOVE_ITEM folders CMakeLists.txt ship/example/CMakeLists.txt)
list(FILTER folders EXCLUDE REGEX /node_modules/)
if(CIPHERTALLY_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)
else()
    list(FILTER folders EXCLUDE REGEX ^app/gui/)
endif()
foreach(list_file IN LISTS folders)
    cmake_path(GET list_file PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
