pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)
pkg_check_modules(GNUTLS REQUIRED IMPORTED_TARGET gnutls)
find_package(Threads REQUIRED)

ciphertally_quick_library(server PUBLIC ciphertally_voting
                          PRIVATE ciphertally_reports ciphertally_web PkgConfig::MICROHTTPD PkgConfig::GNUTLS
                                  nlohmann_json::nlohmann_json Threads::Threads)
