#include "app/compare/listing.hpp"

namespace ciphertally {

std::vector<Listing> list_schemes() {
    std::vector<Listing> listings;
    for (const CatalogueEntry& entry : catalogue()) {
        Listing& listing = listings.emplace_back(Listing{&entry});
        for (const std::size_t level : security_levels) {
            try {
                const SchemePointer scheme = make_scheme(parse_choice(entry.name, level));
                listing.levels.push_back(level);
                listing.standing = scheme->standing();
                listing.has_joint_keys = scheme->has_joint_keys();
            } catch (const Error& error) {
                if (error.code() != ErrorCode::invalid_input) {
                    throw;
                }
            }
        }
    }
    return listings;
}

std::string_view whom_to_trust(const Standing& standing) {
    if (!standing.fit_for_elections) {
        return "comparison only";
    }
    return standing.trusts_key_maker ? "the key's maker" : "nobody";
}

} // namespace ciphertally
