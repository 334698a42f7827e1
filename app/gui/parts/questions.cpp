#include "app/gui/parts/questions.hpp"

#include <QAbstractFileIconProvider>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QStyle>

namespace ciphertally::gui {
namespace {

struct Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)
};

QString& last_folder() {
    static QString folder = QDir::currentPath();
    return folder;
}

/// Qt's own provider, like a desktop's dialog, reads into each file to name its type. That would drop this process's
/// locks on an election in the folder: see sqlite::is_database().
class IconsByName final : public QAbstractFileIconProvider {
public:
    [[nodiscard]] QIcon icon(IconType kind) const override { return kind == File ? file_ : folder_; }
    [[nodiscard]] QIcon icon(const QFileInfo& file) const override { return icon(file.isDir() ? Folder : File); }
    [[nodiscard]] QString type(const QFileInfo& file) const override {
        return file.isDir() ? Questions::tr("Folder") : file.suffix();
    }

private:
    // Made here, since they are asked for from another thread.
    QIcon file_ = QApplication::style()->standardIcon(QStyle::SP_FileIcon);
    QIcon folder_ = QApplication::style()->standardIcon(QStyle::SP_DirIcon);
};

} // namespace

void ask_files(QWidget& parent, const FileQuestion& question,
               const std::function<void(const std::vector<Path>&)>& answer) {
    using Kind = FileQuestion::Kind;
    // A new dialog starts to list its folder at once, so it begins where there is no file.
    const TemporaryFolder nowhere;
    auto* dialog = new QFileDialog(&parent, question.title, path_text(nowhere.path()));
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    const auto icons = std::make_shared<IconsByName>();
    dialog->setIconProvider(icons.get());
    QObject::connect(new QObject(dialog), &QObject::destroyed,
                     [icons] {}); // The last child outlives the dialog's model.
    dialog->setDirectory(last_folder());
    dialog->setObjectName("file_dialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (question.kind == Kind::save || question.kind == Kind::create) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, question.kind == Kind::create);
        dialog->setDefaultSuffix(QFileInfo(question.suggestion).suffix());
        dialog->selectFile(question.suggestion);
    } else if (question.kind == Kind::folder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else {
        dialog->setFileMode(question.kind == Kind::open ? QFileDialog::ExistingFile : QFileDialog::ExistingFiles);
    }
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, answer] {
        std::vector<Path> files;
        for (const QString& file : dialog->selectedFiles()) {
            files.push_back(path_of(file));
        }
        if (!files.empty()) {
            last_folder() = path_text(files.front().parent_path());
            answer(files);
        }
    });
    dialog->open();
}

void confirm(QWidget& parent, const QString& question, const QString& consequence, const QString& act,
             const Action& action, const QString& cancel_text) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("confirmation");
    dialog->setWindowTitle(QCoreApplication::applicationName());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* cancel =
        button("keep", cancel_text.isEmpty() ? Questions::tr("Cancel") : cancel_text, [dialog] { dialog->reject(); });
    dialog->setLayout(column({label(question, Look::heading), label(consequence, Look::body, "consequence"), spring,
                              row({spring, cancel, button("confirm", act, [dialog] { dialog->accept(); })})}));
    dialog->layout()->setContentsMargins(20, 18, 20, 16);
    dialog->resize(520, dialog->layout()->totalHeightForWidth(520) + 10);
    cancel->setDefault(true);
    cancel->setFocus();
    QObject::connect(dialog, &QDialog::accepted, &parent, [action] { action(); });
    dialog->open();
}

FileField::FileField(const char* name, FileQuestion question)
    : question_(std::move(question)), text_(line_edit(name, question_.title)) {
    QPushButton* choose = button("", tr("Choose…"), [this] {
        ask_files(*this, question_, [this](const std::vector<Path>& files) {
            text_->setText(path_text(files.front()));
            settled_.clear();
            settle();
        });
    });
    choose->setObjectName(QString(name) + "_choose");
    choose->setAccessibleName(tr("Choose: %1").arg(question_.title));
    setLayout(row({{text_, 1}, choose}));
    setFocusProxy(text_);
    connect(text_, &QLineEdit::editingFinished, this, [this] { settle(); });
}

bool FileField::is_empty() const {
    return text_->text().trimmed().isEmpty();
}

Path FileField::path() const {
    if (is_empty()) {
        text_->setFocus();
        complain(tr("A file is missing. Choose it first: %1.").arg(question_.title));
    }
    QString text = text_->text();
    if (text.startsWith("~/")) {
        text.replace(0, 1, QDir::homePath());
    }
    return path_of(QFileInfo(text).absoluteFilePath());
}

void FileField::set_path(const Path& file) {
    settled_ = path_text(file);
    text_->setText(settled_);
}

void FileField::set_question(const FileQuestion& question) {
    question_ = question;
}

void FileField::settle() {
    if (std::exchange(settled_, text_->text()) != text_->text() && on_change) {
        on_change();
    }
}

} // namespace ciphertally::gui
