ciphertally_test(gui_reading test_user)

add_custom_target(reading_screenshots COMMAND ${CMAKE_COMMAND} -E env CIPHERTALLY_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
                                              $<TARGET_FILE:test_gui_reading> [screenshots] VERBATIM)
add_dependencies(screenshots reading_screenshots)
