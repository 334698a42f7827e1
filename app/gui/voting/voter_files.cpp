#include "app/gui/voting/voter_files.hpp"

#include "app/gui/voting/phrases.hpp"

#include <QDialog>
#include <QStorageInfo>

namespace ciphertally::gui {
namespace {

/// The writable disks that a desktop has mounted for its user, but for the one that holds the election.
QList<QStorageInfo> memory_sticks(const Path& election) {
    QList<QStorageInfo> disks = QStorageInfo::mountedVolumes();
    disks.removeIf([&](const QStorageInfo& disk) {
        const QString root = disk.rootPath();
        const bool is_removable =
            root.startsWith("/media/") || root.startsWith("/run/media/") || root.startsWith("/Volumes/");
        return !is_removable || disk.isReadOnly() || disk == QStorageInfo(path_text(election));
    });
    return disks;
}

} // namespace

void ask_voter_file(Page& page, Premises premises, const Path& election_or_record, const QString& title,
                    const QString& name, const std::function<void(const Path&)>& answer) {
    if (premises == Premises::own) {
        return page.ask_file({FileQuestion::Kind::create, title, name}, [name, answer](const Path& file) {
            require_true_ending(file, path_of(name).extension().native());
            answer(file);
        });
    }
    auto* dialog = new QDialog(&page);
    dialog->setObjectName("voter_places");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QBoxLayout* lines = column({label(title, Look::heading), label(phrase::plug_in_stick(), Look::quiet)});
    const auto offer = [&](const char* id, const QString& text, const Path& folder) {
        lines->addWidget(button(id, as_caption(text), [&page, dialog, folder, name, answer] {
            dialog->accept();
            page.attempt([&] {
                std::error_code reported_by_the_writer;
                std::filesystem::create_directory(folder, reported_by_the_writer);
                try {
                    answer(folder / path_of(name));
                } catch (const FileError& error) {
                    // Without the folder's name.
                    complain(error.kind() == FileError::Kind::exists ? phrase::file_exists(name)
                                                                     : name + ": " + shown(error.cause()));
                }
            });
        }));
    };
    for (const QStorageInfo& stick : memory_sticks(election_or_record)) {
        offer("to_stick", phrase::to_stick(stick.displayName()), path_of(stick.rootPath()));
    }
    offer("to_officials", phrase::to_officials(),
          election_or_record.parent_path() / (election_or_record.stem().string() + "-for-voters"));
    lines->addLayout(row({spring, button("keep", phrase::cancel(), [dialog] { dialog->reject(); })}));
    dialog->setLayout(lines);
    lines->setContentsMargins(20, 18, 20, 16);
    dialog->resize(480, lines->totalHeightForWidth(480) + 10);
    dialog->open();
}

} // namespace ciphertally::gui
