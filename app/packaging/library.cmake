# The CMake package CipherTally, whose one target for others to use is CipherTally::crypto.

# An installed header is a promise to every later version. These are the scheme interface, the catalogue and the
# arithmetic on ciphertexts, with what they include and no more.
set(public_headers
    schemes/catalogue.hpp
    schemes/ciphertexts.hpp
    schemes/scheme.hpp
    arithmetic/bytes.hpp
    arithmetic/error.hpp
    arithmetic/group.hpp
    arithmetic/integer.hpp
    arithmetic/progress.hpp
    arithmetic/random.hpp)
set(include_folder ${CMAKE_INSTALL_INCLUDEDIR}/ciphertally)
foreach(header IN LISTS public_headers)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/crypto/${header} DESTINATION ${include_folder}/crypto/${folder})
endforeach()

add_library(ciphertally_crypto INTERFACE)
set_target_properties(ciphertally_crypto PROPERTIES EXPORT_NAME crypto)
target_link_libraries(ciphertally_crypto INTERFACE ciphertally_schemes)
target_compile_features(ciphertally_crypto INTERFACE cxx_std_20)
install(TARGETS ciphertally_crypto ciphertally_schemes ciphertally_classgroup ciphertally_arithmetic
        EXPORT CipherTallyTargets
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/ciphertally
        INCLUDES DESTINATION ${include_folder})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(CipherTallyConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/CipherTally)
install(EXPORT CipherTallyTargets NAMESPACE CipherTally:: DESTINATION ${package_folder})
install(FILES CipherTallyConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CipherTallyConfigVersion.cmake
        DESTINATION ${package_folder})
