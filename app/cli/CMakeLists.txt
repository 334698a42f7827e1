ciphertally_quick_library(cli PUBLIC ciphertally_compare ciphertally_inspection ciphertally_reports PRIVATE ciphertally_lab ciphertally_qr ciphertally_server ciphertally_dry_run nlohmann_json::nlohmann_json CLI11::CLI11 fmt::fmt)
ciphertally_compile_by_folder(ciphertally_cli)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS CIPHERTALLY_VERSION="${PROJECT_VERSION}"
                                                  COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(ciphertally main.cpp)
target_link_libraries(ciphertally PRIVATE ciphertally_cli)
