#include "app/election/checks.hpp"

#include "crypto/arithmetic/error.hpp"

namespace ciphertally {
namespace {

struct Description {
    std::string_view name;
    std::string_view claim;
};

constexpr std::array<Description, check_count> descriptions = {{
    {"entries", "Every line is a whole entry, in its one spelling."},
    {"chain", "Every entry names the hash of the one before it."},
    {"order", "The entries come in the order of the protocol."},
    {"election", "The definition is possible, its scheme is fit for elections, and its totals cannot overflow."},
    {"roll", "The roll lists each credential once, and adds up to the announced voters and weights."},
    {"parameters", "The key and its parameters have the right size, derivation and form."},
    {"key-holders",
     "The key is that of one holder, or the one that all trustees made and signed for a majority quorum."},
    {"key-proofs", "Everyone who made a part of the key proved that they know its secret."},
    {"ballot-format", "Every ballot has the format and length of its style."},
    {"ballot-election", "Every ballot was made for this election."},
    {"eligibility", "Every ballot comes from a credential on the roll, in that voter's style."},
    {"one-vote", "No voter is counted twice, and no ballot is replayed."},
    {"signatures", "Every ballot is signed by its voter."},
    {"ballot-elements", "Every value in a ballot is in its group or range, in its one encoding."},
    {"ballot-proofs", "Every ballot proves that it encrypts a valid vote."},
    {"turnout", "The announced turnout is that of the ballots."},
    {"tally", "The encrypted tally is the weighted sum of the counted ballots."},
    {"decryption", "The tally's decryption is proved right."},
    {"result", "The published totals are those that were decrypted."},
    {"fingerprint", "The election has the fingerprint that you gave."},
    {"extends", "The record continues the older one that you gave, and changes nothing in it."},
    {"find", "The ballot with your tracking code is on the board."},
}};

std::size_t index_of(Check check) {
    return static_cast<std::size_t>(check) - 1;
}

} // namespace

std::string_view name_of(Check check) {
    return descriptions.at(index_of(check)).name;
}

std::string_view claim_of(Check check) {
    return descriptions.at(index_of(check)).claim;
}

void Findings::fail(Check check, const std::string& reason) {
    if (mode_ == Mode::stop) {
        throw Error(ErrorCode::refused, position_ == 0 ? reason : "entry " + std::to_string(position_) + ": " + reason);
    }
    merge(check, {1, position_, reason});
}

void Findings::skip(Check first, Check last) {
    for (std::size_t i = index_of(first); i <= index_of(last); ++i) {
        findings_.at(i).skipped = true;
    }
}

void Findings::merge(Check check, const Finding& other) {
    Finding& finding = findings_.at(index_of(check));
    if (other.failures > 0 && (finding.failures == 0 || other.position < finding.position)) {
        finding.position = other.position;
        finding.reason = other.reason;
    }
    finding.failures += other.failures;
    finding.skipped = finding.skipped || other.skipped;
}

bool Findings::attempt(Check check, const std::string& subject, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::cancelled || error.code() == ErrorCode::storage) {
            throw;
        }
        fail(check, subject.empty() ? error.what() : subject + ": " + error.what());
        return false;
    }
}

const Findings::Finding& Findings::operator[](Check check) const {
    return findings_.at(index_of(check));
}

} // namespace ciphertally
