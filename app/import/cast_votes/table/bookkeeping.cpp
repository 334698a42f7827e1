#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/reasons/cast_votes.hpp"

#include <algorithm>
#include <array>

// Which columns hold no votes: by their headings, by the tool that wrote them, and then by their values.

namespace ciphertally::input {
namespace {

struct SurveyTool {
    std::string_view name;
    std::string_view signs;  ///< The keys of headings that only it writes.
    std::string_view others; ///< Those of its other columns that are not plainly ids or times.
    bool names_questions = true;
};

constexpr auto survey_tools = std::to_array<SurveyTool>({
    {"Qualtrics", "recordeddate durationinseconds distributionchannel responsetype responseset",
     "status progress finished recipientlastname recipientfirstname recipientemail externalreference "
     "externaldatareference locationlatitude locationlongitude userlanguage"},
    {"LimeSurvey", "lastpage startlanguage",
     "submitdate seed completed token accesscode datestamp datelastaction ipaddr refurl referrerurl totaltime "
     "interviewtime"},
    {"SurveyMonkey", "collectorid", "customdata customdata1 language"},
    {"Microsoft Forms", "completiontime", "totalpoints quizfeedback language", false},
});

const SurveyTool* tool_of(const VoteTable& table) {
    const auto found = std::ranges::find_if(survey_tools, [&](const SurveyTool& tool) {
        return std::ranges::any_of(
            table.columns, [&](const VoteColumn& column) { return is_among(heading_key(column.heading), tool.signs); });
    });
    const bool has_import_ids = table.header.back().cell(0).find("ImportId") != std::string_view::npos;
    const bool has_codes = table.header.size() > 1 && table.header[0].cell(0) == "StartDate";
    return has_import_ids || has_codes ? survey_tools.data() : found == survey_tools.end() ? nullptr : &*found;
}

bool is_tools_own(const SurveyTool& tool, const VoteColumn& column) {
    const std::string key = heading_key(column.heading);
    const auto starts = [&](std::string_view words) { return column.heading.starts_with(words); };
    return is_among(key, tool.signs) || is_among(key, tool.others) || key.find("displayorder") != std::string::npos ||
           std::ranges::any_of(std::array{"Points - ", "Feedback - ", "Group time: ", "Question time: "}, starts);
}

bool is_address(std::string_view cell) {
    return cell.find('@', 1) != std::string_view::npos && cell.find(' ') == std::string_view::npos;
}

/// LimeSurvey and Microsoft Forms translate their headings, but their first columns keep their places.
void recognise_translated_tool(VoteTable& table) {
    const auto holds = [&](std::size_t i, bool (*test)(std::string_view)) {
        return i + 1 < table.columns.size() && table.columns[i].profile.filled > 0 &&
               table.columns[i].profile.all(test);
    };
    const auto is_language = [](std::string_view cell) {
        return cell.substr(0, cell.find('-')).size() == 2 && cell[0] >= 'a' && cell[0] <= 'z';
    };
    const auto is_sender = [](std::string_view cell) {
        return is_address(cell) || folded_name(cell).starts_with("an");
    };
    if (table.maker != Maker::anyone || !holds(0, looks_numeric) || !holds(1, is_date_and_time)) {
        return;
    }
    std::size_t own = 0;
    if (holds(2, looks_numeric) && holds(3, is_language)) {
        table.format = "LimeSurvey CSV";
        table.maker = Maker::survey_tool;
        own = holds(4, [](std::string_view cell) { return decimal_whole_number(cell) > 100U; }) ? 5 : 4;
    } else if (holds(2, is_date_and_time) && holds(3, is_sender)) {
        table.format = "Microsoft Forms CSV";
        own = table.columns.size() > 5 && (table.columns[4].profile.filled == 0 || holds(3, is_address)) ? 5 : 4;
    }
    for (VoteColumn& column : std::span(table.columns).first(own)) {
        column.propose(Role::ignore, "the survey tool's bookkeeping");
    }
}

/// What the heading says that the column holds in place of votes, if it does.
std::string_view bookkeeping_in(const VoteColumn& column) {
    const std::string key = heading_key(column.heading);
    const std::string text = heading_words(column.heading);
    const auto words = list_items(std::string_view(text).substr(0, 200), ' ');
    const auto is_time = [](std::string_view word) {
        return is_among(word, "time date timestamp datetime submitted created modified updated started completed "
                              "received voted zeitstempel horodateur");
    };
    const auto qualifies_time = [&](std::string_view word) {
        return is_time(word) || is_among(word, "start end completion submit submission vote voting cast ballot last "
                                               "response recorded stamp at on of and utc");
    };
    if (key == "votetime" ||
        (words.size() <= 4 && std::ranges::any_of(words, is_time) && std::ranges::all_of(words, qualifies_time))) {
        return "times";
    }
    if (is_among(key,
                 "# no nr number row rownumber index name firstname lastname fullname yourname voter votername "
                 "voternumber ballot ballotnumber ballotno ballot# respondent username email emailaddress ipaddress "
                 "castvoterecord cvr cvrnumber wähler électeur votant votante uuid voterid ballotid respondentid "
                 "responseid pollid userid recordid") ||
        (column.heading.empty()
             ? column.index == 0
             : !words.empty() && words.size() <= 3 && words.back() == "id" && !column.heading.ends_with('?'))) {
        return "ids or voters' names";
    }
    if (is_among(
            key,
            "precinct precinctid precinctno precinct# precinctname precinctnumber precinctcode "
            "precinctportion precinctsplit "
            "pollingplace pollingstation ballotstyle ballottype ballotstatus batch batchnumber tabulator tabulatorcvr "
            "countinggroup wahlbezirk stimmbezirk wahllokal bureaudevote")) {
        return "where or how the ballot was cast";
    }
    return is_among(key, "remark remarks comment comments note notes") ? "remarks" : "";
}

/// What a voter wrote beside "Other", or in an open question.
bool is_free_text(const VoteColumn& column) {
    const std::string key = heading_key(column.option);
    const auto is_tick = [&](std::string_view cell) {
        return looks_numeric(cell) || yes_or_no_in(cell) || is_no_answer(cell) || rank_in(cell) ||
               cell == column.option;
    };
    const bool invites_remarks = has_word(column.heading, "comments feedback suggestions ended anmerkungen");
    return column.heading.ends_with(" - Text") ||
           (invites_remarks && column.profile.all_differ() && !column.profile.all(is_tick)) ||
           (is_among(key, "other otherpleasespecify comment sonstiges autre otro") && !column.profile.all(is_tick));
}

/// A survey tool also exports what was begun and abandoned. Elsewhere an empty date proves less.
void weigh_submission(VoteTable& table, VoteColumn& column) {
    const std::string key = heading_key(column.heading);
    const ColumnProfile& profile = column.profile;
    const bool tells_end =
        is_among(key, "finished completed submitted submitdate datesubmitted submittedat") ||
        (table.format.starts_with("LimeSurvey") && column.index == 1 && profile.all(is_date_and_time));
    const bool tells_trials = table.maker == Maker::survey_tool &&
                              is_among(key, "status responsetype distributionchannel") && !profile.all(looks_numeric);
    const bool some_are_not = profile.count(is_unsubmitted) > 0 || (tells_end && profile.filled < table.rows);
    if (!(tells_end || tells_trials) || !some_are_not || profile.filled == 0) {
        return;
    }
    if (table.maker == Maker::survey_tool) {
        column.role = Role::submitted;
        column.why = "";
        table.doubt(reason::unsubmitted_left_out, {&column}, Role::ignore);
    } else {
        column.propose(Role::ignore, "whether it was submitted");
        table.doubt(reason::unsubmitted_counted, {&column}, Role::submitted);
    }
}

} // namespace

void propose_from_headings(VoteTable& table) {
    const SurveyTool* tool = table.maker == Maker::anyone ? tool_of(table) : nullptr;
    if (tool != nullptr) {
        table.format = std::string(tool->name) + " CSV";
        table.maker = tool->names_questions ? Maker::survey_tool : Maker::anyone;
    }
    // Beside "Yes", "No" is an option and not short for "number".
    const bool has_yes = std::ranges::any_of(
        table.columns, [](const VoteColumn& column) { return heading_key(column.heading) == "yes"; });
    for (VoteColumn* column : table.open_columns()) {
        const std::string key = heading_key(column->heading);
        if (is_among(key, "count weight ballots multiplicity")) {
            column->propose(Role::count);
        } else if (tool != nullptr && is_tools_own(*tool, *column)) {
            column->propose(Role::ignore, "the survey tool's bookkeeping");
        } else if (const std::string_view what = bookkeeping_in(*column); !what.empty() && !(has_yes && key == "no")) {
            column->propose(Role::ignore, what);
        }
    }
    if (table.format.starts_with("Qualtrics")) {
        split_alike_headings(table.open_columns());
    }
}

void propose_bookkeeping(VoteTable& table) {
    recognise_translated_tool(table);
    for (VoteColumn& column : table.columns) {
        const ColumnProfile& profile = column.profile;
        const std::string key = heading_key(column.heading);
        if (column.choice == nullptr) {
            weigh_submission(table, column);
        }
        const bool is_id = is_among(key, "id voter voterid ballot ballotid respondent respondentid email emailaddress "
                                         "username wähler électeur votant votante");
        if (is_id && table.maker != Maker::tabulator && column.role == Role::ignore && column.choice == nullptr &&
            profile.values.size() > 1 && profile.values.size() < profile.kept) {
            table.doubt(reason::ids_recur, {&column}, std::nullopt);
        }
        if (profile.filled == 0 && column.heading.empty()) {
            column.propose(Role::ignore, "empty");
        }
        if (column.role || profile.filled == 0 || table.maker == Maker::tabulator) {
            continue;
        }
        if (profile.all(is_timestamp)) {
            column.propose(Role::ignore, "times");
        } else if (profile.all(is_address)) {
            column.propose(Role::ignore, "addresses");
        } else if (profile.counts_up && profile.identifies_rows()) {
            column.propose(Role::ignore, "it counts the rows");
        } else if (is_free_text(column)) {
            column.propose(Role::ignore, "free text");
        } else if (is_among(key, "votes voters frequency freq shares numberofvotes numberofvoters numberofballots "
                                 "anzahl gewicht") &&
                   profile.all(looks_numeric)) {
            column.propose(Role::count);
            table.doubt(reason::count_or_not, {&column}, Role::ignore);
        }
    }
}

} // namespace ciphertally::input
