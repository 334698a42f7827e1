add_test(NAME "run: installs the packages that are missing, and no others"
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages_test ${PROJECT_SOURCE_DIR}/run)
