ciphertally_library(rolls PUBLIC ciphertally_model PRIVATE ciphertally_tables fmt::fmt)
