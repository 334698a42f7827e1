ciphertally_library(classgroup PUBLIC ciphertally_arithmetic)
# Each of these compiles the same templates for its own instruction set.
set_source_files_properties(lanes/avx2.cpp lanes/avx512.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
