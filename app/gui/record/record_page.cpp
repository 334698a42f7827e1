#include "app/gui/pages.hpp"
#include "app/gui/parts/text.hpp"
#include "app/gui/record/entry_rows.hpp"
#include "app/gui/record/entry_view.hpp"
#include "app/text/reasons/inspection.hpp"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTimer>

namespace ciphertally::gui {
namespace {

class RecordPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(RecordPage)

public:
    RecordPage(Shell& host, const Path& file, std::uint64_t entry, QString fault,
               std::shared_ptr<const TemporaryFolder> home)
        : Page(host, "record_page", tr("Entries of %1").arg(shown(file.filename().string()))), home_(std::move(home)),
          index_(std::make_shared<EntryIndex>(file)), first_entry_(entry), fault_(std::move(fault)) {
        set_up_list();
        QBoxLayout* left =
            column({row({{kind_, 1}, {number_, 1}, action_button("go_to_entry", tr("Go"), [this] { go(); })}),
                    row({{sought_, 1}, idle_only(action_button("find_entries", tr("Find"), [this] { search(); }))}),
                    {list_, 1},
                    count_});
        set_body(column({{row({{left, 2}, {view_, 3}}), 1}, label(shown(reason::only_decoded()), Look::quiet)}));
        connect(number_, &QLineEdit::returnPressed, findChild<QPushButton*>("go_to_entry"), &QPushButton::click);
        connect(sought_, &QLineEdit::returnPressed, findChild<QPushButton*>("find_entries"), &QPushButton::click);
        connect(sought_, &QLineEdit::textChanged, this, [this](const QString& text) {
            if (text.isEmpty() && is_narrowed_) {
                filter();
            }
        });
        list_entries();
    }

private:
    void set_up_list() {
        list_->setModel(rows_);
        set_up_table(*list_, "entries", tr("The record's entries"));
        list_->setWordWrap(false);
        list_->horizontalHeader()->resizeSection(0, fontMetrics().horizontalAdvance('0') * 10);
        list_->horizontalHeader()->resizeSection(1, fontMetrics().horizontalAdvance('0') * 12);
        list_->horizontalHeader()->setStretchLastSection(true);
        connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& current) {
                    if (current.isValid()) {
                        decode(rows_->position_at(current.row()));
                    }
                });
        kind_->addItem(tr("All kinds"));
        for (const std::string_view kind : entry_kinds()) {
            kind_->addItem(shown(kind));
        }
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { filter(); });
        sought_->setClearButtonEnabled(true);
    }

    /// The list grows while the index is built, and the first entry is shown as soon as that has reached it.
    void list_entries() {
        growth_->setInterval(250);
        connect(growth_, &QTimer::timeout, this, [this] { catch_up(); });
        growth_->start();
        const auto work = [this, index = index_, first = first_entry_](Progress& progress) {
            index->build(progress, [&](std::uint64_t position) {
                if (position == first) {
                    post([this, entry = index->inspect(first, progress)] { arrive_at(entry); });
                }
            });
            return [this, first] {
                is_listed_ = true;
                require_listed(first);
            };
        };
        run(tr("Listing the entries"), work, [this] {
            growth_->stop();
            catch_up();
        });
    }

    void arrive_at(const InspectedEntry& entry) {
        if (wanted_ == 0) { // Or else the user has gone elsewhere meanwhile.
            wanted_ = entry.position;
            present(entry);
            turn_to(entry.position);
        }
    }

    void require_listed(std::uint64_t position) const {
        if (position > 0 && position <= index_->size()) {
            return;
        }
        if (is_listed_) {
            reject(reason::no_such_entry(position, index_->size()));
        }
        complain(tr("That entry is not among those listed so far."));
    }

    void catch_up() {
        rows_->catch_up();
        show_count();
    }

    void show_count() {
        const QString rows = number_text(rows_->rowCount({}));
        const QString all = number_text(index_->size());
        const bool is_full = std::cmp_equal(rows_->rowCount({}), most_entries_found);
        const QString count =
            is_narrowed_ ? (is_full ? tr("The first %1 matches among %2 entries") : tr("Matches: %1 of %2 entries"))
                               .arg(rows, all)
            : kind_->currentIndex() > 0 ? tr("Of this kind: %1 of %2 entries").arg(rows, all)
                                        : tr("Entries: %1").arg(all);
        count_->setText(is_listed_ ? count : tr("%1 so far").arg(count));
    }

    void filter() {
        is_narrowed_ = false;
        kind_->currentIndex() == 0 ? rows_->show_all() : rows_->show_kind(kind_->currentIndex() - 1);
        select_row(rows_->row_of(wanted_).value_or(0));
    }

    void select_row(int row) {
        list_->selectRow(row);
        list_->scrollTo(list_->currentIndex(), QAbstractItemView::PositionAtCenter);
        show_count();
    }

    void turn_to(std::uint64_t position) {
        require_listed(position);
        rows_->catch_up();
        if (!rows_->row_of(position)) {
            show_kinds_as_all();
            is_narrowed_ = false;
            rows_->show_all();
        }
        select_row(rows_->row_of(position).value());
    }

    void show_kinds_as_all() {
        const QSignalBlocker silence(kind_);
        kind_->setCurrentIndex(0);
    }

    void go() {
        bool is_number = false;
        const std::uint64_t position = number_->text().remove(QRegularExpression("[\\s,]")).toULongLong(&is_number);
        if (!is_number) {
            complain(tr("Type the number of an entry."));
        }
        turn_to(position);
    }

    void search() {
        run(tr("Searching"), [this, index = index_, typed = sought_->text().toStdString()](Progress& progress) {
            return [this, found = find_entries(*index, typed, progress)] {
                show_kinds_as_all();
                is_narrowed_ = true;
                rows_->show_only(found);
                select_row(0);
            };
        });
    }

    /// Of the entries that are selected while one is being decoded, only the last is.
    void decode(std::uint64_t position) {
        if (std::exchange(wanted_, position) != position && !decoder_.running()) {
            decode_wanted();
        }
    }

    void decode_wanted() {
        decoder_.start(
            [this, index = index_, position = wanted_](Progress& progress) {
                return [this, entry = index->inspect(position, progress)] { present(entry); };
            },
            [this, position = wanted_](const Action& outcome) {
                position == wanted_ ? attempt(outcome) : decode_wanted();
            });
    }

    void present(const InspectedEntry& entry) {
        view_->present(entry, entry.position == first_entry_ ? fault_ : QString());
    }

    std::shared_ptr<const TemporaryFolder> home_;
    std::shared_ptr<EntryIndex> index_;
    std::uint64_t first_entry_;
    QString fault_;
    std::uint64_t wanted_ = 0;
    bool is_listed_ = false;   ///< To the end.
    bool is_narrowed_ = false; ///< By a search.
    EntryRows* rows_ = new EntryRows(index_, this);
    QComboBox* kind_ = named(new QComboBox, "entry_kind", tr("Kind of entry"));
    QLineEdit* number_ = line_edit("entry_number", tr("The entry to go to"), tr("Entry number"));
    QLineEdit* sought_ =
        line_edit("entry_search", tr("Tracking code or credential"), tr("Tracking code or credential, or its start"));
    QTableView* list_ = new QTableView;
    QLabel* count_ = label({}, Look::quiet, "entry_count");
    EntryView* view_ = new EntryView;
    QTimer* growth_ = new QTimer(this);
    Task decoder_;
};

} // namespace

Page* record_page(Shell& shell, const Path& election_or_record, std::uint64_t entry, const QString& fault,
                  std::shared_ptr<const TemporaryFolder> home) {
    return new RecordPage(shell, election_or_record, std::max<std::uint64_t>(entry, 1), fault, std::move(home));
}

} // namespace ciphertally::gui
