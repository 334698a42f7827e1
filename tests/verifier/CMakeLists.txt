foreach(name IN ITEMS vectors methods schemes)
  add_test(NAME verifier_${name} COMMAND ${CIPHERTALLY_PYTHON} -B test_${name}.py WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
