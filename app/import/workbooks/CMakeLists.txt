find_package(LibArchive REQUIRED)
find_package(EXPAT REQUIRED)
ciphertally_library(workbooks PUBLIC ciphertally_input PRIVATE LibArchive::LibArchive EXPAT::EXPAT fmt::fmt)
