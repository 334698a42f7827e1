#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"

#include <cstdlib>

namespace ciphertally::testing {

/// A decoder may refuse its input with an Error. Anything else that it throws is a finding.
template <typename Action>
void may_refuse(const Action& action) {
    try {
        action();
    } catch (const Error&) {
        return;
    }
}

inline void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

} // namespace ciphertally::testing
