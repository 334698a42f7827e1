# Each room stands only on those before it.
add_subdirectory(board)
add_subdirectory(inspection)
add_subdirectory(voting)
add_subdirectory(audit)
add_subdirectory(trustees)
add_subdirectory(authority)
add_subdirectory(reports)
add_subdirectory(mock)
