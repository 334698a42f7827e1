# One package with all that `cmake --install` installs. Built without the window, it does not depend on Qt.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ciphertally)
set(CPACK_PACKAGE_CONTACT "CipherTally developers" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "CipherTally holds elections whose ballots are counted under encryption, and
whose public record anyone can audit. It also compares the encryption schemes
that such elections can use.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libdecaf-dev, libgmp-dev, libsodium-dev, libtbb-dev, pkgconf")
if(TARGET ciphertally-gui)
    # Qt loads its Wayland plugin by name, so the search for linked libraries does not find it.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, qt6-wayland")
endif()

include(CPack)
