#include "app/election/authority/new_election.hpp"

#include "app/election/authority/authority.hpp"
#include "app/election/authority/founding.hpp"
#include "app/text/escaping.hpp"
#include "app/text/reasons/model.hpp"
#include "crypto/arithmetic/parallel.hpp"

#include <deque>

namespace ciphertally {
namespace {

constexpr std::string_view table_heading = "voter,code\n";
/// The letters with the mark of each code file, by which a later run knows those of a draft.
constexpr std::string_view codes_topic = "codes";

void enrol(ElectionFile& election, const Roll& roll, const RollSheet& sheet, std::span<const VoterCode> codes,
           Progress& progress) {
    progress.begin("Making the voters' codes", codes.size());
    std::vector<VerifyingKey> credentials(codes.size());
    parallel_runs(codes.size(), 4096, [&](std::size_t first, std::size_t count) {
        for (std::size_t i = first; i < first + count; ++i) {
            credentials[i] = election.state().key_of(codes[i]).verifying_key();
        }
        progress.step(count);
    });
    keep_headings(election.board(), sheet);
    list_voters(
        election, credentials,
        [&](std::size_t i) {
            return NamedVoter{credentials[i], roll[i].name, roll[i].weight, roll[i].style,
                              sheet.rows.empty() ? "" : sheet.rows.at(i)};
        },
        progress);
}

Bytes letter_of(const Digest& hash) {
    return {hash.begin(), hash.end()};
}

std::vector<Letter> codes_of_abandoned_draft(const Path& file, Progress& progress) {
    try {
        if (const Path draft = NewFile::draft_of(file, NewFile::Draft::new_board); NewFile::was_abandoned(draft)) {
            return BoardFile(draft, BoardFile::Access::read, progress).letters(codes_topic);
        }
    } catch (const FileError&) {
        return {}; // It was killed before the draft was whole, and so before any code was written.
    }
    return {};
}

void publish_together(NewFile& election, std::deque<NewFile>& codes, Progress& progress) {
    election.sync();
    std::ranges::for_each(codes, &NewFile::sync);
    std::vector<Path> written;
    try {
        BoardFile::publish(election, progress, [&] {
            for (NewFile& file : codes) {
                file.commit();
                written.push_back(file.destination());
            }
        });
    } catch (const Error&) {
        // Codes of an election that never came to be must not be handed out.
        for (const Path& file : written) {
            std::error_code ignored;
            std::filesystem::remove(file, ignored);
        }
        throw;
    }
}

} // namespace

CodeFile code_table(const Path& file, const Roll& roll) {
    return {file, [&roll](NewFile& output, std::span<const VoterCode> codes) {
                output.write(table_heading);
                for (std::size_t i = 0; i < roll.size(); ++i) {
                    output.write(csv_cell(roll[i].name) + "," + codes[i].text() + "\n");
                }
            }};
}

CodeFile letters_table(const Path& file, const Roll& roll, const RollSheet& sheet) {
    return {file, [&roll, &sheet](NewFile& output, std::span<const VoterCode> codes) {
                output.write((sheet.rows.empty() ? "voter" : sheet.headings) + ",code\n");
                for (std::size_t i = 0; i < roll.size(); ++i) {
                    output.write((sheet.rows.empty() ? csv_cell(roll[i].name) : sheet.rows.at(i)) + "," +
                                 codes[i].text() + "\n");
                }
            }};
}

bool is_code_table(const Path& file) {
    Bytes start(1U << 16);
    start.resize(InputFile(file).read(start));
    const std::string_view text = text_of(start);
    return text.substr(0, text.find('\n')).ends_with(",code");
}

void make_room_for_election(const Path& file, std::span<const Path> code_files, Overwrite overwrite,
                            Progress& progress) {
    const std::vector<Letter> orphans = codes_of_abandoned_draft(file, progress);
    for (const Path& codes : code_files) {
        std::error_code unknown;
        if (!orphans.empty() && std::filesystem::is_regular_file(codes, unknown) &&
            std::ranges::count(orphans, letter_of(NewFile::mark_of(codes)), &Letter::data) > 0) {
            std::filesystem::remove(followed(codes), unknown);
        }
    }
    require_writable(file, overwrite);
    for (const Path& codes : code_files) {
        require_writable(codes, overwrite);
    }
}

std::vector<VoterCode> create_election(const Path& file, const Plan& plan, const Roll& roll, const RollSheet& sheet,
                                       std::span<const CodeFile> code_files, Overwrite overwrite, Progress& progress) {
    require(electorate_of(plan.definition(), roll) == plan.by_style(), ErrorCode::invalid_input,
            reason::voters_not_by_style);
    require_time_to_vote(plan.definition());
    std::vector<Path> code_paths(code_files.size());
    std::ranges::transform(code_files, code_paths.begin(), &CodeFile::path);
    make_room_for_election(file, code_paths, overwrite, progress);

    NewFile draft(file, overwrite, Readers::owner, NewFile::Draft::new_board);
    std::deque<NewFile> code_drafts;
    std::vector<VoterCode> codes;
    codes.reserve(roll.size());
    std::generate_n(std::back_inserter(codes), roll.size(), [] { return VoterCode(system_random()); });
    {
        ElectionFile election(draft, file, progress);
        election.amend([&] {
            Digest nonce{};
            system_random().fill(nonce);
            announce(election, plan, nonce);
            enrol(election, roll, sheet, codes, progress);
            for (const CodeFile& code_file : code_files) {
                NewFile& output = code_drafts.emplace_back(code_file.path, overwrite, Readers::owner);
                code_file.write(output, codes);
                election.board().post(codes_topic, {code_drafts.size(), 0, letter_of(output.mark())});
            }
        });
    }
    publish_together(draft, code_drafts, progress);
    return codes;
}

} // namespace ciphertally
