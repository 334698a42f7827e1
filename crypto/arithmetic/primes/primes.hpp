#pragma once

#include "crypto/arithmetic/integer.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace ciphertally {

/// Baillie-PSW and further Miller-Rabin rounds, as GMP runs them. False below 2.
[[nodiscard]] bool is_prime(const Integer& n);

[[nodiscard]] std::vector<std::uint32_t> primes_below(std::uint32_t bound);

/// The least i below `limit` for which start + i·step is a prime that `accept` takes. It sieves, uses all threads, and
/// makes a step of progress for each candidate tested. `accept` should be cheap: it runs before the primality test.
[[nodiscard]] std::optional<std::uint32_t> find_prime(const Integer& start, const Integer& step, std::uint32_t limit,
                                                      const std::function<bool(const Integer&)>& accept,
                                                      Progress& progress);

} // namespace ciphertally
