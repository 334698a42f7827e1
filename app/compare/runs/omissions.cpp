#include "app/compare/run.hpp"

#include <algorithm>
#include <tuple>

namespace ciphertally {

std::vector<OmissionGroup> grouped(std::span<const Omission> omissions) {
    // A saved run holds a reason only as text. Repeats are merged whatever it says, so no wording is relied on.
    const auto key_of = [](const Omission& one) { return std::tie(one.scheme, one.security, one.reason); };
    std::vector<OmissionGroup> groups;
    for (const Omission& omission : omissions) {
        const auto group = std::ranges::find_if(
            groups, [&](const OmissionGroup& one) { return key_of(one.first) == key_of(omission); });
        if (group == groups.end()) {
            groups.push_back({omission, {omission.operation}});
        } else if (std::ranges::count(group->operations, omission.operation) == 0) {
            group->operations.push_back(omission.operation);
        }
    }
    return groups;
}

} // namespace ciphertally
