#include "app/lab/tamper/tampering.hpp"

#include "app/election/audit/audit.hpp"
#include "app/election/board/election_file.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/cheats.hpp"
#include "storage/new_file.hpp"

namespace ciphertally::lab {
namespace {

void copy_board(const BoardLines& lines, const Path& record) {
    NewFile output(record, Overwrite::refuse);
    lines.read("Copying the board", [&](const BoardLine& line) {
        output.write(line.text);
        output.write("\n");
        return true;
    });
    output.commit();
}

std::vector<CheckResult> failed_checks(const Path& record, const AuditOptions& options, Progress& progress) {
    std::vector<CheckResult> checks = audit(record, options, progress).checks;
    std::erase_if(checks, [](const CheckResult& check) { return check.status != CheckStatus::failed; });
    return checks;
}

} // namespace

Tampering::Tampering(const Path& election_or_record, Progress& progress) {
    copy_board(BoardLines(election_or_record, progress), honest_);
    if (const std::vector<CheckResult> failed = failed_checks(honest_, {}, progress); !failed.empty()) {
        refuse(reason::fails_untouched(failed.front().finding));
    }
    const BoardLines lines(honest_, progress);
    scene_.state = read_state(lines);
    read_counted(lines, scene_.state, [&](CountedBallot first) {
        scene_.victim = std::move(first);
        return false;
    });
}

void Tampering::forge(const Cheat& cheat, const Path& record, Progress& progress) const {
    if (const std::optional<Message> obstacle = cheat.obstacle(scene_)) {
        reject(*obstacle);
    }
    const Forgery forgery = cheat.prepare(scene_, progress);
    const FormatVersion version = scene_.state.version();
    NewFile output(record, Overwrite::refuse);
    Digest head{};
    BoardLines(honest_, progress).read("Writing a tampered copy", [&](const BoardLine& line) {
        ParsedLine parsed = parse_line(line.text, version);
        for (const Entry& entry : forgery(std::move(parsed.entry))) {
            const std::string forged = to_line(entry, cheat.mends_chain ? head : parsed.prev, version);
            head = sha256(bytes_of(forged));
            output.write(forged);
            output.write("\n");
        }
        return true;
    });
    output.commit();
}

std::vector<CheckResult> Tampering::trial(const Cheat& cheat, Progress& progress) const {
    const TemporaryFolder folder;
    const Path record = folder.path() / "tampered.jsonl";
    forge(cheat, record, progress);
    AuditOptions options;
    if (cheat.voter_looks) {
        options.find = scene_.victim->ballot.tracking_code();
    }
    return failed_checks(record, options, progress);
}

} // namespace ciphertally::lab
