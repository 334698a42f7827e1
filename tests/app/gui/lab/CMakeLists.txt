ciphertally_test(gui_lab test_user)

add_custom_target(screenshots_lab COMMAND ${CMAKE_COMMAND} -E env CIPHERTALLY_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
                                          $<TARGET_FILE:test_gui_lab> [screenshots] VERBATIM)
add_dependencies(screenshots screenshots_lab)
