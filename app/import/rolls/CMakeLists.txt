ciphertally_library(rolls PUBLIC ciphertally_model ciphertally_reading PRIVATE ciphertally_tables fmt::fmt)
