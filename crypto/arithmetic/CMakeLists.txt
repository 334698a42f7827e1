ciphertally_library(arithmetic PUBLIC PkgConfig::GMP PRIVATE PkgConfig::SODIUM decaf TBB::tbb)
# Each of these compiles the same templates for its own instruction set.
set_source_files_properties(residues/montgomery_avx2.cpp residues/montgomery_ifma.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A member has a file-local type, which GCC takes for a mistake once the file is included in another.
set_source_files_properties(fixed_base.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
