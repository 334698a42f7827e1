#include "app/gui/setup/files_picker.hpp"

#include "app/election/authority/new_election.hpp"
#include "app/gui/setup/code_slips.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <set>

namespace ciphertally::gui {

std::vector<Path> NewFiles::of_codes() const {
    std::vector<Path> files;
    for (const auto& file : {table, letters, slips}) {
        if (file) {
            files.push_back(*file);
        }
    }
    return files;
}

void NewFiles::create(const Plan& plan, const Roll& roll, const RollSheet& sheet, Progress& progress) const {
    std::vector<CodeFile> code_files;
    if (slips) {
        code_files.push_back({*slips, [&](NewFile& output, std::span<const VoterCode> codes) {
                                  write_code_slips(output, {plan.definition(), *slip_language}, roll, codes, progress);
                              }});
    }
    if (table) {
        code_files.push_back(code_table(*table, roll));
    }
    if (letters) {
        code_files.push_back(letters_table(*letters, roll, sheet));
    }
    create_election(election, plan, roll, sheet, code_files, Overwrite::refuse, progress);
}

QLayout* FilesPicker::Output::layout(bool is_wanted) const {
    wanted->setChecked(is_wanted);
    file->setEnabled(is_wanted);
    connect(wanted, &QCheckBox::toggled, file, &QWidget::setEnabled);
    QBoxLayout* lines = column({wanted, file});
    lines->setSpacing(3);
    return lines;
}

std::optional<Path> FilesPicker::Output::path(std::string_view ending) const {
    if (!wanted->isChecked()) {
        return std::nullopt;
    }
    require_true_ending(file->path(), ending);
    return file->path();
}

FilesPicker::FilesPicker()
    : election_(
          new FileField("election_file", {FileQuestion::Kind::create, tr("The election's file"), tr("election.db")})),
      table_{check_box("wants_table", tr("As a table of voters and codes (CSV)")),
             new FileField("codes_table", {FileQuestion::Kind::create, tr("The table of codes"), tr("codes.csv")})},
      letters_{check_box("wants_letters", tr("For a mail merge, with all the roll's columns (CSV)")),
               new FileField("codes_letters",
                             {FileQuestion::Kind::create, tr("The table for a mail merge"), tr("letters.csv")})},
      slips_{check_box("wants_slips", tr("As slips to print and cut (PDF)")),
             new FileField("codes_slips", {FileQuestion::Kind::create, tr("The slips with codes"), tr("codes.pdf")})},
      slip_language_(language_box("slip_language", tr("The language of the slips"))) {
    slip_language_->setEnabled(false);
    connect(slips_.wanted, &QCheckBox::toggled, slip_language_, &QWidget::setEnabled);
    election_->on_change = [this] {
        if (!election_->is_empty()) {
            name_after(election_->path());
        }
    };
    setLayout(column({label(tr("Where to keep the election"), Look::heading), election_,
                      label(tr("The voters' codes"), Look::heading),
                      label(tr("They are saved now, and cannot be shown again. Give each voter their own, and then "
                               "destroy these files: whoever has a code can vote with it. For phones, keep the table "
                               "until voting opens: the QR codes are made from it."),
                            Look::quiet),
                      table_.layout(true), letters_.layout(false), slips_.layout(false),
                      form({{tr("Slips in"), slip_language_}}), spring}));
}

void FilesPicker::suggest(const std::string& title) {
    if (election_->is_empty()) {
        const QString folder = QFileInfo(".").isWritable() ? QDir::currentPath() : QDir::homePath();
        name_after(path_of(folder + '/' + file_stem(title) + ".db"));
    }
}

void FilesPicker::name_after(const Path& election) {
    const std::string stem = election.parent_path() / election.stem();
    election_->set_path(election);
    table_.file->set_path(stem + "-codes.csv");
    letters_.file->set_path(stem + "-letters.csv");
    slips_.file->set_path(stem + "-codes.pdf");
}

NewFiles FilesPicker::files() const {
    NewFiles files{election_->path(), table_.path(".csv"), letters_.path(".csv"), slips_.path(".pdf"),
                   &language_in(*slip_language_)};
    require_true_ending(files.election, ".db");
    const std::vector<Path> codes = files.of_codes();
    if (codes.empty()) {
        complain(tr("Save the codes in at least one way. Without them nobody can vote."));
    }
    std::set<Path> different(codes.begin(), codes.end());
    different.insert(files.election);
    if (different.size() <= codes.size()) {
        complain(tr("Give each file a name of its own."));
    }
    return files;
}

} // namespace ciphertally::gui
