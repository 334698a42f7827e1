#include "app/gui/voting/booth_screens.hpp"

#include "app/gui/voting/large_type.hpp"
#include "app/gui/voting/phrases.hpp"

#include <QLineEdit>

namespace ciphertally::gui {
namespace {

QLabel* tracking_label(const TrackingCode& code, double scale) {
    QLabel* made = label(shown(tracking_text(code)), Look::code);
    made->setObjectName("tracking_code");
    scale_font(*made, scale, true);
    return made;
}

QLabel* contact_label(const Definition& definition) {
    return label(phrase::contact(description_text(definition.contact)), Look::quiet, "about_contact");
}

QString closing_text(Moment closes) {
    return phrase::closes(Language::of_voters().moment(closes));
}

} // namespace

QLayout* about_election(const Definition& definition) {
    QBoxLayout* lines = column({});
    if (!definition.description.empty()) {
        lines->addWidget(label(description_text(definition.description), Look::body, "about_description"));
    }
    if (definition.closes) {
        lines->addWidget(label(closing_text(*definition.closes), Look::quiet, "about_closing"));
    }
    if (!definition.contact.empty()) {
        lines->addWidget(contact_label(definition));
    }
    return lines;
}

QLayout* code_screen(const ElectionState& state, QLineEdit* code, QPushButton* begin, QLayout* settings) {
    QString hashes = phrase::fingerprint_is(hash_text(state.fingerprint));
    if (const auto ceremony = state.ceremony_hash()) {
        hashes += '\n' + phrase::ceremony_is(hash_text(*ceremony));
    }
    return column({{voter_scrolling(column({spring, about_election(state.plan->definition())})), 3},
                   card(column({label(phrase::enter_code(), Look::heading), label(phrase::code_hint(), Look::quiet),
                                code, row({spring, begin})})),
                   spring,
                   label(hashes, Look::quiet, "booth_hashes"),
                   settings});
}

QLayout* closed_screen(const Definition& definition, QLayout* settings) {
    QBoxLayout* lines = column({label(phrase::closed(), Look::heading, "voting_closed"), label(phrase::closed_text())});
    if (!definition.contact.empty()) {
        lines->addWidget(contact_label(definition));
    }
    return column({spring, card(lines), spring, spring, settings});
}

QLayout* review_screen(QWidget* summary, const QString& warning, const TrackingCode& code,
                       const ReviewButtons& buttons) {
    scale_font(*buttons.cast, 1.3, true);
    QWidget* doubt = folded("doubt", phrase::test_booth(),
                            panel(column({label(phrase::test_text(), Look::quiet), row({buttons.challenge, spring})})));
    // Cast stands in the middle, where the second half of a double click on Review cannot land.
    return column({new Notice("not_cast", Tone::note, phrase::not_yet_voted(), Look::strong),
                   {voter_scrolling(column({summary, label(phrase::code_to_come(), Look::quiet),
                                            tracking_label(code, 1.1), doubt, spring})),
                    1},
                   new Notice("unanswered", Tone::warning, warning),
                   row({{row({buttons.change, spring}), 1}, buttons.cast, {row({spring, buttons.leave}), 1}})});
}

QLayout* challenged_screen(const QString& file, const TrackingCode& code, QPushButton* leave, QPushButton* resume) {
    return column({new Notice("not_cast", Tone::warning, phrase::challenged(), Look::strong),
                   card(column({label(phrase::challenged_text(file)), tracking_label(code, 1.4)})), spring,
                   row({leave, spring, resume})});
}

Farewell after_casting(const Casting& casting) {
    return {casting.admission.code,
            Tone::good,
            casting.admission.replaces ? phrase::is_cast_again() : phrase::is_cast(),
            phrase::keep_code(),
            casting.receipt,
            casting.lacks_receipt};
}

Farewell after_saving(const Definition& definition, const TrackingCode& code, const QString& file) {
    QStringList advice{definition.contact.empty() ? phrase::send_file(file)
                                                  : phrase::send_file_to(file, description_text(definition.contact))};
    if (definition.closes) {
        advice << closing_text(*definition.closes);
    }
    return {code, Tone::warning, phrase::not_voted_until(), (advice << phrase::look_up_later()).join("\n\n")};
}

QLayout* farewell_screen(const Farewell& farewell, QPushButton* keep, QPushButton* done) {
    QBoxLayout* lines = column({label(farewell.advice, Look::body, "advice"), tracking_label(farewell.code, 1.6)});
    if (farewell.receipt) {
        lines->addWidget(label(phrase::receipt_good(), Look::quiet, "receipt_verdict"));
    } else if (farewell.lacks_receipt) {
        lines->addWidget(new Notice("receipt_verdict", Tone::warning, phrase::receipt_bad()));
    }
    return column({voter_scrolling(
        column({spring, new Notice("outcome", farewell.tone, farewell.headline, Look::heading), card(lines),
                row({keep, {label(phrase::clears_itself(), Look::quiet), 1}, done}), spring, spring}))});
}

} // namespace ciphertally::gui
