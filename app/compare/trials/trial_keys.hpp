#pragma once

#include "app/compare/trials/sampling.hpp"
#include "crypto/schemes/catalogue.hpp"

namespace ciphertally::compare {

/// The key of each trial. A key can take minutes to find, so the latest is used again wherever it is valid.
class TrialKeys {
public:
    [[nodiscard]] SecretKeyPointer key_for(const Choice& choice, std::size_t message_bits, Progress& progress);

    /// Makes whole keys, parameters included, each from a new seed, and holds them to an auditor's checks. It must not
    /// outlive this object or `progress`.
    [[nodiscard]] std::unique_ptr<Job> generation_job(const Choice& choice, std::size_t message_bits,
                                                      Progress& progress);

private:
    class Generation;

    void generate(const Choice& choice, std::size_t message_bits, Progress& progress);
    /// The latest key as this choice loads it, or null if it refuses to.
    [[nodiscard]] SecretKeyPointer reloaded(const Choice& choice, std::size_t message_bits) const;

    Choice choice_;
    KeyRequest request_;
    SecretKeyPointer secret_;
};

} // namespace ciphertally::compare
