#pragma once

#include "app/election/board/rules/plan.hpp"

// What an election will cost under a scheme, without holding it.

namespace ciphertally {

/// Times are wall-clock seconds on this machine with thread_count() threads, if every voter votes once. They are
/// projections: expect them to be right within a factor of about two.
struct Estimate {
    Choice choice;
    Standing standing;
    bool has_joint_keys = false; ///< Whether trustees can make the key without a dealer.

    std::size_t ballot_bytes = 0;
    std::uint64_t record_bytes = 0;

    double key_seconds = 0;     ///< A prime search is a lottery, so this is only the mean.
    double vote_seconds = 0;    ///< One voter's wait for one ballot.
    double encrypt_seconds = 0; ///< Making every ballot in batches, as only a mock election does.
    double collect_seconds = 0; ///< Checking and storing every ballot.
    double decrypt_seconds = 0; ///< With the audit that a key holder makes first.
    double audit_seconds = 0;   ///< Checking the whole record.

    /// The authority's and one auditor's share of a real election: key, collecting, decrypting and audit.
    [[nodiscard]] double election_seconds() const;
};

/// Of the exported record, if every voter votes once: exact for the roll and the ballots, and close for its other
/// lines.
[[nodiscard]] std::uint64_t record_bytes(const Plan& plan);

/// Calibrates for a fraction of a second when it first meets a size of group, and remembers that for the life of the
/// process. Safe to call from any thread.
[[nodiscard]] Estimate estimate(const Plan& plan, Progress& progress);

struct Ranking {
    struct Unfit {
        std::string scheme;
        std::string reason; ///< Worded as an Error's message.
    };

    std::vector<Estimate> estimates; ///< By election_seconds(), quickest first.
    std::vector<Unfit> unfit;        ///< The choices that cannot hold this election.
};

/// Estimates one election under each of the choices, with a step of progress for each. Throws ErrorCode::invalid_input
/// if none can hold it.
[[nodiscard]] Ranking rank_schemes(const Definition& definition, const std::vector<Electorate>& by_style,
                                   std::span<const Choice> choices, Progress& progress);

/// Every name of the catalogue with its default options.
[[nodiscard]] std::vector<Choice> default_choices(std::size_t security);

} // namespace ciphertally
