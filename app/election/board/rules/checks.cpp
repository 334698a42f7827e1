#include "app/election/board/rules/checks.hpp"

#include "app/text/reasons/board.hpp"

namespace ciphertally {
namespace {

struct Description {
    std::string_view name;
    const Reason<0>* claim;
};

constexpr std::array<Description, check_count> descriptions = {{
    {"entries", &reason::claim_entries},
    {"chain", &reason::claim_chain},
    {"order", &reason::claim_order},
    {"election", &reason::claim_election},
    {"roll", &reason::claim_roll},
    {"parameters", &reason::claim_parameters},
    {"key-holders", &reason::claim_key_holders},
    {"key-proofs", &reason::claim_key_proofs},
    {"ballot-format", &reason::claim_ballot_format},
    {"ballot-election", &reason::claim_ballot_election},
    {"eligibility", &reason::claim_eligibility},
    {"one-vote", &reason::claim_one_vote},
    {"signatures", &reason::claim_signatures},
    {"ballot-elements", &reason::claim_ballot_elements},
    {"ballot-proofs", &reason::claim_ballot_proofs},
    {"turnout", &reason::claim_turnout},
    {"tally", &reason::claim_tally},
    {"decryption", &reason::claim_decryption},
    {"result", &reason::claim_result},
    {"fingerprint", &reason::claim_fingerprint},
    {"extends", &reason::claim_extends},
    {"find", &reason::claim_find},
    {"head", &reason::claim_head},
    {"receipts", &reason::claim_receipts},
    {"results", &reason::claim_results},
}};

std::size_t index_of(Check check) {
    return static_cast<std::size_t>(check) - 1;
}

void list(Findings::Finding& finding, std::uint64_t position, const Message& why) {
    finding.listed.emplace(position, why);
    if (finding.listed.size() > Findings::most_listed) {
        finding.listed.erase(std::prev(finding.listed.end()));
    }
}

} // namespace

std::string_view name_of(Check check) {
    return descriptions.at(index_of(check)).name;
}

Message claim_of(Check check) {
    return (*descriptions.at(index_of(check)).claim)();
}

void Findings::fail_at(std::uint64_t position, Check check, const Message& why) {
    if (mode_ == Mode::stop) {
        refuse(position == 0 ? why : reason::at_entry(position, why));
    }
    Finding& finding = findings_.at(index_of(check));
    ++finding.failures;
    list(finding, position, why);
}

void Findings::skip(Check first, Check last) {
    for (std::size_t i = index_of(first); i <= index_of(last); ++i) {
        findings_.at(i).skipped = true;
    }
}

void Findings::merge(Check check, const Finding& other) {
    Finding& finding = findings_.at(index_of(check));
    for (const auto& [position, why] : other.listed) {
        list(finding, position, why);
    }
    finding.failures += other.failures;
    finding.skipped = finding.skipped || other.skipped;
}

bool Findings::attempt(Check check, const std::optional<Message>& subject, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        if (stops_all_work(error)) {
            throw;
        }
        fail(check, subject ? reason::about(*subject, cause_of(error)) : cause_of(error));
        return false;
    }
}

const Findings::Finding& Findings::operator[](Check check) const {
    return findings_.at(index_of(check));
}

} // namespace ciphertally
