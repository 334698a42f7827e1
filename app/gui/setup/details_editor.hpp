#pragma once

#include "app/gui/setup/fields.hpp"
#include "app/model/definition.hpp"

namespace ciphertally::gui {

/// What a definition says of the election as a whole: its description, contact, planned closing and quorum.
class DetailsEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DetailsEditor)

public:
    DetailsEditor();

    void load(const Definition& definition);
    /// A definition with only those parts. Throws for a time that is past or cannot be read, or an impossible fraction.
    [[nodiscard]] Definition read() const;

    Action on_change;

private:
    std::string description_text_; ///< Text that the user leaves alone stays as it was loaded, byte for byte.
    std::string contact_text_;

    QPlainTextEdit* description_;
    QPlainTextEdit* contact_;
    QLineEdit* closes_;
    QLineEdit* quorum_;
    QComboBox* basis_;
};

} // namespace ciphertally::gui
