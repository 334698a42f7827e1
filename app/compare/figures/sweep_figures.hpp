#pragma once

#include "app/compare/figures/figure.hpp"
#include "app/compare/sweep.hpp"

namespace ciphertally {

enum class Quantity { key_and_ciphertext, key, capacity, ciphertext, ballot, record, time };

struct QuantityWords {
    Quantity quantity;
    std::string_view name; ///< As users type it.
    std::string_view meaning;
};

inline constexpr std::array<QuantityWords, 7> quantities = {{
    {Quantity::key_and_ciphertext, "key-and-ciphertext", "Key and ciphertext"},
    {Quantity::key, "key", "Public key"},
    {Quantity::capacity, "capacity", "Message space of the key"},
    {Quantity::ciphertext, "ciphertext", "Ciphertexts of a ballot"},
    {Quantity::ballot, "ballot", "Ballot with its proof"},
    {Quantity::record, "record", "Record"},
    {Quantity::time, "time", "Estimated time of the election"},
}};

/// Quantity::time needs a sweep with times.
[[nodiscard]] Figure figure_of(const Sweep& sweep, Quantity quantity);

/// A row for each point, with every quantity.
[[nodiscard]] FigureTable table_of(const Sweep& sweep);

} // namespace ciphertally
