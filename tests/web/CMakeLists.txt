if(NOT CIPHERTALLY_WEB)
    return()
endif()

set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed} COMMAND ${NPM} ci --loglevel=error DEPENDS package-lock.json
                   WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Installing the browser tests' packages")
add_custom_target(test_web ALL DEPENDS ${installed})
add_dependencies(test_web ciphertally ciphertally_web)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.ts)
foreach(file IN LISTS files)
    string(REPLACE "_test.ts" "" name ${file})
    add_test(NAME web:${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run $<TARGET_FILE:ciphertally> ${file})
    set_tests_properties(web:${name} PROPERTIES ENVIRONMENT CIPHERTALLY_PYTHON=${CIPHERTALLY_PYTHON})
endforeach()
