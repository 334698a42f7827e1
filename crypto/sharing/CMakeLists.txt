ciphertally_library(sharing PUBLIC ciphertally_proofs PRIVATE PkgConfig::SODIUM)
