#include "app/gui/voting/voter_files.hpp"

#include <QDialog>
#include <QStorageInfo>

namespace ciphertally::gui {
namespace {

struct Places {
    Q_DECLARE_TR_FUNCTIONS(Places)
};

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
    QBoxLayout* lines =
        column({label(title, Look::heading),
                label(Places::tr("Plug in a memory stick before this step to take the file with you."), Look::quiet)});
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
                    complain(error.kind() == FileError::Kind::exists ? Places::tr("%1 is there already.").arg(name)
                                                                     : name + ": " + shown(error.cause()));
                }
            });
        }));
    };
    for (const QStorageInfo& stick : memory_sticks(election_or_record)) {
        offer("to_stick", Places::tr("On the memory stick “%1”").arg(stick.displayName()), path_of(stick.rootPath()));
    }
    offer("to_officials", Places::tr("Leave it with the officials, to hand to me"),
          election_or_record.parent_path() / (election_or_record.stem().string() + "-for-voters"));
    lines->addLayout(row({spring, button("keep", Places::tr("Cancel"), [dialog] { dialog->reject(); })}));
    dialog->setLayout(lines);
    lines->setContentsMargins(20, 18, 20, 16);
    dialog->resize(480, lines->totalHeightForWidth(480) + 10);
    dialog->open();
}

} // namespace ciphertally::gui
