pkg_check_modules(QR REQUIRED IMPORTED_TARGET libqrencode libpng)
ciphertally_quick_library(qr PUBLIC ciphertally_arithmetic PRIVATE PkgConfig::QR)
