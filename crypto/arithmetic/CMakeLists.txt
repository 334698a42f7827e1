ciphertally_library(arithmetic PUBLIC PkgConfig::GMP PRIVATE PkgConfig::SODIUM TBB::tbb)
