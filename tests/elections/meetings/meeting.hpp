#pragma once

#include "app/election/board/election_file.hpp"
#include "tests/office/office.hpp"
#include "tests/support/reasons.hpp"

namespace ciphertally::testing {

/// An office whose e.db has been created from its definition and roll, with codes.csv.
struct Meeting : Office {
    explicit Meeting(const std::string& options = "--reserve 2 --reserve-weight 5");

    /// Puts a key on the board at once, and keeps no secret: for a test that never decrypts.
    void get_a_key() const;
    /// Appends what the commands would refuse, as long as the board's rules allow it.
    void append(const Entry& entry) const;
    /// Changes the first such text in the definition, and returns the command that makes that edit.
    std::string edit(const std::string& text, const std::string& by) const;
    /// Runs `voter add` or `voter reissue`, and returns the code.
    std::string issue(const std::string& line) const;
    ElectionState state() const;
    /// The weight and style of this code's voter.
    std::optional<std::pair<std::uint64_t, std::uint32_t>> listing_of(const std::string& code) const;
};

/// Kills a command ahead of each of its writes in turn, and at last lets it finish, from the same files each time.
/// `after` sees what each run printed.
void kill_at_each_step(const Office& office, const std::string& line, const std::function<void(const Outcome&)>& after);

} // namespace ciphertally::testing
