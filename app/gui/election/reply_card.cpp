#include "app/gui/election/reply_card.hpp"

#include "app/election/authority/trustee_desk.hpp"

namespace ciphertally::gui {
namespace {

struct ReplyCard {
    Q_DECLARE_TR_FUNCTIONS(ReplyCard)
};

void hand_reply_in(Page& page, const Reply& reply, const Path& file) {
    page.run(ReplyCard::tr("Checking the reply"), [&page, reply, file](Progress& progress) {
        ElectionFile election(file, ElectionFile::Access::write, progress);
        collect_reply(election, reply);
        return [&page, file] {
            page.shell().remove(&page);
            page.shell().open(file);
        };
    });
}

void save_reply(Page& page, const Reply& reply) {
    const Bytes bytes = reply.encode();
    page.save_text(
        ReplyCard::tr("Save your reply"),
        ReplyCard::tr("trustee-%1-%2.reply").arg(number_text(reply.message.trustee), shown(name_of(reply.message.act))),
        std::string(text_of(bytes)));
}

QLayout* reply_buttons(Page& page, const Reply& reply, const Overview& source) {
    const bool can_hand_in = source.source == Overview::Source::election && reply.message.act != TrusteeAct::handover;
    QBoxLayout* buttons = row({});
    if (can_hand_in) {
        buttons->addWidget(page.action_button(
            "hand_in", ReplyCard::tr("Give it to the election on this computer"),
            [&page, reply, file = source.file] { hand_reply_in(page, reply, file); }, Emphasis::primary));
    }
    buttons->addWidget(page.action_button(
        "save_reply", ReplyCard::tr("Save the reply…"), [&page, reply] { save_reply(page, reply); },
        can_hand_in ? Emphasis::normal : Emphasis::primary));
    buttons->addStretch();
    return buttons;
}

} // namespace

QWidget* reply_card(Page& page, const TrusteeOutcome& outcome, const Overview& source) {
    QBoxLayout* lines =
        column({label(outcome.reply ? ReplyCard::tr("Your reply is ready to send") : ReplyCard::tr("Nothing to do now"),
                      Look::heading),
                label(paragraphs(outcome.notes), Look::body, "trustee_notes")});
    if (outcome.reply) {
        lines->addLayout(reply_buttons(page, *outcome.reply, source));
    }
    return card(lines);
}

} // namespace ciphertally::gui
