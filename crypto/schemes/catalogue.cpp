#include "crypto/schemes/catalogue.hpp"

#include "crypto/schemes/cl/cl_scheme.hpp"
#include "crypto/schemes/paillier/paillier.hpp"

namespace ciphertally {

const std::vector<CatalogueEntry>& catalogue() {
    static const std::vector<CatalogueEntry> entries = {
        // Class groups
        cl::hsm(),
        cl::hsm_compact(),
        cl::hsm_2k(),
        cl::hsm_2k_compact(),
        cl::basic(),
        cl::variant(),
        cl::basic_plus(),
        cl::variant_plus(),

        // Residues and curves
        paillier_entry(),
        paillier_1_entry(),
        paillier_3_entry(),
    };
    return entries;
}

} // namespace ciphertally
