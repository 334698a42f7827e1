include(CMakeFindDependencyMacro)
find_dependency(Decaf)
find_dependency(PkgConfig)
find_dependency(TBB)

pkg_check_modules(GMP QUIET IMPORTED_TARGET gmpxx gmp)
pkg_check_modules(SODIUM QUIET IMPORTED_TARGET libsodium)
if(NOT GMP_FOUND OR NOT SODIUM_FOUND)
    set(CipherTally_FOUND FALSE)
    set(CipherTally_NOT_FOUND_MESSAGE "CipherTally needs the development files of GMP, with gmpxx, and of libsodium.")
    return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/CipherTallyTargets.cmake)
