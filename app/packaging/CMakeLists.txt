set(CMAKE_INSTALL_DOCDIR share/doc/ciphertally CACHE PATH "Where the guides are installed")
include(GNUInstallDirs)

# The programs. The manual page and the completion are written from the list of commands that the parser uses.
add_executable(describe_commands main.cpp manual_page.cpp bash_completion.cpp)
set_target_properties(describe_commands PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(describe_commands PRIVATE ciphertally_cli)
set(manual ${CMAKE_CURRENT_BINARY_DIR}/ciphertally.1)
set(completion ${CMAKE_CURRENT_BINARY_DIR}/ciphertally.bash)
add_custom_command(OUTPUT ${manual} ${completion} COMMAND describe_commands ${manual} ${completion}
                   DEPENDS describe_commands VERBATIM)
add_custom_target(ciphertally_manual DEPENDS ${manual} ${completion})
add_dependencies(ciphertally ciphertally_manual) # So that building the programs is enough for installing them.

install(TARGETS ciphertally)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ciphertally)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)

if(TARGET ciphertally-gui)
    install(TARGETS ciphertally-gui)
    install(TARGETS ciphertally_pdf DESTINATION ${CMAKE_INSTALL_LIBDIR}/ciphertally)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE to_libraries)
    set_property(TARGET ciphertally PROPERTY INSTALL_RPATH $ORIGIN/${to_libraries}/ciphertally)
    install(FILES ciphertally-gui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ciphertally.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ../gui/ciphertally.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

include(library.cmake)
include(debian.cmake)
