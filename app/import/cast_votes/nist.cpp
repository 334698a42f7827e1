#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/json_tree.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <set>

// NIST SP 1500-103. A report may define its contests after its records, so it is streamed twice.

namespace ciphertally::input {
namespace {

using Type = JsonValue::Type;
using Names = std::map<std::string, std::string, std::less<>>;
using Ids = std::set<std::string, std::less<>>;

/// A member's elements. Converters from XML write a list of one as the bare element.
std::span<const JsonValue> list_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    if (member == nullptr || member->type == Type::null) {
        return {};
    }
    return member->type == Type::array ? std::span(member->items) : std::span(member, 1);
}

std::string_view text_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    return member == nullptr || member->type == Type::null ? std::string_view() : trimmed(member->text);
}

std::optional<std::uint64_t> number_at(const JsonValue& object, std::string_view key) {
    const JsonValue* member = object.find(key);
    if (member == nullptr || member->type == Type::null) {
        return std::nullopt;
    }
    const auto number = decimal_whole_number(trimmed(member->text));
    if (!number) {
        member->refuse(std::string(key) + " must be a whole number, not " + in_quotes(member->text));
    }
    return number;
}

enum class Answer { absent, yes, no, unknown };

Answer answer_at(const JsonValue& object, std::string_view key) {
    const std::string text = folded_name(text_at(object, key));
    if (!text.empty() && !is_among(text, "yes no unknown true false")) {
        object.refuse(std::string(key) + " must be yes, no or unknown, not " + in_quotes(text));
    }
    return text.empty()                 ? Answer::absent
           : text == "unknown"          ? Answer::unknown
           : is_among(text, "yes true") ? Answer::yes
                                        : Answer::no;
}

const JsonValue& current_snapshot(const JsonValue& record) {
    const auto snapshots = list_at(record, "CVRSnapshot");
    const std::string_view id = text_at(record, "CurrentSnapshotId");
    for (const JsonValue& snapshot : snapshots) {
        if (id.empty() ? snapshots.size() == 1 : text_at(snapshot, "@id") == id) {
            return snapshot;
        }
    }
    record.refuse("the record has no snapshot with its CurrentSnapshotId, " + in_quotes(id));
}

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
    rules.seats = number_at(contest, "NumberElected").value_or(variation == "cumulative" ? 1 : rules.max.value_or(1));
    return rules;
}

class NistReader {
public:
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
        add_names(names_, list_at(report, "Party"));
        for (const JsonValue& election : list_at(report, "Election")) {
            add_names(names_, list_at(election, "Candidate"));
            title_ = title_.empty() ? text_at(election, "Name") : title_;
            for (const JsonValue& contest : list_at(election, "Contest")) {
                at_line(contest.line, [&] { check_id(contest); });
                define_contest(contest);
            }
        }
        pile_.warn_of("Ranked contests left out", ranked_names_);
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
        std::map<std::string, std::uint32_t, std::less<>> options; ///< By id. A write-in without one has the empty id.
    };

    static bool is_write_in(const JsonValue& position) { return position.find("CVRWriteIn") != nullptr; }

    static void note(Ids& ids, const JsonValue& contest) {
        ids.emplace(bounded_name(text_at(contest, "ContestId")));
        check_limit(ids.size(), limits::contests, "contests");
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
        if (ranked_.contains(clean_name(id)) || is_among(folded_name(text_at(contest, "VoteVariation")), "rcv borda")) {
            ranked_names_.push_back(name);
            return;
        }
        if (selections.empty() && !loose_write_ins) {
            empty_names_.push_back(name);
            return;
        }
        const StatedRules rules = rules_of(contest);
        counted = CountedContest{pile_.add_contest(name, rules), rules.max};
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

    /// What one contest of one record holds.
    struct Indications {
        std::uint64_t counted = 0;
        std::uint64_t rejected = 0;
        std::uint64_t undecided = 0;
    };

    static std::uint64_t bounded_votes(const JsonValue& object, std::string_view key, std::uint64_t otherwise) {
        const std::uint64_t votes = number_at(object, key).value_or(otherwise);
        if (votes > limits::mark) {
            object.refuse(std::string(key) + " is above " + with_commas(limits::mark) + ", which is the limit");
        }
        return votes;
    }

    static std::uint64_t votes_of(const JsonValue& selection, Indications& indications) {
        const auto positions = list_at(selection, "SelectionPosition");
        std::uint64_t votes = positions.empty() ? bounded_votes(selection, "TotalNumberVotes", 0) : 0;
        for (const JsonValue& position : positions) {
            if (!text_at(position, "FractionalVotes").empty()) {
                position.refuse("FractionalVotes cannot be counted, since marks are whole numbers");
            }
            const Answer marked = answer_at(position, "HasIndication");
            const Answer allocable = answer_at(position, "IsAllocable");
            if (marked == Answer::no && allocable != Answer::yes) {
                continue;
            }
            if (allocable == Answer::no) {
                ++indications.rejected;
            } else if (allocable == Answer::unknown || (allocable == Answer::absent && marked == Answer::unknown)) {
                ++indications.undecided;
            } else {
                votes += bounded_votes(position, "NumberVotes", 1);
            }
        }
        indications.counted += votes;
        return votes;
    }

    void read_contest(const JsonValue& contest, const CountedContest& counted) {
        pile_.offer(counted.index);
        Indications indications;
        for (const JsonValue& selection : list_at(contest, "CVRContestSelection")) {
            const std::uint64_t votes = votes_of(selection, indications);
            const std::string_view id = text_at(selection, "ContestSelectionId");
            if (const auto found = counted.options.find(id); found != counted.options.end()) {
                pile_.mark(counted.index, found->second, votes);
            } else if (votes > 0) {
                selection.refuse("the contest has no selection " + in_quotes(id));
            }
        }
        const auto says_overvoted = [](const JsonValue& status) { return folded_name(status.text) == "overvoted"; };
        const bool too_many = indications.counted == 0 && counted.allowed && indications.rejected > *counted.allowed;
        if (too_many || number_at(contest, "Overvotes") > 0U ||
            std::ranges::any_of(list_at(contest, "Status"), says_overvoted)) {
            pile_.overvote(counted.index);
            return;
        }
        pile_.count(Irregularity::unallocable_mark, indications.rejected);
        pile_.count(Irregularity::undecided_mark, indications.undecided);
    }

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

CastVotes read_nist(const WatchedFile& file) {
    NistReader reader;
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
