#pragma once

#include "tests/elections/forger.hpp"

namespace ciphertally::testing {

/// A record that fails one check and no other.
struct Forgery {
    std::string name;
    Check check;
    Deviation deviation;
};

template <typename Kind>
Deviation at(const char* type, std::function<void(Forger&, Kind&)> edit, std::size_t skip = 0) {
    return {.type = type, .skip = skip, .edit = [edit = std::move(edit)](Forger& forger, Entry& entry) {
                edit(forger, std::get<Kind>(entry));
            }};
}

inline Deviation respelled(std::string type, std::function<void(std::string&)> respell) {
    return {.type = std::move(type), .respell = std::move(respell)};
}

inline Deviation trustees(Deviation deviation, const char* last_type = "result") {
    deviation.with_trustees = true;
    deviation.last_type = last_type;
    return deviation;
}

/// At least one for each check that needs only the record. They suit either format.
std::vector<Forgery> forgeries();

/// One for each rule that format 2 adds.
std::vector<Forgery> forgeries_of_format_2();

} // namespace ciphertally::testing
