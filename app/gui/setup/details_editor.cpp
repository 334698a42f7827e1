#include "app/gui/setup/details_editor.hpp"

#include "app/election/authority/authority.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ciphertally::gui {
namespace {

/// Without its seconds and offset, where that still names the same moment.
QString typed_form_of(Moment moment) {
    const QString stamp = shown(moment_stamp(moment));
    const QString brief = stamp.left(16).replace('T', ' ');
    return parse_moment(brief.toStdString()) == moment ? brief : stamp;
}

} // namespace

DetailsEditor::DetailsEditor()
    : description_(
          text_box("description", tr("Description of the election"), tr("What voters read before they begin"), 3)),
      contact_(text_box("contact", tr("Contact"), tr("Whom voters ask, and where they send ballot files"), 2)),
      closes_(line_edit("closes", tr("Planned closing"), tr("YYYY-MM-DD HH:MM"))),
      quorum_(line_edit("turnout_quorum", tr("Quorum"), tr("1/3 or 25%"))),
      basis_(combo_box("quorum_basis", tr("What the quorum counts"),
                       {tr("of the votes, by weight"), tr("of the voters, by head")})) {
    const auto explained = [](Item field, const QString& note) {
        QBoxLayout* lines = column({field, label(note, Look::quiet)});
        lines->setSpacing(3);
        return panel(lines);
    };
    contact_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    limit_width(*closes_, 240);
    limit_width(*quorum_, 120);
    basis_->setMinimumContentsLength(20);
    setLayout(column(
        {label(tr("All of these are optional, and become public with the ballot."), Look::quiet),
         {form({{tr("Description"), description_},
                {tr("Contact"), contact_},
                {tr("Voting closes"), explained(closes_, tr("In this computer's time zone. The box takes no ballot "
                                                            "after it. Without one, you close voting by hand."))},
                {tr("Quorum"),
                 explained(
                     row({quorum_, basis_, spring}),
                     tr("Nothing is decided unless at least this share takes part. Abstaining is taking part."))}}),
          1}}));
    for (const auto& [box, text] : {std::pair(description_, &description_text_), std::pair(contact_, &contact_text_)}) {
        connect(box, &QPlainTextEdit::textChanged, this, [this, box, text] {
            *text = typed_name(typed_text(*box));
            on_change();
        });
    }
    connect(closes_, &QLineEdit::textEdited, this, [this] { on_change(); });
    connect(quorum_, &QLineEdit::textEdited, this, [this] { on_change(); });
    connect(basis_, &QComboBox::activated, this, [this] { on_change(); });
}

void DetailsEditor::load(const Definition& definition) {
    description_->setPlainText(QString::fromStdString(definition.description));
    contact_->setPlainText(QString::fromStdString(definition.contact));
    description_text_ = definition.description;
    contact_text_ = definition.contact;
    closes_->setText(definition.closes ? typed_form_of(*definition.closes) : QString());
    quorum_->setText(definition.quorum ? shown(share_text(definition.quorum->share)) : QString());
    basis_->setCurrentIndex(!definition.quorum || definition.quorum->by_weight ? 0 : 1);
}

Definition DetailsEditor::read() const {
    Definition details{.description = description_text_, .contact = contact_text_};
    if (const std::string closes = typed_name(closes_->text()); !closes.empty()) {
        details.closes = parse_moment(closes);
        if (!details.closes) {
            complain(tr("The closing time “%1” cannot be read, or does not exist. Write it as 2027-03-01 20:00.")
                         .arg(shown(closes)));
        }
        require_time_to_vote(details);
    }
    if (const std::string share = typed_name(quorum_->text()); !share.empty()) {
        try {
            details.quorum = {parse_share(share), basis_->currentIndex() == 0};
        } catch (const Error& error) {
            reject(reason::about(tr("the quorum").toStdString(), cause_of(error)));
        }
    }
    return details;
}

} // namespace ciphertally::gui
