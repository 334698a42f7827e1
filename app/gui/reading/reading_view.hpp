#pragma once

#include "app/gui/parts/page.hpp"
#include "app/import/reading/reading.hpp"

namespace ciphertally::gui {

class RoleTable;

/// Shows how a roll or a file of cast votes is read, with the doubts, and reads it again whenever the user chooses
/// another role, sheet, encoding or contest.
class ReadingView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReadingView)

public:
    struct Outcome {
        Reading reading;
        Action then; ///< Runs on the window's thread, if there is any.
    };
    /// Runs as the page's task.
    using Reader = std::function<Outcome(const Path&, const ReadingChoices&, Progress&)>;

    /// `prepare` is called before each reading, and `finally` after it, however it ends.
    ReadingView(Page& page, std::function<Reader()> prepare, Action finally = {});

    /// Starts afresh, without the choices that were made for the last file.
    void open(const Path& file);
    void read(ReadingChoices choices);

    /// Shows a reading that was made elsewhere with the same choices.
    void present(const Reading& reading);

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const ReadingChoices& choices() const { return choices_; }

private:
    void present_failure(const QString& cause, const std::vector<std::string>& sheets);
    void offer_sources(const Reading& reading);
    void offer_contests(const Reading& reading);
    [[nodiscard]] QWidget* doubt_notice(const Doubt& doubt, std::size_t number);
    void show_notices(QLayout* notices);
    void choose(const std::function<void(ReadingChoices&)>& change);
    void choose_role(std::size_t column, Role role);

    Page& page_;
    std::function<Reader()> prepare_;
    Action finally_;
    Path file_;
    ReadingChoices choices_;
    std::vector<ColumnReading> columns_;

    QLabel* format_ = label({}, Look::strong, "reading_format");
    QComboBox* sheet_;
    QComboBox* encoding_;
    QComboBox* contest_;
    Stage* notices_ = new Stage;
    RoleTable* table_;
};

} // namespace ciphertally::gui
