#include "app/gui/election/ballot_import.hpp"

#include "app/election/board/box_key.hpp"
#include "app/election/voting/ballot_files.hpp"
#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {
namespace {

/// Every refusal is listed. Past this many of the accepted, the board lists the rest.
constexpr std::size_t most_listed_ballots = 10'000;

} // namespace

std::pair<Tone, QString> BallotImport::cast(ElectionFile& election, const std::vector<Path>& files_and_folders,
                                            Progress& progress) {
    std::uint64_t taken = 0;
    const auto note = [&](const Path& file, const Admission& admission) {
        const Cell name{shown(file.filename().string()), {}, Tone::plain, shown(file.string())};
        if (admission.entry > 0) {
            stored_.emplace_back(admission.entry, admission.code);
        }
        if (!admission.accepted()) {
            refused_.push_back({name, {tr("✗ Refused"), {}, Tone::bad}, {shown(*admission.refusal)}});
        } else if (++taken <= most_listed_ballots) {
            accepted_.push_back({name,
                                 {admission.replaces ? tr("✓ Cast, replacing one") : tr("✓ Cast"), {}, Tone::good},
                                 {shown(tracking_text(admission.code))}});
        }
    };
    cast_files(election, ballot_files(files_and_folders), note, progress);
    return {refused_.empty() ? Tone::good : Tone::warning,
            tr("Ballots cast: %1. Refused: %2.").arg(number_text(taken), number_text(refused_.size()))};
}

QLayout* BallotImport::view(Page& page, const Overview& overview) const {
    std::vector<Cells> rows = refused_;
    rows.insert(rows.end(), accepted_.begin(), accepted_.end());
    auto* table = new Table("imported", tr("Imported ballot files"));
    table->fill({tr("File"), tr("Outcome"), tr("Reason, or tracking code")}, std::move(rows), 2);
    if (stored_.empty() || overview.state.version() == FormatVersion::one) {
        return column({table});
    }
    const auto save = [&page, stored = stored_, file = overview.file](const Path& folder) {
        page.run(tr("Saving"), [=, &page](Progress& progress) {
            const ElectionFile election(file, ElectionFile::Access::read, progress);
            progress.begin(tr("Signing the receipts").toStdString(), stored.size());
            for (const auto& [entry, code] : stored) {
                const Receipt receipt = sign_receipt(election, entry, code);
                write_file(folder / receipt.file_name(), bytes_of(receipt.encode()), Overwrite::allow);
                progress.step();
            }
            return [&page, folder] {
                page.tell(Tone::good,
                          tr("The receipts are in %1. Send each voter the one that is named by their tracking code.")
                              .arg(path_text(folder)));
            };
        });
    };
    QPushButton* receipts = page.action_button("save_receipts", tr("Save the voters' receipts…"), [&page, save] {
        page.ask_file({FileQuestion::Kind::folder, tr("Choose a folder for the receipts")}, save);
    });
    return column({{table, 1}, row({page.idle_only(receipts), spring})});
}

} // namespace ciphertally::gui
