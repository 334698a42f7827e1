#include "crypto/schemes/catalogue.hpp"

namespace ciphertally {

const std::vector<CatalogueEntry>& catalogue() {
    static const std::vector<CatalogueEntry> entries = {
        // Class groups

        // Residues and curves
    };
    return entries;
}

} // namespace ciphertally
