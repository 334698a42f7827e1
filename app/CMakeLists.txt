add_subdirectory(import)
add_subdirectory(election)
add_subdirectory(compare)
add_subdirectory(cli)
