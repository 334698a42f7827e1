ciphertally_library(model PUBLIC ciphertally_text ciphertally_counting PRIVATE fmt::fmt)
