#pragma once

#include "app/text/message.hpp"

#include <functional>
#include <map>
#include <optional>

namespace ciphertally {

/// The numbered checks of docs/specification.md. The last six run only when the auditor asks.
enum class Check {
    entries = 1,
    chain,
    order,
    election,
    roll,
    parameters,
    key_holders,
    key_proofs,
    ballot_format,
    ballot_election,
    eligibility,
    one_vote,
    signatures,
    ballot_elements,
    ballot_proofs,
    turnout,
    tally,
    decryption,
    result,
    fingerprint,
    extends,
    find,
    head,
    receipts,
    results,
};

inline constexpr std::size_t check_count = static_cast<std::size_t>(Check::results);

/// A word or two for scripts: "ballot-proofs".
[[nodiscard]] std::string_view name_of(Check check);

/// What holds when the check passes.
[[nodiscard]] Message claim_of(Check check);

/// Whether the error is a cancellation or a failing disk, and so says nothing of what was being checked.
[[nodiscard]] inline bool stops_all_work(const Error& error) {
    return error.code() == ErrorCode::cancelled || error.code() == ErrorCode::storage;
}

/// A broken rule.
struct Fault {
    Check check = Check::entries;
    Message reason;
};

/// Where broken rules go. The ballot box and the key holders stop at the first; the auditor notes it and goes on.
class Findings {
public:
    enum class Mode { stop, note };

    /// Of one check. Any further faults are only counted.
    static constexpr std::size_t most_listed = 1'000;

    struct Finding {
        std::uint64_t failures = 0;
        std::multimap<std::uint64_t, Message> listed; ///< The earliest faults by entry; 0 is the record as a whole.
        bool skipped = false;                         ///< Some part of the check could not be run.
    };

    explicit Findings(Mode mode) : mode_(mode) {}

    /// The entry that failures are laid to from here on.
    void turn_to(std::uint64_t position) { position_ = position; }

    /// In Mode::stop, throws ErrorCode::refused.
    void fail(Check check, const Message& why) { fail_at(position_, check, why); }
    void fail_at(std::uint64_t position, Check check, const Message& why);
    void skip(Check first, Check last);
    void skip(Check check) { skip(check, check); }
    void merge(Check check, const Finding& other);

    /// Runs part of a check. An Error from it, other than a cancellation or a failing disk, fails the check, with
    /// any `subject` before the reason. Returns whether it passed.
    bool attempt(Check check, const std::optional<Message>& subject, const std::function<void()>& action);

    [[nodiscard]] const Finding& operator[](Check check) const;

private:
    Mode mode_;
    std::uint64_t position_ = 0;
    std::array<Finding, check_count> findings_;
};

} // namespace ciphertally
