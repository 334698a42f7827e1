#pragma once

#include "crypto/arithmetic/group.hpp"
#include "crypto/arithmetic/progress.hpp"

namespace ciphertally {

/// Powers of one base from a table that is sized to the job. Immutable and variable-time.
class FixedBase {
public:
    /// Prepares for about `expected_powers` exponents of up to `exponent_bits` bits, on all threads. It picks the
    /// method with the least total cost, table included. Longer and negative exponents still give right answers.
    FixedBase(GroupPointer group, const Element& base, std::size_t exponent_bits, std::size_t expected_powers,
              const Progress& progress = no_progress());

    /// Runs on the caller's thread.
    [[nodiscard]] std::vector<Element> power_many(std::span<const Integer> exponents) const;

    [[nodiscard]] std::size_t table_bytes() const;

private:
    class Table;
    std::shared_ptr<const Table> table_;
};

} // namespace ciphertally
