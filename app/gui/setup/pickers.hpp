#pragma once

#include "app/gui/parts/controls.hpp"
#include "crypto/sharing/quorum.hpp"

#include <optional>

class QComboBox;

namespace ciphertally {
struct Choice;
}

namespace ciphertally::gui {

/// A scheme of the catalogue with its options and level. It starts on the default.
class SchemePicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SchemePicker)

public:
    explicit SchemePicker(bool with_level = true);

    /// Throws for options that cannot be.
    [[nodiscard]] Choice choice() const;

    Action on_change;

private:
    void show_options();
    void notify() const;

    QComboBox* scheme_;
    QComboBox* level_;
    QLabel* summary_;
    Stage* stage_;
    std::vector<QComboBox*> options_;
};

/// One key holder, or a quorum of trustees.
class CustodyPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CustodyPicker)

public:
    CustodyPicker();

    /// Empty for one key holder. Throws for a quorum that trustees may not use.
    [[nodiscard]] std::optional<Quorum> quorum() const;
    [[nodiscard]] bool has_trustees() const;

    Action on_change;

private:
    QComboBox* kind_;
    QSpinBox* trustees_;
    QSpinBox* threshold_;
};

/// A drop-down list that long items do not widen.
[[nodiscard]] QComboBox* combo_box(const char* name, const QString& spoken, const QStringList& items = {});

} // namespace ciphertally::gui
