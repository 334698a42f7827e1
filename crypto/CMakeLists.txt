add_subdirectory(arithmetic)
add_subdirectory(schemes)
