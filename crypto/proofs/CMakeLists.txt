ciphertally_library(proofs PUBLIC ciphertally_schemes PRIVATE PkgConfig::SODIUM)
