if(NOT CIPHERTALLY_GUI)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)
ciphertally_test(gui ciphertally_gui Qt6::Test SQLite::SQLite3)

foreach(option help version)
    add_test(NAME gui_${option} COMMAND ciphertally-gui --${option})
    set_tests_properties(gui_${option} PROPERTIES ENVIRONMENT "DISPLAY=;WAYLAND_DISPLAY=;QT_QPA_PLATFORM=")
endforeach()

add_custom_target(screenshots COMMAND ${CMAKE_COMMAND} -E env CIPHERTALLY_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
                                      $<TARGET_FILE:test_gui> [screenshots] VERBATIM)
add_dependencies(screenshots test_gui)
