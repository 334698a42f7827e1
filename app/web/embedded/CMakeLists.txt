if(CIPHERTALLY_WEB)
    find_program(NODE node REQUIRED)
    find_program(NPM npm REQUIRED)
    set(web ${PROJECT_SOURCE_DIR}/app/web)
    add_custom_command(OUTPUT ${web}/node_modules/.package-lock.json COMMAND ${NPM} ci --loglevel=error
                       DEPENDS ${web}/package-lock.json WORKING_DIRECTORY ${web}
                       COMMENT "Installing the browser booth's packages")
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${web}/src/* ${web}/page/* ${PROJECT_SOURCE_DIR}/app/translations/*.json)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp)
    add_custom_command(OUTPUT ${source} COMMAND ${NODE} ${web}/build.mjs ${CMAKE_CURRENT_BINARY_DIR}
                       DEPENDS ${inputs} ${web}/build.mjs ${PROJECT_SOURCE_DIR}/app/gui/ciphertally.svg
                               ${web}/node_modules/.package-lock.json
                       COMMENT "Bundling the browser's booth")
else()
    set(source without_booth.cpp)
endif()

add_library(ciphertally_web STATIC ${source})
target_include_directories(ciphertally_web PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
