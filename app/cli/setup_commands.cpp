#include "app/cli/comparison_views.hpp"
#include "app/cli/terminal.hpp"
#include "app/cli/views.hpp"
#include "app/election/authority/authority.hpp"
#include "app/election/authority/new_election.hpp"
#include "app/election/authority/next_step.hpp"
#include "app/election/authority/trustee_status.hpp"
#include "app/election/reports/reports.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "app/import/definition_file.hpp"
#include "app/import/rolls/roll_file.hpp"
#include "app/text/words.hpp"

// From a definition to an open election.

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

Exit plan(const Invocation& in) {
    in.require_either("--voters", "--roll");
    const Choice choice = in.choice();
    const Definition definition = read_definition(in.path("DEFINITION"));
    const std::vector<Electorate> by_style = in.has("--roll")
                                                 ? electorate_of(definition, read_roll(in.path("--roll"), definition))
                                                 : electorate_of(definition, in.number("--voters"));
    if (in.has("--compare")) {
        std::vector<Choice> choices = default_choices(choice.security);
        if (choice.text() != choice.name) {
            choices.push_back(choice);
        }
        print_ranking(in, rank_schemes(definition, by_style, choices, in.progress()));
        return Exit::done;
    }
    const Plan plan(definition, by_style, choice);
    if (in.has("--json")) {
        print_exactly(plan_json(plan));
        return Exit::done;
    }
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
    return Exit::done;
}

Exit create(const Invocation& in) {
    in.require_either("--voters", "--roll");
    const Choice choice = in.choice();
    const Path file = in.target("DB");
    const Path codes_file = in.target("--codes");
    make_room_for_election(file, {&codes_file, 1}, in.overwrite(), in.progress());
    const Definition definition = read_definition(in.path("--definition"));
    const Roll roll =
        in.has("--roll") ? read_roll(in.path("--roll"), definition) : numbered_roll(definition, in.number("--voters"));
    create_election(file, definition, roll, choice, std::array{code_table(codes_file, roll)}, in.overwrite(),
                    in.progress());
    const ElectionFile election = open_election(in, ElectionFile::Access::read);
    warn_of(exposure_warnings(election));
    warn_of(privacy_warnings(codes_file));
    print_line("Created " + file.string() + " for " + counted(roll.size(), "voter") + ".");
    note("Give each voter their code from " + codes_file.string() +
         ", and then delete that file: whoever holds a code can vote with it.");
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
    const ElectionState& state = election.state();
    const Choice& choice = state.plan->choice();
    std::vector<Row> rows = {{"Election:", state.plan->definition().title},
                             {"Scheme:", choice.text() + " at " + std::to_string(choice.security) + " bits"},
                             {"Phase:", std::string(name_of(state.phase))},
                             {"Voted:", with_commas(election.board().voted_count()) + " of " +
                                            counted(state.plan->electorate().voters, "voter")},
                             {"Ballots:", with_commas(election.board().ballot_count())}};
    if (state.phase >= Phase::open) {
        rows.push_back({"Fingerprint:", to_hex(state.fingerprint)});
    }
    if (const auto ceremony = state.ceremony_hash()) {
        rows.push_back({"Ceremony:", to_hex(*ceremony)});
    }
    if (state.phase >= Phase::tallied) {
        rows.push_back({"Tally head:", to_hex(state.tally_head)});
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
    const Argument roll{"--roll", "FILE", "A table of voters: name or id, and optional weight and style"};
    const std::string definition = "The contests and options, as JSON";
    return {
        {"plan",
         "Show the key and ballot that an election needs, and why",
         "plan board.json --voters 5000",
         {{"DEFINITION", "FILE", definition, Count::required},
          voters,
          roll,
          scheme_argument(),
          security_argument(),
          {"--compare", "", "Rank all the schemes for this election, by time, record size and trust"},
          json_argument()},
         plan},
        {"new",
         "Create an election and its voters' codes",
         "new board.db --definition board.json --roll members.csv --codes codes.csv",
         {election_argument(),
          {"--definition", "FILE", definition, Count::required},
          voters,
          roll,
          {"--codes", "FILE", "Where to write the voters' secret codes", Count::required},
          scheme_argument(),
          security_argument()},
         create},
        {"keygen",
         "Make the election's key, for one key holder",
         "keygen board.db --key board.key",
         {election_argument(), key_argument()},
         keygen},
        {"open", "Open voting", "open board.db", {election_argument()}, open},
        {"status",
         "Show an election's phase, turnout and next step",
         "status board.db --turnout voted.csv",
         {election_argument(), {"--turnout", "FILE", "Write a table of who has voted"}},
         status},
    };
}

} // namespace ciphertally::cli
