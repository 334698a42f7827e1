#include "crypto/schemes/catalogue.hpp"

#include "crypto/schemes/cl/cl_scheme.hpp"
#include "crypto/schemes/elgamal/elgamal.hpp"
#include "crypto/schemes/okamoto_uchiyama/okamoto_uchiyama.hpp"
#include "crypto/schemes/paillier/bcp.hpp"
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
        bcp_entry(),
        camenisch_shoup_entry(),
        elgamal_entry(),
        elgamal_generalized_entry(),
        elgamal_linear_entry(),
        elgamal_linear_generalized_entry(),
        okamoto_uchiyama_entry(PrimeSizes::balanced),
        okamoto_uchiyama_entry(PrimeSizes::unbalanced),
        okamoto_uchiyama_entry(PrimeSizes::multiprime),
        coron_naccache_paillier_entry(PrimeSizes::balanced),
        coron_naccache_paillier_entry(PrimeSizes::unbalanced),
        coron_naccache_paillier_entry(PrimeSizes::multiprime),
    };
    return entries;
}

} // namespace ciphertally
