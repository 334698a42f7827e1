# The window's typesetting, for the command line to load when it is asked for a PDF.
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
add_library(ciphertally_pdf MODULE module.cpp)
target_link_libraries(ciphertally_pdf PRIVATE ciphertally_gui)
target_link_options(ciphertally_pdf PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(ciphertally_pdf PROPERTIES OUTPUT_NAME ciphertally-pdf
                                                 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(ciphertally-gui ciphertally_pdf)
set_property(TARGET ciphertally APPEND PROPERTY BUILD_RPATH $ORIGIN)
