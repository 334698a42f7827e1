#include "app/gui/election/results_view.hpp"

#include "app/election/reports/reports.hpp"
#include "app/election/reports/result_blocks.hpp"
#include "app/gui/documents/blocks_view.hpp"
#include "app/gui/election/publications.hpp"
#include "app/gui/parts/text.hpp"
#include "app/text/numbers.hpp"

#include <QComboBox>
#include <map>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_contests_at_once = 20;

class ResultsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultsView)

public:
    ResultsView(Page& page, Results results, const Path& file, std::vector<std::uint64_t> plain_totals)
        : results_(std::move(results)), plain_totals_(std::move(plain_totals)) {
        const std::size_t count = results_.contests.size();
        const bool offers_all = count > 1 && count <= most_contests_at_once;
        QComboBox* contest = combo_box("result_contest", tr("Contest"));
        if (offers_all) {
            contest->addItem(tr("All %1 contests").arg(count));
        }
        for (const ContestResult& one : results_.contests) {
            contest->addItem(shown(one.contest.name));
        }
        const auto show_choice = [=, this](int index) {
            offers_all&& index == 0 ? show_contests(0, count) : show_contests(index - (offers_all ? 1 : 0), 1);
        };
        connect(contest, &QComboBox::currentIndexChanged, this, show_choice);
        setLayout(column({{stage_, 1}, row({contest, page.idle_only(panel(exports(page, file)))})}));
        contest->setVisible(count > 1);
        show_choice(0);
    }

private:
    QLayout* exports(Page& page, const Path& file) {
        const std::string& title = results_.title;
        const QString stem = file_stem(title) + tr("-results");
        QBoxLayout* buttons =
            row({spring,
                 page.action_button(
                     "export_pdf", tr("Minutes (PDF)…"), [=, &page] { save_minutes(page, file, title, ".pdf"); },
                     Emphasis::primary),
                 page.action_button("export_html", tr("As a web page…"),
                                    [=, &page] { save_minutes(page, file, title, ".html"); }),
                 page.action_button("export_codes", tr("Tracking codes…"),
                                    [=, &page] { save_tracking_codes(page, file, title); }),
                 page.action_button("export_csv", tr("CSV…"),
                                    [=, this, &page] {
                                        page.save_text(tr("Export the results"), stem + ".csv", results_csv(results_));
                                    }),
                 page.action_button("export_json", tr("JSON…"), [=, this, &page] {
                     page.save_text(tr("Export the results"), stem + ".json", results_json(results_));
                 })});
        if (BoardFile::recognises(file)) {
            buttons->addWidget(page.action_button("export_final_record", tr("Public record…"),
                                                  [=, &page] { export_record_from(page, file, title); }));
        }
        return buttons;
    }

    /// Adds a column to the contest's first table, which has a row for each option.
    void compare_with_plain_count(doc::Blocks& blocks, std::size_t contest) const {
        std::size_t next = 0;
        for (std::size_t i = 0; i < contest; ++i) {
            next += results_.contests[i].options.size();
        }
        std::map<std::string, doc::Cell> counts;
        for (const OptionResult& option : results_.contests[contest].options) {
            const std::uint64_t plain = plain_totals_.at(next++);
            counts[option.name] = {with_commas(plain) + (plain == option.total ? " ✓" : " ✗"), doc::Cell::Kind::number,
                                   false, plain == option.total ? doc::Ink::plain : doc::Ink::bad};
        }
        auto& table = std::get<doc::Table>(*std::ranges::find_if(
            blocks, [](const doc::Block& block) { return std::holds_alternative<doc::Table>(block); }));
        table.headings.insert(table.headings.begin() + 2, {tr("Plain count").toStdString(), doc::Cell::Kind::number});
        for (doc::Row& cells : table.rows) {
            const doc::Cell count = std::exchange(counts[cells.front().text], {});
            cells.insert(cells.begin() + 2, count);
        }
    }

    void show_contests(std::size_t first, std::size_t count) {
        QBoxLayout* cards = column({});
        for (std::size_t i = first; i < first + count; ++i) {
            doc::Blocks blocks = contest_blocks(results_.contests[i], results_.turnout);
            if (!plain_totals_.empty()) {
                compare_with_plain_count(blocks, i);
            }
            cards->addWidget(card(blocks_view(blocks, i == first ? "result" : "result_" + std::to_string(i))));
        }
        cards->addStretch();
        stage_->present(scrolling(cards));
    }

    Results results_;
    std::vector<std::uint64_t> plain_totals_;
    Stage* stage_ = new Stage;
};

} // namespace

QWidget* results_view(Page& page, Results results, const Path& election_or_record,
                      std::vector<std::uint64_t> plain_totals) {
    return new ResultsView(page, std::move(results), election_or_record, std::move(plain_totals));
}

} // namespace ciphertally::gui
