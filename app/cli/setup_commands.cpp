#include "app/cli/compare/comparison_arguments.hpp"
#include "app/cli/compare/comparison_views.hpp"
#include "app/cli/reading/given_voters.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/compare/search.hpp"
#include "app/election/authority/authority.hpp"
#include "app/election/authority/editing.hpp"
#include "app/election/authority/new_codes.hpp"
#include "app/election/authority/new_election.hpp"
#include "app/election/authority/next_step.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/authority/voter_lists.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/import/definitions/definition_file.hpp"
#include "app/model/cautions.hpp"
#include "app/text/words.hpp"

// From a definition to an open election.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit plan(const Invocation& in) {
    in.require_either("--voters", "--roll");
    require_roll_for_its_flags(in);
    const Choice choice = in.choice();
    const Definition definition = definition_in_file(in.path("DEFINITION"), in.progress());
    const std::vector<Electorate> by_style = in.has("--roll")
                                                 ? electorate_of(definition, voters_for(in, definition).roll)
                                                 : electorate_of(definition, in.number("--voters"));
    if (in.has("--compare")) {
        std::vector<Choice> choices = default_choices(choice.security);
        if (choice.text() != choice.name) {
            choices.push_back(choice);
        }
        choices = with_best_conductors(std::move(choices), definition, by_style, in.progress());
        print_ranking(in, rank_schemes(definition, by_style, choices, in.progress()), sum_of(by_style).voters);
        return Exit::done;
    }
    require(!in.has("--format"), ErrorCode::invalid_input, "--format goes with --compare");
    const Plan plan(definition, by_style, choice, in.reserve().value_or(Reserve()));
    if (in.has("--json")) {
        print_exactly(plan_json(plan));
        return Exit::done;
    }
    warn_if_no_phones(plan);
    const Sizes& sizes = plan.sizes();
    print_table({{"Election:", definition.title},
                 {"Scheme:", choice.text() + " at " + std::to_string(choice.security) + " bits"},
                 {"Voters:", with_commas(plan.electorate().voters)},
                 {"The totals need:", counted(plan.layout().total_bits(), "bit")},
                 {"Plaintext modulus:", sizes.modulus + ", which holds " + counted(sizes.capacity_bits, "bit")},
                 {"Ciphertexts:",
                  with_commas(plan.layout().limits().size()) + " of " + counted(sizes.ciphertext_bytes, "byte")},
                 {"Proof rounds:", with_commas(sizes.rounds)},
                 {"A ballot:", counted(plan.ballot_bytes(), "byte") + ", and " + with_commas(plan.ballot_line_bytes()) +
                                   " in the record"}},
                "ll");
    print_line();
    print_paragraphs(plan.reasons());
    print_paragraph(plan.scheme().standing().explanation);
    print_paragraphs(disclosures_of(definition));
    warn_of(cautions_about(definition));
    return Exit::done;
}

void note_summary(const Plan& plan) {
    for (const Fact& fact : summary_facts(plan)) {
        note(fact.label + ": " + fact.text());
    }
    warn_of(disclosures_of(plan.definition()));
    warn_of(cautions_about(plan.definition()));
}

Exit create(const Invocation& in) {
    in.require_either("--voters", "--roll");
    require_roll_for_its_flags(in);
    const Choice choice = in.choice();
    const Path file = in.target("DB");
    const Path codes_file = in.target("--codes");
    std::vector<Path> secret_files = {codes_file};
    if (in.has("--letters")) {
        secret_files.push_back(in.target("--letters"));
    }
    make_room_for_election(file, secret_files, in.overwrite(), in.progress());
    const Definition definition = definition_in_file(in.path("--definition"), in.progress());
    const auto [roll, table] = voters_for(in, definition);
    const RollSheet sheet =
        in.has("--roll") ? read_sheet(in.path("--roll"), table, roll.size(), in.progress()) : RollSheet();
    const Plan plan(definition, electorate_of(definition, roll), choice, in.reserve().value_or(Reserve()),
                    in.version());

    std::vector<CodeFile> code_files = {code_table(codes_file, roll)};
    if (in.has("--letters")) {
        code_files.push_back(letters_table(secret_files.back(), roll, sheet));
    }
    create_election(file, plan, roll, sheet, code_files, in.overwrite(), in.progress());
    note_summary(plan);
    warn_if_no_phones(plan);
    const ElectionFile election = open_election(in, ElectionFile::Access::read);
    warn_of(exposure_warnings(election));
    for (const Path& secret : secret_files) {
        warn_of(privacy_warnings(secret));
    }
    print_line("Created " + file.string() + " for " + counted(roll.size(), "voter") + ".");
    note("Give each voter their code from " + codes_file.string() +
         ", and then delete that file: whoever holds a code can vote with it.");
    note_next_step(election);
    return Exit::done;
}

Exit edit(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    const bool had_key = election.state().phase > Phase::created;
    const Definition definition = definition_in_file(in.path("--definition"), in.progress());
    if (had_key && effect_of_edit(election, definition, in.reserve()) == Edit::fresh_start) {
        in.require_consent("edit", "make this change, after which the key must be made again");
    }
    const Edit done = edit_election(election, definition, in.reserve(), in.progress());
    if (done == Edit::nothing) {
        print_line("Nothing changed: the election has this definition already.");
    } else if (done == Edit::revision) {
        print_paragraphs(election.state().revisions.back());
        print_line("The election is revised. The codes and the key stay valid.");
    } else {
        note_summary(*election.state().plan);
        print_line(had_key ? "The board begins again. The codes stay valid, but the key must be made again."
                           : "The election is changed. The codes stay valid.");
    }
    note_next_step(election);
    return Exit::done;
}

Exit keygen(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    require_keyless(election.state());
    const Path key = in.target("--key");
    generate_key(election, key, in.passphrase(true), in.overwrite(), in.progress());
    warn_of(privacy_warnings(key));
    print_line("The secret key is in " + in.text("--key") + ".");
    note("Back that file up: without it and its passphrase, the election cannot be decrypted.");
    note_next_step(election);
    return Exit::done;
}

Exit open(const Invocation& in) {
    ElectionFile election = open_election(in, ElectionFile::Access::write);
    if (election.state().phase == Phase::ready) {
        warn_of(next_step_warnings(election));
    }
    open_voting(election);
    print_line("Voting is open. Fingerprint: " + to_hex(election.state().fingerprint));
    note("Publish the fingerprint, so that voters and auditors can tell that they have this election.");
    note_next_step(election);
    return Exit::done;
}

Exit status(const Invocation& in) {
    const ElectionFile election = open_election(in, ElectionFile::Access::read);
    if (in.has("--turnout")) {
        write_turnout(election, in.output("--turnout"), in.overwrite());
    }
    if (in.has("--remind")) {
        write_reminders(election, in.output("--remind"), in.overwrite());
    }
    const ElectionState& state = election.state();
    const Turnout turnout = election.turnout();
    const Choice& choice = state.plan->choice();
    std::vector<Row> rows = {
        {"Election:", state.plan->definition().title},
        {"Scheme:", choice.text() + " at " + std::to_string(choice.security) + " bits"},
        {"Phase:", std::string(name_of(state.phase))},
        {"Voted:", with_commas(election.board().voted_count()) + " of " + counted(turnout.eligible.voters, "voter")},
        {"Ballots:", with_commas(election.board().ballot_count())}};
    if (turnout.eligible.weight != turnout.eligible.voters) {
        rows.push_back(
            {"By weight:", with_commas(turnout.voted.weight) + " of " + with_commas(turnout.eligible.weight)});
    }
    if (const auto standing = turnout.quorum_standing()) {
        rows.push_back({"Quorum:", standing->sentence()});
    }
    if (const auto& closes = state.plan->definition().closes) {
        rows.push_back({"Planned closing:", moment_text(*closes)});
    }
    if (state.plan->reserve().codes > 0) {
        rows.push_back({"Reserve:", counted(state.amendments.left().codes, "code") + " left, and a weight of " +
                                        with_commas(state.amendments.left().weight)});
    }
    for (const Message& issued : new_code_notes(election)) {
        rows.push_back({"New code:", issued.sentence()});
    }
    for (const Fact& hash : hash_facts(state)) {
        rows.push_back({hash.label + ":", hash.text()});
    }
    rows.push_back({"Head:", to_hex(election.head())});
    if (state.ceremony) {
        rows.push_back({"Trustees:", trustee_status(election).situation().sentence()});
    }
    print_table(rows, "ll");
    warn_of(next_step_warnings(election));
    note_next_step(election);
    return Exit::done;
}

} // namespace

std::vector<Command> setup_commands() {
    const Argument voters{"--voters", "N", "The number of voters, each of weight 1"};
    const Argument roll{"--roll", "FILE", "A table or workbook of voters: name or id, and optional weight and style"};
    const Argument reserve{"--reserve", "N",
                           "Allow this many new codes later, for late voters, lost codes and proxies"};
    const Argument reserve_weight{"--reserve-weight", "W", "The weight that late voters may add in all (default: N)"};
    const std::string definition = "The contests and options, as JSON; or an election or record that has them";
    return {
        {"plan", "Show the key and ballot that an election needs, and why", "plan board.json --voters 5000",
         with_roll_arguments(
             {{"DEFINITION", "FILE", definition, Count::required},
              voters,
              roll,
              reserve,
              reserve_weight,
              scheme_argument(),
              security_argument(),
              {"--compare", "", "Rank all the schemes for this election, by time, record size and trust"},
              table_format_argument(),
              json_argument()}),
         plan},
        {"new", "Create an election and its voters' codes",
         "new board.db --definition board.json --roll members.csv --codes codes.csv",
         with_roll_arguments(
             {election_argument(),
              {"--definition", "FILE", definition, Count::required},
              voters,
              roll,
              {"--codes", "FILE", "Where to write the voters' secret codes", Count::required},
              {"--letters", "FILE", "Also write every column of the roll with the codes, for a mail merge"},
              reserve,
              reserve_weight,
              scheme_argument(),
              security_argument(),
              version_argument()}),
         create},
        {"edit",
         "Change the definition before voting opens; the codes stay valid",
         "edit board.db --definition board.json",
         {election_argument(), {"--definition", "FILE", definition, Count::required}, reserve, reserve_weight},
         edit},
        {"keygen",
         "Make the election's key, for one key holder",
         "keygen board.db --key board.key",
         {election_argument(), key_argument()},
         keygen},
        {"open", "Open voting", "open board.db", {election_argument()}, open},
        {"status",
         "Show an election's phase, turnout and next step",
         "status board.db --turnout voted.csv",
         {election_argument(),
          {"--turnout", "FILE", "Write a table of who has voted"},
          {"--remind", "FILE", "Write those who have not voted, with every column of the roll"}},
         status},
    };
}

} // namespace ciphertally::cli
