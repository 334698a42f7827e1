ciphertally_library(cast_votes PUBLIC ciphertally_model PRIVATE ciphertally_tables fmt::fmt)
