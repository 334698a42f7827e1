find_program(PDFTOPPM pdftoppm REQUIRED)
find_program(PDFTOTEXT pdftotext REQUIRED)
find_program(ZBARIMG zbarimg REQUIRED)

# Drives the real window, for the tests here and in the folders below.
add_library(test_user STATIC user/user.cpp)
target_link_libraries(test_user PUBLIC ciphertally_gui test_support test_office Qt6::Test)
target_compile_definitions(test_user PUBLIC PDFTOPPM="${PDFTOPPM}" PDFTOTEXT="${PDFTOTEXT}" ZBARIMG="${ZBARIMG}")

ciphertally_test(gui test_user test_client SQLite::SQLite3)

foreach(option help version)
    add_test(NAME gui_${option} COMMAND ciphertally-gui --${option})
    set_tests_properties(gui_${option} PROPERTIES ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=;QT_QPA_PLATFORM=")
endforeach()

# Qt takes its own options, and ours are still read after them.
add_test(NAME gui_qt_options COMMAND ciphertally-gui -platform offscreen -style fusion -stylesheet none --mistake)
set_tests_properties(gui_qt_options PROPERTIES ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=;QT_QPA_PLATFORM="
                                               PASS_REGULAR_EXPRESSION "Unknown option 'mistake'")

add_custom_target(screenshots COMMAND ${CMAKE_COMMAND} -E env CIPHERTALLY_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
                                      $<TARGET_FILE:test_gui> [screenshots]
                              COMMAND ${CMAKE_COMMAND} -E env CIPHERTALLY_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
                                      $<TARGET_FILE:test_gui_compare> [screenshots] VERBATIM)
add_dependencies(screenshots test_gui test_gui_compare)
