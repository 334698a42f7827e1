add_subdirectory(arithmetic)
add_subdirectory(classgroup)
add_subdirectory(schemes)
