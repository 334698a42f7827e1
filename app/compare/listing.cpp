#include "app/compare/listing.hpp"

#include <set>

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

std::vector<std::string> one_of_each_family() {
    std::vector<std::string> names;
    std::set<std::string> families;
    for (const CatalogueEntry& entry : catalogue()) {
        if (families.insert(entry.family).second) {
            names.push_back(entry.name);
        }
    }
    return names;
}

std::string_view whom_to_trust(const Standing& standing) {
    if (!standing.fit_for_elections) {
        return "comparison only";
    }
    return standing.trusts_key_maker ? "the key's maker" : "nobody";
}

} // namespace ciphertally
