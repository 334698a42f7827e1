#include "app/gui/election/results_view.hpp"

#include "app/election/reports/reports.hpp"
#include "app/gui/charts/charts.hpp"
#include "app/gui/parts/table.hpp"
#include "app/gui/setup/pickers.hpp"

#include <QBuffer>
#include <QComboBox>
#include <QPdfWriter>
#include <QSplitter>
#include <QTextDocument>

#include <cmath>
#include <numeric>

namespace ciphertally::gui {
namespace {

constexpr std::size_t most_bars = 300;
constexpr qsizetype longest_outcome = 160;

/// Safe to call off the window's thread.
QByteArray results_pdf(const Results& results);
QString placing_text(Placing placing);

/// The options' indices, highest total first.
std::vector<std::size_t> ranking_of(const ContestResult& contest) {
    std::vector<std::size_t> order(contest.options.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return contest.options[i].total; });
    return order;
}

class ResultsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultsView)

public:
    ResultsView(Page& page, Results results, const Path& file, std::vector<std::uint64_t> plain_totals)
        : results_(std::move(results)), plain_totals_(std::move(plain_totals)) {
        QComboBox* contest = combo_box("result_contest", tr("Contest"));
        for (const ContestResult& one : results_.contests) {
            contest->addItem(shown(one.contest.name));
        }
        connect(contest, &QComboBox::currentIndexChanged, this, [this](int index) { show_contest(index); });
        auto* sides = new QSplitter;
        sides->addWidget(chart_);
        sides->addWidget(table_);
        sides->setHandleWidth(10);
        sides->setSizes({5400, 4600});
        table_->allow_sorting();
        QBoxLayout* words = column({outcome_, turnout_});
        words->setSpacing(2);
        setLayout(column({row({{contest, 1}, {words, 3}}), {sides, 1}, page.idle_only(panel(exports(page, file)))}));
        contest->setVisible(results_.contests.size() > 1);
        show_contest(0);
    }

    static QString turnout_of(const ContestResult& contest) {
        const QString turnout = tr("Turnout: %1.").arg(shown(contest.turnout.text()));
        return contest.blanks ? tr("%1 Blank: %2.").arg(turnout, number_text(*contest.blanks)) : turnout;
    }

private:
    QLayout* exports(Page& page, const Path& file) {
        const QString stem = file_stem(results_.title) + tr("-results");
        const QString title = tr("Export the results");
        QBoxLayout* buttons = row(
            {page.action_button("export_csv", tr("Export CSV…"),
                                [=, this, &page] { page.save_text(title, stem + ".csv", results_csv(results_)); }),
             page.action_button("export_json", tr("Export JSON…"),
                                [=, this, &page] { page.save_text(title, stem + ".json", results_json(results_)); }),
             page.action_button("export_pdf", tr("Export PDF…"), [=, this, &page] {
                 page.save_as(title, stem + ".pdf", [results = results_](const Path& target, Progress& /*progress*/) {
                     write_file(target, bytes_of(results_pdf(results).toStdString()), Overwrite::allow);
                 });
             })});
        if (BoardFile::recognises(file)) {
            buttons->addWidget(
                page.action_button("export_final_record", tr("Export the public record…"),
                                   [=, this, &page] { export_record_from(page, file, results_.title); }));
        }
        buttons->addStretch();
        return buttons;
    }

    void show_contest(int index) {
        const ContestResult& contest = results_.contests.at(index);
        std::size_t offset = 0;
        for (int i = 0; i < index; ++i) {
            offset += results_.contests[i].options.size();
        }
        const QString outcome = shown(contest.outcome());
        outcome_->setText(outcome.size() <= longest_outcome ? outcome : tr("The leading options are marked below."));
        turnout_->setText(turnout_of(contest));

        std::vector<Bar> bars;
        std::vector<Cells> rows;
        for (const std::size_t i : ranking_of(contest)) {
            const OptionResult& option = contest.options[i];
            const QString placing = placing_text(option.placing);
            if (bars.size() < most_bars) {
                bars.push_back({shown(option.name), static_cast<double>(option.total),
                                (number_text(option.total) + "  " + placing).trimmed(), placing.isEmpty()});
            }
            Cells& cells = rows.emplace_back(Cells{{shown(option.name)}, number_cell(option.total)});
            if (plain_totals_.empty()) {
                cells.push_back({placing});
            } else {
                const std::uint64_t plain = plain_totals_.at(offset + i);
                const Tone tone = plain == option.total ? Tone::good : Tone::bad;
                cells.push_back({number_text(plain) + ' ' + symbol_of(tone), static_cast<double>(plain), tone});
            }
        }
        const QString caption =
            bars.size() < rows.size()
                ? tr("%1: the %2 highest totals").arg(shown(contest.contest.name), number_text(most_bars))
                : tr("Totals: %1").arg(shown(contest.contest.name));
        chart_->show_bars(caption, std::move(bars), Scale::linear);
        table_->fill(plain_totals_.empty() ? QStringList{tr("Option"), tr("Total"), tr("Place")}
                                           : QStringList{tr("Option"), tr("Decrypted"), tr("Plain count")},
                     std::move(rows), 0);
    }

    Results results_;
    std::vector<std::uint64_t> plain_totals_;
    QLabel* outcome_ = label({}, Look::strong, "result_outcome");
    QLabel* turnout_ = label({}, Look::quiet, "result_turnout");
    Chart* chart_ = new Chart("result_chart", tr("Chart of the totals"));
    Table* table_ = new Table("result_table", tr("Totals"));
};

QString printed_row(const OptionResult& option, std::uint64_t most) {
    const auto length =
        static_cast<int>(std::lround(100.0 * static_cast<double>(option.total) / static_cast<double>(most)));
    const auto part = [](int percent, const char* colour) {
        return percent == 0 ? QString() : QString("<td width='%1%' bgcolor='%2'></td>").arg(percent).arg(colour);
    };
    const QString bar = "<table width='100%' cellspacing=0 cellpadding=0><tr>" + part(length, "#7fa9dc") +
                        part(100 - length, "#f3f4f6") + "</tr></table>";
    return QString("<tr><td width='50%'>%1</td><td width='14%' align=right>%2</td><td width='10%'>%3</td>"
                   "<td width='26%'>%4</td></tr>")
        .arg(shown(option.name).toHtmlEscaped(), number_text(option.total),
             placing_text(option.placing).toHtmlEscaped(), bar);
}

QString placing_text(Placing placing) {
    if (placing == Placing::none) {
        return {};
    }
    return placing == Placing::leads ? ResultsView::tr("Leads") : ResultsView::tr("Tied");
}

QByteArray results_pdf(const Results& results) {
    const auto element = [](const char* tag, const QString& text) {
        return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
    };
    QString html = element("h1", shown(results.title)) +
                   element("p", ResultsView::tr("Fingerprint: %1").arg(hash_text(results.fingerprint)));
    for (const ContestResult& contest : results.contests) {
        html += element("h2", shown(contest.contest.name)) +
                element("p", shown(contest.outcome()) + ' ' + ResultsView::turnout_of(contest)) +
                "<table width='100%' cellspacing=0 cellpadding=3>";
        const std::vector<std::size_t> order = ranking_of(contest);
        for (const std::size_t i : order) {
            html += printed_row(contest.options[i], std::max<std::uint64_t>(contest.options[order.front()].total, 1));
        }
        html += "</table>";
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setPageSize(QPageSize(QPageSize::A4));
        pdf.setPageMargins({});
        pdf.setTitle(shown(results.title));
        QTextDocument document;
        document.setDefaultFont(QFont("sans-serif", 9));
        document.setHtml(html);
        document.print(&pdf);
    }
    return buffer.data();
}

} // namespace

void export_record_from(Page& page, const Path& election, const std::string& title) {
    page.save_as(ResultsView::tr("Export the public record"), file_stem(title) + ".jsonl",
                 [election](const Path& record, Progress& progress) {
                     export_record(election, record, Overwrite::allow, progress);
                 });
}

QWidget* results_view(Page& page, Results results, const Path& election_or_record,
                      std::vector<std::uint64_t> plain_totals) {
    return new ResultsView(page, std::move(results), election_or_record, std::move(plain_totals));
}

} // namespace ciphertally::gui
