#include "app/gui/audit/faults_view.hpp"

#include "app/election/reports/fault_lists.hpp"
#include "app/gui/parts/table.hpp"
#include "app/gui/parts/text.hpp"

#include <QComboBox>

namespace ciphertally::gui {
namespace {

class FaultsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FaultsView)

public:
    FaultsView(const AuditReport& report, ShowEntry show) : show_(std::move(show)) {
        std::vector<Cells> rows;
        for (const CheckResult& result : report.checks) {
            for (const FaultGroup& group : result.faults) {
                groups_.push_back(group);
                rows.push_back(
                    {number_cell(static_cast<std::uint64_t>(result.check)), {places_of(group)}, {shown(group.cause)}});
            }
        }
        table_->fill({tr("Check"), tr("Where"), tr("Cause")}, std::move(rows), 2);
        QBoxLayout* lines = column({{table_, 1}, row({entry_, open_, spring})});
        if (const Messages unlisted = unlisted_faults(report); !unlisted.empty()) {
            lines->insertWidget(1, label(paragraphs(unlisted), Look::quiet, "unlisted"));
        }
        setLayout(lines);
        connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { offer_entries(); });
        connect(table_, &QTableView::activated, open_, &QPushButton::click);
        entry_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        table_->selectRow(0);
    }

private:
    static QString places_of(const FaultGroup& group) {
        if (group.entries.size() > 1) {
            return tr("%1 entries").arg(number_text(group.entries.size()));
        }
        return group.entries.empty() ? tr("The record") : tr("Entry %1").arg(group.entries.front());
    }

    [[nodiscard]] const FaultGroup& chosen() const { return groups_.at(std::max(table_->currentIndex().row(), 0)); }

    void offer_entries() {
        entry_->clear();
        for (const std::uint64_t entry : chosen().entries) {
            entry_->addItem(tr("Entry %1").arg(entry));
        }
        entry_->setEnabled(entry_->count() > 0);
        open_->setEnabled(entry_->count() > 0);
    }

    ShowEntry show_;
    std::vector<FaultGroup> groups_;
    Table* table_ = new Table("faults", tr("The faults, by cause"));
    QComboBox* entry_ = combo_box("fault_entry", tr("The entries with this fault"));
    QPushButton* open_ = button("open_fault", tr("Look inside this entry"),
                                [this] { show_(chosen().entries.at(entry_->currentIndex()), shown(chosen().cause)); });
};

} // namespace

QWidget* faults_view(const AuditReport& report, const ShowEntry& show) {
    return new FaultsView(report, show);
}

} // namespace ciphertally::gui
