#pragma once

#include <cstddef>

namespace ciphertally {

/// Any `threshold` of the `trustees`, who are numbered from 1, can decrypt.
struct Quorum {
    std::size_t threshold = 0;
    std::size_t trustees = 0;

    bool operator==(const Quorum&) const = default;
};

} // namespace ciphertally
