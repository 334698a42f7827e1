ciphertally_test(lab test_office ciphertally_lab)

set(packages ${CMAKE_CURRENT_BINARY_DIR}/packages)
add_custom_command(OUTPUT ${packages}/installed DEPENDS requirements.txt COMMENT "Installing python-paillier for its test"
                   COMMAND ${CIPHERTALLY_PYTHON} -m pip install --quiet --disable-pip-version-check --upgrade --no-deps
                           --require-hashes --target ${packages} -r ${CMAKE_CURRENT_SOURCE_DIR}/requirements.txt
                   COMMAND ${CMAKE_COMMAND} -E touch ${packages}/installed)
add_custom_target(test_phe ALL DEPENDS ${packages}/installed)
add_dependencies(test_phe ciphertally)
add_test(NAME lab:python-paillier COMMAND ${CIPHERTALLY_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_phe.py)
set_tests_properties(lab:python-paillier PROPERTIES ENVIRONMENT "PYTHONPATH=${packages};PROGRAM=$<TARGET_FILE:ciphertally>")
