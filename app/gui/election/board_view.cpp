#include "app/gui/election/board_view.hpp"

#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/replay.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/paged_rows.hpp"
#include "app/gui/parts/table.hpp"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_matches = 1000;

std::vector<BallotRow> codes_between(std::span<const BallotRow> ballots, const TrackingCode& least,
                                     const TrackingCode& most) {
    std::vector<BallotRow> matches;
    std::ranges::copy_if(ballots, std::back_inserter(matches), [&](const BallotRow& ballot) {
        return matches.size() < most_matches && ballot.code >= least && ballot.code <= most;
    });
    return matches;
}

} // namespace

class BoardView::Model : public PagedRows {
public:
    Model(Path election, QObject* parent)
        : PagedRows({BoardView::tr("Ballot"), BoardView::tr("Tracking code"), BoardView::tr("Entry"),
                     BoardView::tr("Status")},
                    parent),
          election_(std::move(election)) {}

    void catch_up(std::uint64_t ballots, bool is_tallied) {
        is_tallied_ = is_tallied;
        ballots_ = std::max(ballots_, ballots);
        grow_to(matches_ ? matches_->size() : ballots_); // A new ballot may have replaced any other.
    }

    /// Without matches, shows every ballot.
    void narrow_to(std::optional<std::vector<BallotRow>> matches) {
        if (matches || matches_) {
            matches_ = std::move(matches);
            start_over(matches_ ? matches_->size() : ballots_);
        }
    }

    /// The first entry, if the row has none to show.
    [[nodiscard]] std::uint64_t entry_at(const QModelIndex& row) const {
        return std::max(1ULL, row.siblingAtColumn(2).data().toString().remove(QRegularExpression("\\D")).toULongLong());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::FontRole && index.column() == 1 ? code_font() : PagedRows::data(index, role);
    }

private:
    [[nodiscard]] std::vector<QStringList> fetch(std::size_t first, std::size_t count,
                                                 Progress& progress) const override {
        const std::vector<BallotRow> ballots =
            matches_ ? std::vector(&matches_->at(first), &matches_->at(first) + count)
                     : BoardFile(election_, BoardFile::Access::read, progress).ballots(first + 1, count);
        std::vector<QStringList> rows(ballots.size());
        std::ranges::transform(ballots, rows.begin(), [&](const BallotRow& ballot) {
            return QStringList{number_text(ballot.number), shown(tracking_text(ballot.code)),
                               number_text(ballot.position),
                               ballot.replaced ? BoardView::tr("Replaced by the voter's later ballot")
                               : is_tallied_   ? BoardView::tr("Counted")
                                               : BoardView::tr("In the box")};
        });
        return rows;
    }

    Path election_;
    std::uint64_t ballots_ = 0;
    bool is_tallied_ = false;
    std::optional<std::vector<BallotRow>> matches_;
};

BoardView::BoardView(Shell& shell, const Path& election_or_record, bool is_record)
    : election_(election_or_record), is_record_(is_record), model_(new Model(election_, this)),
      search_(line_edit("board_search", tr("Search by tracking code"), tr("Search by tracking code, or its start"))),
      count_(label({}, Look::quiet, "board_count")) {
    auto* view = new QTableView;
    view->setModel(model_);
    set_up_table(*view, "board", tr("Ballot board"));
    view->setWordWrap(false);
    view->horizontalHeader()->resizeSection(1, QFontMetrics(code_font()).horizontalAdvance('0') * 44);
    view->horizontalHeader()->setStretchLastSection(true);
    search_->setClearButtonEnabled(true);
    connect(search_, &QLineEdit::textChanged, this, [this] { search(); });
    const auto browse = [this, &shell, view] {
        shell.add(record_page(shell, election_, model_->entry_at(view->currentIndex())));
    };
    connect(view, &QTableView::activated, this, browse);
    setLayout(column(
        {row({{search_, 1}, {count_, 1}, button("browse_record", tr("Browse the record"), browse)}), {view, 1}}));
}

void BoardView::catch_up(std::uint64_t ballots, bool is_tallied) {
    model_->catch_up(ballots, is_tallied);
    search();
    findChild<QTableView*>()->viewport()->update();
}

void BoardView::showEvent(QShowEvent* /*event*/) {
    if (!is_record_ || of_record_ || searcher_.running()) {
        return;
    }
    count_->setText(tr("Reading the record…"));
    searcher_.start(
        [this, file = election_](Progress& progress) {
            return [this, ballots = std::make_shared<const std::vector<BallotRow>>(
                              list_ballots(BoardLines(file, progress)).ballots)] {
                of_record_ = ballots;
                search();
            };
        },
        [this](const Action& outcome) { conclude(outcome); });
}

void BoardView::conclude(const Action& outcome) {
    try {
        outcome();
    } catch (const std::exception& error) {
        model_->narrow_to(std::vector<BallotRow>());
        count_->setText(symbol_of(Tone::warning) + ' ' + message_of(error));
    }
}

void BoardView::search() {
    const QString start = search_->text().trimmed();
    if (is_record_ && !of_record_) {
        return;
    }
    if (start.isEmpty()) {
        model_->narrow_to(is_record_ ? std::optional(*of_record_) : std::nullopt);
        return show_count(false);
    }
    if (searcher_.running()) {
        return;
    }
    searcher_.start(
        [this, file = election_, listed = of_record_, typed = start.toStdString()](Progress& progress) {
            const auto [least, most] = tracking_range(typed);
            return
                [this,
                 matches =
                     listed
                         ? codes_between(*listed, least, most)
                         : BoardFile(file, BoardFile::Access::read, progress).find_ballots(least, most, most_matches)] {
                    model_->narrow_to(matches);
                    show_count(true);
                };
        },
        [this, start](const Action& outcome) {
            if (start != search_->text().trimmed()) {
                return search();
            }
            conclude(outcome);
        });
}

void BoardView::show_count(bool is_narrowed) {
    const auto rows = static_cast<std::size_t>(model_->rowCount({}));
    if (!is_narrowed) {
        count_->setText(rows == 0 ? tr("No ballot has been cast.")
                                  : tr("Ballots on the board: %1").arg(number_text(rows)));
    } else if (rows == 0) {
        count_->setText(tr("No ballot on the board has such a code."));
    } else {
        count_->setText((rows < most_matches ? tr("Matches: %1") : tr("The first %1 matches. Type more of the code."))
                            .arg(number_text(rows)));
    }
}

} // namespace ciphertally::gui
