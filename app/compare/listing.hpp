#pragma once

#include "crypto/schemes/catalogue.hpp"

namespace ciphertally {

/// A name of the catalogue with its default options.
struct Listing {
    const CatalogueEntry* entry = nullptr;
    std::vector<std::size_t> levels; ///< The security levels at which it exists.
    Standing standing;
    bool has_joint_keys = false;
};

[[nodiscard]] std::vector<Listing> list_schemes();

/// The first name of each family, which makes a comparison that is over in moments.
[[nodiscard]] std::vector<std::string> one_of_each_family();

/// In a word or two: "nobody", "the key's maker" or "comparison only".
[[nodiscard]] std::string_view whom_to_trust(const Standing& standing);

} // namespace ciphertally
