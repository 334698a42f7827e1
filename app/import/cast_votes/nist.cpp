#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/cast_votes/nist_values.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <set>

// NIST SP 1500-103. A report may define its contests after its records, so it is streamed twice.

namespace ciphertally::input {
namespace {

using namespace nist;
using Names = std::map<std::string, std::string, std::less<>>;
using Ids = std::set<std::string, std::less<>>;

void add_names(Names& names, std::span<const JsonValue> objects) {
    for (const JsonValue& object : objects) {
        names.emplace(text_at(object, "@id"), text_at(object, "Name"));
    }
}

StatedRules rules_of(const JsonValue& contest) {
    const std::string variation = folded_name(text_at(contest, "VoteVariation"));
    const std::string_view type = text_at(contest, "@type");
    StatedRules rules{.max = number_at(contest, "VotesAllowed")};
    if (is_among(variation, "range approval")) {
        rules.max.reset();
    } else if (!rules.max && (is_among(variation, "plurality majority super-majority") ||
                              is_among(type, "CVR.BallotMeasureContest CVR.RetentionContest CVR.PartyContest"))) {
        rules.max = 1;
    }
    rules.seats = variation == "cumulative" ? 1 : rules.max.value_or(1);
    return rules;
}

class NistReader {
public:
    explicit NistReader(std::optional<Method> method) : method_(method) {}

    /// Notes what only the records tell of a contest.
    void survey(const JsonValue& record) {
        for (const JsonValue& contest : list_at(current_snapshot(record), "CVRContest")) {
            for (const JsonValue& selection : list_at(contest, "CVRContestSelection")) {
                const auto ranks_later = [](const JsonValue& value) { return number_at(value, "Rank") > 1U; };
                const auto positions = list_at(selection, "SelectionPosition");
                if (ranks_later(selection) || std::ranges::any_of(positions, ranks_later)) {
                    note(ranked_, contest);
                }
                if (text_at(selection, "ContestSelectionId").empty() && std::ranges::any_of(positions, is_write_in)) {
                    note(with_loose_write_ins_, contest);
                }
            }
        }
    }

    void define(const JsonValue& report) {
        const auto all_ranked = [&](const JsonValue& election) {
            return std::ranges::all_of(list_at(election, "Contest"),
                                       [&](const JsonValue& contest) { return is_ranked(contest); });
        };
        if (!method_ && std::ranges::all_of(list_at(report, "Election"), all_ranked)) {
            method_ = Method::points;
        }
        add_names(names_, list_at(report, "Party"));
        for (const JsonValue& election : list_at(report, "Election")) {
            add_names(names_, list_at(election, "Candidate"));
            title_ = title_.empty() ? text_at(election, "Name") : title_;
            for (const JsonValue& contest : list_at(election, "Contest")) {
                at_line(contest.line, [&] { check_id(contest); });
                define_contest(contest);
            }
        }
        pile_.leave_out_rankings(ranked_names_);
        pile_.warn_of("Contests without options left out", empty_names_);
    }

    void read(const JsonValue& record) {
        for (const JsonValue& contest : list_at(current_snapshot(record), "CVRContest")) {
            const auto found = contests_.find(text_at(contest, "ContestId"));
            if (found == contests_.end()) {
                contest.refuse("no Election defines the contest " + in_quotes(text_at(contest, "ContestId")));
            }
            if (found->second) {
                read_contest(contest, *found->second);
            }
        }
        at_line(record.line, [&] { pile_.cast_card(); });
    }

    CastVotes finish() && { return std::move(pile_).finish("NIST SP 1500-103 JSON", title_); }

private:
    struct CountedContest {
        std::uint32_t index = 0;
        std::optional<std::uint64_t> allowed;
        bool is_ranked = false;
        std::map<std::string, std::uint32_t, std::less<>> options; ///< By id. A write-in without one has the empty id.
    };

    static bool is_write_in(const JsonValue& position) { return position.find("CVRWriteIn") != nullptr; }

    static void note(Ids& ids, const JsonValue& contest) {
        ids.emplace(bounded_name(text_at(contest, "ContestId")));
        check_limit(ids.size(), limits::contests, "contests");
    }

    bool is_ranked(const JsonValue& contest) const {
        return ranked_.contains(clean_name(text_at(contest, "@id"))) ||
               is_among(folded_name(text_at(contest, "VoteVariation")), "rcv borda");
    }

    void check_id(const JsonValue& contest) const {
        const std::string_view id = text_at(contest, "@id");
        if (id.empty() || contests_.contains(id)) {
            refuse("each contest needs an @id of its own, and this one has " + in_quotes(id));
        }
    }

    std::string option_name(const JsonValue& selection) const {
        std::string name(text_at(selection, "Selection"));
        for (const std::string_view key : {"CandidateIds", "PartyIds"}) {
            const bool named = !name.empty();
            for (const JsonValue& id : named ? std::span<const JsonValue>() : list_at(selection, key)) {
                const auto found = names_.find(trimmed(id.text));
                if (found != names_.end() && !found->second.empty() && name.size() <= 4 * limits::name_bytes) {
                    name += (name.empty() ? "" : " / ") + found->second;
                }
            }
        }
        return name.empty() ? std::string(text_at(selection, "@id")) : name;
    }

    void define_contest(const JsonValue& contest) {
        const std::string id(text_at(contest, "@id"));
        const std::string name = text_at(contest, "Name").empty() ? id : std::string(text_at(contest, "Name"));
        const auto selections = list_at(contest, "ContestSelection");
        const bool loose_write_ins = with_loose_write_ins_.contains(clean_name(id));
        auto& counted = contests_[id];
        if (is_ranked(contest) && !method_) {
            ranked_names_.push_back(name);
            return;
        }
        if (selections.empty() && !loose_write_ins) {
            empty_names_.push_back(name);
            return;
        }
        StatedRules rules = is_ranked(contest) ? rules_for_rankings(*method_) : rules_of(contest);
        rules.seats = number_at(contest, "NumberElected").value_or(rules.seats);
        counted = CountedContest{pile_.add_contest(name, rules), rules.max, is_ranked(contest)};
        for (const JsonValue& selection : selections) {
            const std::string_view option_id = text_at(selection, "@id");
            if (option_id.empty() || counted->options.contains(option_id)) {
                selection.refuse("each selection needs an @id of its own, and this one has " + in_quotes(option_id));
            }
            counted->options.emplace(option_id, pile_.add_option(counted->index, option_name(selection)));
        }
        if (loose_write_ins) {
            counted->options.emplace("", pile_.add_option(counted->index, "Write-in"));
        }
    }

    /// How many positions of one contest of one record have each standing.
    using Standings = std::map<Standing, std::uint64_t>;

    static std::uint64_t bounded_votes(const JsonValue& object, std::string_view key, std::uint64_t otherwise) {
        const std::uint64_t votes = number_at(object, key).value_or(otherwise);
        if (votes > limits::mark) {
            object.refuse(std::string(key) + " is above " + with_commas(limits::mark) + ", which is the limit");
        }
        return votes;
    }

    void read_selection(const JsonValue& selection, const CountedContest& contest, bool is_invalidated,
                        Standings& standings) {
        const std::string_view id = text_at(selection, "ContestSelectionId");
        const auto option = contest.options.find(id);
        // A selection without positions stands for its own.
        const auto positions = list_at(selection, "SelectionPosition");
        for (const JsonValue& position : positions.empty() ? std::span(&selection, 1) : positions) {
            const std::uint64_t votes = positions.empty()
                                            ? bounded_votes(selection, "TotalNumberVotes",
                                                            contest.is_ranked && number_at(selection, "Rank") ? 1 : 0)
                                            : bounded_votes(position, "NumberVotes", 1);
            const Standing standing =
                standing_of(position, is_invalidated || has_status(selection, "invalidated-rules"), contest.is_ranked);
            if (standing == Standing::counted && votes == 0) {
                continue;
            }
            ++standings[standing];
            if (standing != Standing::counted) {
                continue;
            }
            if (option == contest.options.end()) {
                selection.refuse("the contest has no selection " + in_quotes(id));
            }
            contest.is_ranked ? pile_.rank(contest.index, option->second, rank_of(position, selection))
                              : pile_.mark(contest.index, option->second, votes);
        }
    }

    static std::uint64_t rank_of(const JsonValue& position, const JsonValue& selection) {
        const std::uint64_t rank = number_at(position, "Rank").value_or(number_at(selection, "Rank").value_or(0));
        if (rank == 0) {
            position.refuse("a mark in a ranked contest needs a Rank from 1 up");
        }
        return rank;
    }

    void read_contest(const JsonValue& contest, const CountedContest& counted) {
        pile_.offer(counted.index);
        Standings standings;
        for (const JsonValue& selection : list_at(contest, "CVRContestSelection")) {
            read_selection(selection, counted, has_status(contest, "invalidated-rules"), standings);
        }
        const bool too_many =
            standings[Standing::counted] == 0 && counted.allowed && standings[Standing::rejected] > *counted.allowed;
        // One overvoted rank does not void the ranks before it.
        if (!counted.is_ranked &&
            (too_many || number_at(contest, "Overvotes") > 0U || has_status(contest, "overvoted"))) {
            pile_.overvote(counted.index);
            return;
        }
        pile_.count(irregular::unallocable_mark, standings[Standing::rejected]);
        pile_.count(irregular::undecided_mark, standings[Standing::undecided]);
        pile_.count(irregular::invalidated_mark, standings[Standing::invalidated]);
    }

    std::optional<Method> method_;
    BallotPile pile_;
    std::string title_;
    Names names_; ///< Of candidates and parties, by id.
    Ids ranked_;
    Ids with_loose_write_ins_;
    std::vector<std::string> ranked_names_;
    std::vector<std::string> empty_names_;
    std::map<std::string, std::optional<CountedContest>, std::less<>> contests_; ///< By id. Nothing if left out.
};

/// Gives the action each record, and returns the rest of the report.
template <typename Action>
JsonValue stream_records(const WatchedFile& file, const Action& action) {
    TextSource source(file);
    JsonValue report = read_json(source, [&](std::string_view key, const JsonValue& element) {
        if (key == "Sessions") {
            refuse("this is Dominion's own JSON; export the cast vote records as CSV");
        }
        if (key == "CVR") {
            action(element);
        }
        return key == "CVR";
    });
    std::ranges::for_each(list_at(report, "CVR"), action);
    return report;
}

} // namespace

CastVotes read_nist(const WatchedFile& file, std::optional<Method> method) {
    NistReader reader(method);
    const JsonValue report = stream_records(file, [&](const JsonValue& record) { reader.survey(record); });
    if (report.find("contests") != nullptr) {
        refuse("this is an election's definition, which holds no votes; name a cast-vote file");
    }
    if (report.find("CVR") == nullptr || report.find("Election") == nullptr) {
        refuse("this JSON is not a NIST SP 1500-103 report, which has the members CVR and Election; export that, or "
               "a CSV file with a row for each ballot");
    }
    reader.define(report);
    stream_records(file, [&](const JsonValue& record) { reader.read(record); });
    return std::move(reader).finish();
}

} // namespace ciphertally::input
