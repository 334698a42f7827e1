#include "app/gui/election/board_view.hpp"

#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/replay.hpp"
#include "app/gui/parts/table.hpp"

#include <QHeaderView>
#include <QLineEdit>
#include <QTimer>

#include <map>

namespace ciphertally::gui {
namespace {

constexpr std::size_t page_rows = 256;
constexpr std::size_t most_pages = 32;
constexpr std::size_t most_matches = 1000;

std::vector<BallotRow> codes_between(std::span<const BallotRow> ballots, const TrackingCode& least,
                                     const TrackingCode& most) {
    std::vector<BallotRow> matches;
    std::ranges::copy_if(ballots, std::back_inserter(matches), [&](const BallotRow& ballot) {
        return matches.size() < most_matches && ballot.code >= least && ballot.code <= most;
    });
    return matches;
}

/// The window's thread waits for no lock: it asks again a moment later.
struct Impatience final : Progress {
    [[nodiscard]] bool cancelled() const override { return true; }
};

} // namespace

class BoardView::Model : public QAbstractTableModel {
public:
    Model(Path election, QObject* parent) : QAbstractTableModel(parent), election_(std::move(election)) {
        retry_->setSingleShot(true);
        retry_->setInterval(300);
        connect(retry_, &QTimer::timeout, this, [this] {
            pages_.clear();
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        });
    }

    void catch_up(std::uint64_t ballots, bool is_tallied) {
        pages_.clear(); // A new ballot may have replaced any other.
        is_tallied_ = is_tallied;
        const bool grows = !matches_ && ballots > ballots_;
        if (grows) {
            beginInsertRows({}, static_cast<int>(ballots_), static_cast<int>(ballots) - 1);
        }
        ballots_ = std::max(ballots_, ballots);
        if (grows) {
            endInsertRows();
        }
    }

    /// Without matches, shows every ballot.
    void narrow_to(std::optional<std::vector<BallotRow>> matches) {
        if (matches || matches_) {
            beginResetModel();
            matches_ = std::move(matches);
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(matches_ ? matches_->size() : ballots_);
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 4; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{BoardView::tr("Ballot"), BoardView::tr("Tracking code"), BoardView::tr("Entry"),
                           BoardView::tr("Status")}
            .value(section);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::FontRole && index.column() == 1) {
            return code_font();
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        const BallotRow* ballot = ballot_at(index.row());
        if (ballot == nullptr) {
            return retry_->isActive() ? QString("…") : BoardView::tr("unreadable");
        }
        switch (index.column()) {
        case 0:
            return number_text(ballot->number);
        case 1:
            return shown(tracking_text(ballot->code));
        case 2:
            return number_text(ballot->position);
        default:
            if (ballot->replaced) {
                return BoardView::tr("Replaced by the voter's later ballot");
            }
            return is_tallied_ ? BoardView::tr("Counted") : BoardView::tr("In the box");
        }
    }

private:
    [[nodiscard]] const BallotRow* ballot_at(std::size_t index) const {
        if (matches_) {
            return &matches_->at(index);
        }
        const std::size_t page = index / page_rows;
        if (!pages_.contains(page)) {
            if (pages_.size() >= most_pages) {
                pages_.clear();
            }
            try {
                Impatience impatience;
                pages_[page] =
                    BoardFile(election_, BoardFile::Access::read, impatience).ballots(page * page_rows + 1, page_rows);
            } catch (const Error& error) {
                pages_[page].clear();
                if (error.code() == ErrorCode::cancelled) {
                    retry_->start();
                }
            }
        }
        return index % page_rows < pages_[page].size() ? &pages_[page][index % page_rows] : nullptr;
    }

    Path election_;
    QTimer* retry_ = new QTimer(this);
    std::uint64_t ballots_ = 0;
    bool is_tallied_ = false;
    std::optional<std::vector<BallotRow>> matches_;
    mutable std::map<std::size_t, std::vector<BallotRow>> pages_;
};

BoardView::BoardView(const Path& election_or_record, bool is_record)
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
    setLayout(column({row({{search_, 1}, {count_, 1}}), {view, 1}}));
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
