#include "app/gui/election/voters_view.hpp"

#include "app/election/authority/new_codes.hpp"
#include "app/election/authority/voter_lists.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/text.hpp"
#include "app/text/names.hpp"

#include <QComboBox>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_listed_voters = 2'000;

struct Wanted {
    enum class Filter { all, absent, present };

    std::string folded_part;
    Filter filter = Filter::all;

    [[nodiscard]] bool takes(const NamedVoter& voter) const {
        return (filter == Filter::all || voter.has_voted == (filter == Filter::present)) &&
               (folded_part.empty() || folded_name(voter.name).find(folded_part) != std::string::npos);
    }
};

struct FoundVoters {
    QStringList headings;
    std::vector<Cells> rows;
    std::vector<std::string> names;
    std::uint64_t count = 0;
    Messages notes;
};

FoundVoters find_voters(const ElectionFile& election, const Wanted& wanted) {
    const std::vector<Style>& styles = election.state().plan->definition().styles;
    FoundVoters found{.headings = {VotersView::tr("Voter"), VotersView::tr("Weight"), VotersView::tr("Has voted")},
                      .notes = new_code_notes(election)};
    if (!styles.empty()) {
        found.headings << VotersView::tr("Ballot style");
    }
    election.board().read_voters([&](const NamedVoter& voter) {
        if (!wanted.takes(voter) || ++found.count > most_listed_voters) {
            return;
        }
        found.names.push_back(voter.name);
        found.rows.push_back(
            {{shown(voter.name)},
             number_cell(voter.weight),
             voter.has_voted ? Cell{VotersView::tr("✓ Yes"), {}, Tone::good} : Cell{VotersView::tr("No")}});
        if (!styles.empty()) {
            found.rows.back().push_back({shown(styles.at(voter.style).name)});
        }
    });
    return found;
}

} // namespace

VotersView::VotersView(Page& page, const Overview& overview)
    : page_(page), now_(overview), search_(line_edit("voter_search", tr("Search by name"), tr("Search by name"))),
      filter_(combo_box("voter_filter", tr("Which voters"), {tr("All voters"), tr("Still to vote"), tr("Have voted")})),
      count_(label({}, Look::quiet, "voter_count_shown")), table_(new Table("voters", tr("Voters"))),
      reserve_(label({}, Look::quiet, "reserve_left")), history_(label({}, Look::body, "new_code_notes")),
      history_fold_(folded("show_new_codes", tr("Who got new codes"), history_)) {
    const auto again = [this] {
        is_stale_ = true;
        list();
    };
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, again);
    connect(filter_, &QComboBox::currentIndexChanged, this, again);
    QBoxLayout* sides = row({{column({row({{search_, 2}, {filter_, 1}, {count_, 1}}), {table_, 1}}), 7},
                             {page_.idle_only(scrolling(errands())), 3}});
    sides->setSpacing(16);
    setLayout(sides);
    history_fold_->hide();
    catch_up(overview);
}

QLayout* VotersView::errands() {
    const auto exporter = [this](const char* name, const QString& text, const QString& suggestion, auto write) {
        return page_.action_button(name, text + "…", [=, this] {
            page_.save_as(text, suggestion, [write, file = now_.file](const Path& table, Progress& progress) {
                write(ElectionFile(file, ElectionFile::Access::read, progress), table, Overwrite::allow);
            });
        });
    };
    new_codes_ = panel(column(
        {page_.action_button("add_voter", tr("Add a voter…"),
                             [this] { page_.shell().add(new_code_page(page_.shell(), now_.file)); }),
         page_.action_button("replace_code", tr("New code for the chosen voter…"), [this] { replace_code(); })}));
    return column({label(tr("Late voters, lost codes and proxies"), Look::strong), reserve_, new_codes_,
                   label(tr("Lists"), Look::strong),
                   exporter("export_reminders", tr("Export those still to vote"), tr("remind.csv"), write_reminders),
                   exporter("export_turnout", tr("Export who has voted"), tr("turnout.csv"), write_turnout),
                   history_fold_, spring});
}

void VotersView::catch_up(const Overview& overview) {
    now_ = overview;
    const std::optional<Message> obstacle = obstacle_to_new_codes(now_.state);
    const Reserve& left = now_.state.amendments.left();
    new_codes_->setVisible(!obstacle);
    reserve_->setText(
        obstacle ? shown(*obstacle)
                 : tr("Codes left in the reserve: %1. Each one that you issue shows in the minutes, without a name.")
                       .arg(number_text(left.codes)));
    is_stale_ = true;
    list();
}

void VotersView::showEvent(QShowEvent* /*event*/) {
    list();
}

void VotersView::list() {
    if (!isVisible() || reader_.running() || !std::exchange(is_stale_, false)) {
        return;
    }
    const Wanted wanted{folded_name(search_->text().toStdString()),
                        static_cast<Wanted::Filter>(filter_->currentIndex())};
    reader_.start(
        [this, wanted, file = now_.file](Progress& progress) {
            return [this, found = find_voters(ElectionFile(file, ElectionFile::Access::read, progress), wanted)] {
                const int row = table_->currentIndex().row();
                const std::string chosen = row >= 0 ? names_.at(row) : std::string();
                table_->fill(found.headings, found.rows, 0);
                names_ = found.names;
                if (const auto same = std::ranges::find(names_, chosen); same != names_.end() || names_.size() == 1) {
                    table_->selectRow(names_.size() == 1 ? 0 : static_cast<int>(same - names_.begin()));
                }
                count_->setText(
                    found.count == names_.size()
                        ? tr("Listed: %1").arg(number_text(found.count))
                        : tr("The first %1 of %2").arg(number_text(names_.size()), number_text(found.count)));
                history_->setText(paragraphs(found.notes));
                history_fold_->setVisible(!found.notes.empty());
            };
        },
        [this](const Action& outcome) {
            page_.attempt(outcome);
            list();
        });
}

void VotersView::replace_code() {
    const QModelIndexList chosen = table_->selectionModel()->selectedRows();
    if (chosen.isEmpty()) {
        complain(tr("Choose the voter in the list first."));
    }
    page_.shell().add(new_code_page(page_.shell(), now_.file, names_.at(chosen.front().row())));
}

} // namespace ciphertally::gui
