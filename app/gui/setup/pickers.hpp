#pragma once

#include "app/gui/parts/controls.hpp"
#include "crypto/sharing/quorum.hpp"

#include <optional>

namespace ciphertally {
class Scheme;
struct Choice;
struct OptionSpec;
} // namespace ciphertally

namespace ciphertally::gui {

/// A scheme of the catalogue with its options and level. It starts on the default.
class SchemePicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SchemePicker)

public:
    explicit SchemePicker(bool with_level = true, bool is_for_elections = false);
    /// Without the options that no election takes.
    [[nodiscard]] static SchemePicker* for_elections() { return new SchemePicker(true, true); }

    void set_choice(const Choice& choice);
    /// Throws for options that cannot be.
    [[nodiscard]] Choice choice() const;

    Action on_change;

private:
    [[nodiscard]] std::vector<OptionSpec> offered_options() const;
    void show_options();
    void notify() const;

    QComboBox* scheme_;
    QComboBox* level_;
    QLabel* summary_;
    Stage* stage_;
    std::vector<QComboBox*> options_;
    bool is_for_elections_;
};

/// One key holder, or a quorum of trustees.
class CustodyPicker : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CustodyPicker)

public:
    explicit CustodyPicker(bool with_names = true);

    void set_trustees(const Quorum& quorum, const std::vector<std::string>& names);
    /// Lists every turn that a trustee will have under this scheme.
    void tell_turns(const Scheme& scheme);

    /// Empty for one key holder. Throws for a quorum that trustees may not use.
    [[nodiscard]] std::optional<Quorum> quorum() const;
    /// One for each trustee, or none. Throws if only some are given, or one twice.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] bool has_trustees() const;

    Action on_change;

private:
    QWidget* names_panel();
    void show_names();

    QComboBox* kind_;
    QSpinBox* trustees_;
    QSpinBox* threshold_;
    std::vector<QLineEdit*> names_;
    QLabel* turns_ = label({}, Look::body, "trustee_turns");
};

} // namespace ciphertally::gui
