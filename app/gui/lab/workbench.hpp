#pragma once

#include "app/gui/lab/value_view.hpp"
#include "app/gui/parts/page.hpp"
#include "app/gui/parts/table.hpp"
#include "app/lab/keys/operations.hpp"

namespace ciphertally::gui {

/// The ciphertexts of one key, each under a letter, and the controls that make more of them.
class Workbench : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Workbench)

public:
    /// It runs its work on the page, and shows the selected ciphertext in the view.
    Workbench(Page& page, lab::LabKey key, ValueView& view);

    void open(const Path& file);

private:
    struct Line {
        QString name;
        QString origin;
        lab::Computed computed;
        std::optional<Integer> message; ///< Once it has been decrypted.
    };

    using Operation = std::function<lab::Computed(const lab::LabKey&, Progress&)>;

    [[nodiscard]] QLayout* controls();
    [[nodiscard]] QLayout* file_links();
    [[nodiscard]] const Line& selected() const;
    [[nodiscard]] Randomness typed_randomness() const;

    void encrypt();
    void add();
    void scale();
    void rerandomise();
    void decrypt();
    void compute(const QString& origin, const Operation& operation);
    void list(int current);
    void show_selected();

    Page& page_;
    lab::LabKey key_;
    ValueView& view_;
    std::vector<Line> lines_;
    QLineEdit* message_ = line_edit("lab_message", tr("Message"), tr("A whole number"));
    QLineEdit* randomness_ = line_edit("lab_randomness", tr("Randomness"), tr("Drawn at random"));
    QLineEdit* factor_ = line_edit("lab_factor", tr("Factor"), tr("Factor k"));
    QComboBox* subject_;
    QComboBox* other_;
    QWidget* on_selected_ = nullptr;
    Table* table_ = new Table("ciphertexts", tr("Ciphertexts"));
};

} // namespace ciphertally::gui
