find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_package(Threads REQUIRED)

ciphertally_quick_library(gui PUBLIC ciphertally_compare ciphertally_inspection ciphertally_reports ciphertally_server Qt6::Widgets
                          PRIVATE ciphertally_lab ciphertally_qr Qt6::Svg Threads::Threads)
ciphertally_compile_by_folder(ciphertally_gui)
target_compile_definitions(ciphertally_gui PUBLIC QT_NO_CAST_FROM_BYTEARRAY QT_NO_KEYWORDS)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(ciphertally_gui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/translations/*.json)
qt_add_resources(ciphertally_gui translations PREFIX / BASE ${PROJECT_SOURCE_DIR}/app FILES ${catalogues})

add_executable(ciphertally-gui main.cpp)
target_link_libraries(ciphertally-gui PRIVATE ciphertally_gui)
