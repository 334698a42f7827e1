#pragma once

#include "app/election/board/rules/plan.hpp"
#include "app/gui/parts/questions.hpp"
#include "app/gui/setup/fields.hpp"
#include "app/gui/voting/language.hpp"

namespace ciphertally::gui {

/// Where a new election goes, and its voters' codes.
struct NewFiles {
    Path election;
    std::optional<Path> table;
    std::optional<Path> letters;
    std::optional<Path> slips;
    const Language* slip_language = nullptr;

    [[nodiscard]] std::vector<Path> of_codes() const;
    /// Writes all of them or none. Safe to call off the window's thread.
    void create(const Plan& plan, const Roll& roll, const RollSheet& sheet, Progress& progress) const;
};

class FilesPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FilesPicker)

public:
    FilesPicker();

    /// Names the files after the title, unless they have names.
    void suggest(const std::string& title);
    /// Throws unless the codes are saved in some way, and each file has a name of its own.
    [[nodiscard]] NewFiles files() const;

private:
    struct Output {
        QCheckBox* wanted;
        FileField* file;

        [[nodiscard]] QLayout* layout(bool is_wanted) const;
        [[nodiscard]] std::optional<Path> path(std::string_view ending) const;
    };

    void name_after(const Path& election);

    FileField* election_;
    Output table_;
    Output letters_;
    Output slips_;
    QComboBox* slip_language_;
};

} // namespace ciphertally::gui
