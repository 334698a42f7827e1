#include "app/election/reports/facts.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/facts_list.hpp"
#include "app/gui/parts/text.hpp"

#include <QFormLayout>

namespace ciphertally::gui {
namespace {

struct Details {
    Q_DECLARE_TR_FUNCTIONS(Details)
};

QFormLayout* hashes_of(const Overview& overview) {
    QFormLayout* hashes = form({});
    const auto add = [&](const char* name, const QString& caption, const Digest& hash) {
        hashes->addRow(label(caption, Look::quiet), hash_view(name, caption, hash));
    };
    if (const auto ceremony = overview.state.ceremony_hash()) {
        add("ceremony", Details::tr("Ceremony"), *ceremony);
    }
    if (overview.state.phase >= Phase::tallied) {
        add("tally_head", Details::tr("Tally head"), overview.state.tally_head);
    }
    if (overview.source == Overview::Source::election) {
        add("head", Details::tr("Head"), overview.head);
    }
    return hashes;
}

QLayout* encryption_of(const Plan& plan) {
    return form(
        {{Details::tr("Scheme"),
          label(Details::tr("%1 at %2 bits").arg(shown(plan.choice().text()), number_text(plan.choice().security)))},
         {Details::tr("One ballot"), label(bytes_text(static_cast<double>(plan.ballot_bytes())))},
         {Details::tr("Sizes"), label(paragraphs(plan.reasons()).replace("\n\n", " "))},
         {Details::tr("Trust"), label(shown(plan.scheme().standing().explanation))},
         {Details::tr("Record format"), label(number_text(static_cast<std::uint64_t>(plan.version())))}});
}

} // namespace

QWidget* details_view(Page& page, const Overview& overview) {
    const ElectionState& state = overview.state;
    std::vector<Fact> facts = summary_facts(*state.plan);
    std::ranges::copy(revision_facts(state), std::back_inserter(facts));

    facts.push_back({Details::tr("File").toStdString(), overview.file.string()});

    QBoxLayout* buttons = row(
        {page.action_button("new_from_this", Details::tr("New election from this one"),
                            [&page, file = overview.file] { page.shell().add(new_election_page(page.shell(), file)); }),
         page.action_button("check_challenge_file", Details::tr("Check a challenged ballot"),
                            [&page, file = overview.file] { page.shell().add(challenge_page(page.shell(), file)); }),
         spring});
    QBoxLayout* lines = column({buttons, card(facts_list(facts))});
    if (QFormLayout* hashes = hashes_of(overview); hashes->rowCount() > 0) {
        lines->addWidget(card(hashes));
    } else {
        delete hashes;
    }
    lines->addWidget(
        folded("show_encryption", Details::tr("The encryption, for specialists"), card(encryption_of(*state.plan))));
    lines->addStretch();
    return scrolling(lines);
}

} // namespace ciphertally::gui
