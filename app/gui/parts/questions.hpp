#pragma once

#include "app/gui/parts/controls.hpp"

// The dialogs. Each returns at once, and calls back only if the user goes ahead.

namespace ciphertally::gui {

struct FileQuestion {
    enum class Kind {
        open,
        open_many,
        folder,
        save,   ///< May replace a file, if the user agrees.
        create, ///< Asks nothing about an existing file, since the caller refuses to replace one.
    };

    Kind kind = Kind::open;
    QString title;
    QString suggestion; ///< A file's name, whose ending is also the default one.
};

void ask_files(QWidget& parent, const FileQuestion& question,
               const std::function<void(const std::vector<Path>&)>& answer);

/// For a step that cannot be undone. Its button names the act, and Cancel is the default.
void confirm(QWidget& parent, const QString& question, const QString& consequence, const QString& act,
             const Action& action, const QString& cancel_text = {});

/// A file's name, to type or to choose.
class FileField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FileField)

public:
    FileField(const char* name, FileQuestion question);

    [[nodiscard]] bool is_empty() const;
    /// Absolute. Throws if the field is empty.
    [[nodiscard]] Path path() const;
    void set_path(const Path& file);
    void set_question(const FileQuestion& question);

    /// After the user has chosen or typed another file.
    Action on_change;

private:
    void settle();

    FileQuestion question_;
    QLineEdit* text_;
    QString settled_;
};

} // namespace ciphertally::gui
