#pragma once

#include "app/compare/trials/sampling.hpp"
#include "app/election/board/rules/plan.hpp"

// The operations that trials time. A job must not outlive the Progress that it was given.

namespace ciphertally::compare {

/// A job, and what its tables cost.
struct ReadyJob {
    std::unique_ptr<Job> job;
    double table_seconds = 0;
    std::size_t table_bytes = 0;
};

/// A key, and the uniformly random messages that go under it.
struct Subject {
    SecretKeyPointer secret;
    std::size_t message_bits = 0;
    bool adds_messages = true;
};

[[nodiscard]] bool decrypts_to(const Subject& subject, const Ciphertext& ciphertext, const Integer& message);

[[nodiscard]] ReadyJob encryption_job(const Subject& subject, std::size_t expected, const Progress& progress);
[[nodiscard]] ReadyJob addition_job(const Subject& subject, const Progress& progress);
/// By factors as long as the subject's messages.
[[nodiscard]] ReadyJob scaling_job(const Subject& subject, const Progress& progress);
[[nodiscard]] ReadyJob decryption_job(const Subject& subject, const Progress& progress);
/// In the group of a ciphertext's last element.
[[nodiscard]] ReadyJob composition_job(const Subject& subject, const Progress& progress);

/// One contest in which each voter picks one option.
[[nodiscard]] std::shared_ptr<const Plan> trial_election(const Choice& choice, std::size_t options,
                                                         std::uint64_t voters);

/// For a trial_election() and a key that fits it.
[[nodiscard]] ReadyJob ballot_job(std::shared_ptr<const Plan> plan, SecretKeyPointer secret, const Progress& progress);
[[nodiscard]] ReadyJob verification_job(std::shared_ptr<const Plan> plan, const SecretKey& secret,
                                        const Progress& progress);

[[nodiscard]] inline std::size_t random_index(std::size_t count) {
    return system_random().below(count).get_ui();
}

} // namespace ciphertally::compare
