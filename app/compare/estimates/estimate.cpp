#include "app/compare/estimate.hpp"
#include "app/compare/estimates/cost_model.hpp"
#include "app/election/board/entries/lines.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

using namespace compare;

/// Stretching a key file's passphrase, which would cost as much to measure as to do.
constexpr double passphrase_seconds = 0.2;

std::uint64_t line_bytes(const Entry& entry) {
    return to_line(entry, {}, newest_format).size() + 1;
}

} // namespace

std::uint64_t record_bytes(const Plan& plan) {
    const Choice& choice = plan.choice();
    const std::uint64_t voters = plan.electorate().voters;
    const std::uint64_t empty_roll = line_bytes(VotersEntry{});
    std::uint64_t bytes =
        line_bytes(ElectionEntry{{}, choice.text(), choice.security, plan.definition(), plan.by_style()}) +
        voters * (line_bytes(VotersEntry{{ListedVoter{}}}) - empty_roll + 1) +
        (voters + voters_per_entry - 1) / voters_per_entry * empty_roll;
    const auto line_of = [empty = line_bytes(BallotEntry{})](std::uint64_t data) { return empty + (data + 2) / 3 * 4; };
    for (std::size_t style = 0; style < plan.by_style().size(); ++style) {
        bytes += plan.by_style()[style].voters * line_of(plan.ballot_bytes(style));
    }
    // The key, the tally and its decryption come to about a ciphertext for each round of each of their proofs.
    const std::uint64_t tally = plan.layout().limits().size();
    return bytes + 6 * line_of((tally + 1) * (plan.sizes().rounds + 1) * plan.sizes().ciphertext_bytes / 4);
}

double Estimate::election_seconds() const {
    return key_seconds + collect_seconds + decrypt_seconds + audit_seconds;
}

Estimate estimate(const Plan& plan, Progress& progress) {
    progress.check();
    const CostModel model(plan);
    progress.check();
    const Work audit = model.key_check() + model.checking() + model.decryption();
    return {.choice = plan.choice(),
            .standing = plan.scheme().standing(),
            .has_joint_keys = plan.scheme().has_joint_keys(),
            .ballot_bytes = plan.ballot_bytes(),
            .record_bytes = record_bytes(plan),
            .key_seconds = model.key().seconds() + passphrase_seconds,
            .vote_seconds = (model.key_check() + model.making(1)).seconds(),
            .encrypt_seconds = model.making(static_cast<double>(plan.electorate().voters)).seconds(),
            .collect_seconds = (model.checking() + model.storing()).seconds(),
            .decrypt_seconds = (audit + model.decryption()).seconds() + passphrase_seconds,
            .audit_seconds = audit.seconds()};
}

Ranking rank_schemes(const Definition& definition, const std::vector<Electorate>& by_style,
                     std::span<const Choice> choices, Progress& progress) {
    require(!choices.empty(), ErrorCode::invalid_input, "choose at least one scheme");
    Ranking ranking;
    progress.begin("Estimating", choices.size());
    for (const Choice& choice : choices) {
        try {
            ranking.estimates.push_back(estimate(Plan(definition, by_style, choice), progress));
        } catch (const Error& error) {
            if (error.code() != ErrorCode::invalid_input) {
                throw;
            }
            ranking.unfit.push_back({choice.text(), error.what()});
        }
        progress.step();
    }
    if (ranking.estimates.empty()) {
        throw Error(ErrorCode::invalid_input, ranking.unfit.front().reason);
    }
    std::ranges::sort(ranking.estimates, {},
                      [](const Estimate& one) { return std::pair(one.election_seconds(), one.choice.text()); });
    return ranking;
}

std::vector<Choice> default_choices(std::size_t security) {
    std::vector<Choice> choices;
    for (const CatalogueEntry& entry : catalogue()) {
        choices.push_back(parse_choice(entry.name, security));
    }
    return choices;
}

} // namespace ciphertally
