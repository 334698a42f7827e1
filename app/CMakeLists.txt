add_subdirectory(import)
add_subdirectory(election)
