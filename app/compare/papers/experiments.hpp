#pragma once

#include "app/compare/trial.hpp"

namespace ciphertally::compare {

/// The trials of one paper at one level.
struct Experiment {
    std::size_t level;
    bool with_slow_trials;
    std::vector<Trial> trials;

    /// Tables are sized for `repeats`, the number of operations that the authors averaged over.
    void add(const std::string& scheme, Operation operation, std::size_t message_bits, std::uint64_t repeats,
             Published published) {
        trials.push_back({.choice = parse_choice(scheme, level),
                          .operation = operation,
                          .message_bits = message_bits,
                          .published = std::move(published),
                          .voters = repeats});
    }
};

// Each adds what one paper measured at the experiment's level, with the published figures.

void extended_conductors(Experiment& experiment);
void bicycl(Experiment& experiment);
void fast_paillier(Experiment& experiment);
void linear_elgamal(Experiment& experiment);
void okamoto_uchiyama(Experiment& experiment);

} // namespace ciphertally::compare
