#include "app/gui/setup/reserve_editor.hpp"

#include "app/gui/setup/fields.hpp"
#include "app/model/limits.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace ciphertally::gui {

ReserveEditor::ReserveEditor()
    : codes_(spin_box("reserve_codes", tr("New codes in reserve"), 0, limits::new_codes, 0)),
      weight_(line_edit("reserve_weight", tr("Votes that late voters may add"))),
      fields_(form({{tr("New codes"), codes_}, {tr("Votes they may add"), weight_}})), proposal_(button(
                                                                                           "propose_reserve", {},
                                                                                           [this] {
                                                                                               propose();
                                                                                               on_change();
                                                                                           },
                                                                                           Emphasis::link)) {
    setLayout(column(
        {label(tr("Codes in reserve"), Look::heading),
         label(tr("For a member who was forgotten, a lost code or a proxy. The number is fixed once voting opens. "
                  "Whoever issues a code could vote with it, so keep it small: each one shows in the public record."),
               Look::quiet),
         fields_, row({proposal_, spring})}));
    layout()->setSpacing(6);
    limit_width(*codes_, 160);
    limit_width(*weight_, 160);
    connect(codes_, &QSpinBox::valueChanged, this, [this] {
        is_proposed_ = false;
        scale_weight();
        show_standing();
        on_change();
    });
    connect(weight_, &QLineEdit::textEdited, this, [this] {
        is_proposed_ = weight_follows_ = false;
        show_standing();
        on_change();
    });
    propose();
}

void ReserveEditor::set_voters(const Electorate& voters) {
    voters_ = voters;
    if (is_proposed_) {
        return propose();
    }
    scale_weight();
    show_standing();
}

void ReserveEditor::set_reserve(const Reserve& reserve) {
    const QSignalBlocker quiet(codes_);
    codes_->setValue(static_cast<int>(reserve.codes));
    weight_->setText(number_text(reserve.weight));
    is_proposed_ = false;
    weight_follows_ = reserve.weight == reserve.codes;
    show_standing();
}

Reserve ReserveEditor::reserve() const {
    const auto codes = static_cast<std::uint64_t>(codes_->value());
    return {codes, typed_amount(weight_->text(), tr("The votes that new codes may add"))};
}

void ReserveEditor::propose() {
    set_reserve(proposed_reserve(voters_));
    is_proposed_ = weight_follows_ = true;
    show_standing();
}

void ReserveEditor::scale_weight() {
    const Reserve proposed = proposed_reserve(voters_);
    weight_follows_ = weight_follows_ || codes_->value() == 0;
    if (weight_follows_) {
        weight_->setText(number_text(proposed.weight / std::max<std::uint64_t>(proposed.codes, 1) * codes_->value()));
    }
}

void ReserveEditor::show_standing() {
    fields_->setRowVisible(weight_, voters_.weight != voters_.voters ||
                                        weight_->text() != number_text(codes_->value()) || weight_->hasFocus());
    proposal_->setText(tr("Use the proposed %1").arg(number_text(proposed_reserve(voters_).codes)));
    proposal_->setHidden(is_proposed_);
}

} // namespace ciphertally::gui
