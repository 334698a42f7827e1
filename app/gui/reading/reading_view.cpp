#include "app/gui/reading/reading_view.hpp"

#include "app/gui/reading/role_table.hpp"
#include "app/import/tables/origin.hpp"
#include "app/text/reasons/rolls.hpp"

#include <QComboBox>
#include <array>
#include <set>

namespace ciphertally::gui {
namespace {

constexpr auto code_pages = std::to_array<std::pair<const char*, const char*>>({
    {"UTF-8", QT_TRANSLATE_NOOP("ReadingView", "Unicode")},
    {"windows-1252", QT_TRANSLATE_NOOP("ReadingView", "Western European")},
    {"macintosh", QT_TRANSLATE_NOOP("ReadingView", "Western, old Mac")},
    {"cp850", QT_TRANSLATE_NOOP("ReadingView", "Western, DOS")},
    {"windows-1250", QT_TRANSLATE_NOOP("ReadingView", "Central European")},
    {"iso-8859-2", QT_TRANSLATE_NOOP("ReadingView", "Central European")},
    {"windows-1257", QT_TRANSLATE_NOOP("ReadingView", "Baltic")},
    {"windows-1251", QT_TRANSLATE_NOOP("ReadingView", "Cyrillic")},
    {"koi8-r", QT_TRANSLATE_NOOP("ReadingView", "Cyrillic")},
    {"windows-1253", QT_TRANSLATE_NOOP("ReadingView", "Greek")},
    {"windows-1254", QT_TRANSLATE_NOOP("ReadingView", "Turkish")},
    {"windows-1255", QT_TRANSLATE_NOOP("ReadingView", "Hebrew")},
    {"windows-1256", QT_TRANSLATE_NOOP("ReadingView", "Arabic")},
    {"windows-1258", QT_TRANSLATE_NOOP("ReadingView", "Vietnamese")},
    {"cp874", QT_TRANSLATE_NOOP("ReadingView", "Thai")},
    {"cp932", QT_TRANSLATE_NOOP("ReadingView", "Japanese")},
    {"cp949", QT_TRANSLATE_NOOP("ReadingView", "Korean")},
    {"gb18030", QT_TRANSLATE_NOOP("ReadingView", "Simplified Chinese")},
    {"big5", QT_TRANSLATE_NOOP("ReadingView", "Traditional Chinese")},
});

QWidget* captioned(const QString& caption, QComboBox* box) {
    return panel(row({label(caption, Look::quiet), box}));
}

std::string chosen_text(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

void select_text(QComboBox& box, const std::string& text) {
    box.setCurrentIndex(box.findData(QString::fromStdString(text)));
}

} // namespace

ReadingView::ReadingView(Page& page, std::function<Reader()> prepare, Action finally)
    : page_(page), prepare_(std::move(prepare)), finally_(std::move(finally)),
      sheet_(combo_box("reading_sheet", tr("Sheet"))), encoding_(combo_box("reading_encoding", tr("Encoding"))),
      contest_(combo_box("reading_contest", tr("Contests to count"))), table_(new RoleTable) {
    setObjectName("reading");
    encoding_->addItem(tr("Automatic"), QString());
    for (const auto& [name, scripts] : code_pages) {
        encoding_->addItem(QString("%1 (%2)").arg(tr(scripts), name), name);
    }
    for (QComboBox* box : {sheet_, encoding_, contest_}) {
        box->setMinimumContentsLength(box == encoding_ ? 22 : 14);
    }
    setLayout(column({row({{format_, 1},
                           captioned(tr("Sheet"), sheet_),
                           captioned(tr("Encoding"), encoding_),
                           captioned(tr("Contests"), contest_)}),
                      {scrolling(column({notices_, {table_, 1000}, spring})), 1}}));

    connect(sheet_, &QComboBox::activated, this,
            [this] { choose([this](ReadingChoices& choices) { choices = {.sheet = chosen_text(*sheet_)}; }); });
    connect(encoding_, &QComboBox::activated, this,
            [this] { choose([this](ReadingChoices& choices) { choices = {.encoding = chosen_text(*encoding_)}; }); });
    connect(contest_, &QComboBox::activated, this,
            [this] { choose([this](ReadingChoices& choices) { choices.contest = chosen_text(*contest_); }); });
    table_->on_choice = [this](std::size_t column, Role role) { choose_role(column, role); };
    hide();
}

void ReadingView::open(const Path& file) {
    if (page_.is_busy()) {
        complain(tr("This page is still at work. Wait for it, or press Cancel."));
    }
    file_ = file;
    hide();
    table_->hide();
    read({});
}

void ReadingView::read(ReadingChoices choices) {
    choices_ = std::move(choices);
    page_.tell(Tone::plain, {});
    const auto work = [this, reader = prepare_(), file = file_, chosen = choices_](Progress& progress) -> Action {
        try {
            return [this, outcome = reader(file, chosen, progress)] {
                present(outcome.reading);
                if (outcome.then) {
                    outcome.then();
                }
            };
        } catch (const Error& error) {
            progress.check();
            return [this, cause = message_of(error), sheets = input::sheets_to_try({file, progress})] {
                present_failure(cause, sheets);
            };
        }
    };
    page_.run(tr("Reading the file"), work, finally_);
}

void ReadingView::present(const Reading& reading) {
    columns_ = reading.columns;
    format_->setText(tr("Read as %1").arg(shown(reading.format)));
    offer_sources(reading);
    offer_contests(reading);
    QBoxLayout* notices = column({});
    for (std::size_t i = 0; i < reading.doubts.size(); ++i) {
        notices->addWidget(doubt_notice(reading.doubts[i], i + 1));
    }
    show_notices(notices);
    table_->fill(reading);
    table_->setVisible(!reading.columns.empty());
}

/// The controls stay, since another choice may mend it.
void ReadingView::present_failure(const QString& cause, const std::vector<std::string>& sheets) {
    format_->setText(tr("Not read"));
    offer_sources({.sheet = choices_.sheet, .other_sheets = sheets});
    contest_->parentWidget()->setVisible(!choices_.contest.empty());
    table_->setVisible(!table_->isHidden() && !choices_.columns.empty());
    show_notices(column({new Notice("reading_failure", Tone::bad, cause)}));
}

void ReadingView::offer_sources(const Reading& reading) {
    std::vector<std::string> sheets = reading.other_sheets;
    if (!reading.sheet.empty() && std::ranges::count(sheets, reading.sheet) == 0) {
        sheets.insert(sheets.begin(), reading.sheet);
    }
    sheet_->clear();
    for (const std::string& name : sheets) {
        sheet_->addItem(shown(name), QString::fromStdString(name));
    }
    select_text(*sheet_, reading.sheet);
    const bool is_found = choices_.encoding.empty() && !reading.encoding.empty();
    encoding_->setItemText(
        0, !is_found
               ? tr("Automatic")
               : (reading.encoding_assumed ? tr("%1, assumed") : tr("%1, detected")).arg(shown(reading.encoding)));
    select_text(*encoding_, choices_.encoding);
    sheet_->parentWidget()->setVisible(!sheets.empty());
    encoding_->parentWidget()->setVisible(sheets.empty());
}

/// Once one is chosen, the reading no longer shows the others, so the list stays as it was.
void ReadingView::offer_contests(const Reading& reading) {
    if (choices_.contest.empty()) {
        contest_->clear();
        contest_->addItem(tr("All contests"), QString());
        std::set<std::string> listed{""};
        for (const ColumnReading& column : reading.columns) {
            if (listed.insert(column.contest).second) {
                contest_->addItem(shown(column.contest), QString::fromStdString(column.contest));
            }
        }
    }
    contest_->parentWidget()->setVisible(contest_->count() > 2);
}

QWidget* ReadingView::doubt_notice(const Doubt& doubt, std::size_t number) {
    const std::string name = "doubt_" + std::to_string(number);
    auto* notice = new Notice(name.c_str(), Tone::warning, shown(doubt.message));
    const auto offer = [&](const char* ending, const QString& text, const std::vector<ColumnChoice>& more) {
        notice->layout()->addWidget(button((name + ending).c_str(), text, [this, more] {
            choose([&](ReadingChoices& choices) {
                choices.columns.insert(choices.columns.end(), more.begin(), more.end());
            });
        }));
    };
    if (!doubt.other_reading.empty()) {
        offer("_other",
              doubt.other_reading[0].role == Role::weight ? tr("Use as weights") : tr("Use the other reading"),
              doubt.other_reading);
    }
    if (doubt.message.is(reason::may_hold_weights) || doubt.message.is(reason::unused_numbers)) {
        offer("_ignore", tr("Leave it out"), {{doubt.other_reading.at(0).column, Role::ignore}});
    }
    return notice;
}

void ReadingView::show_notices(QLayout* notices) {
    notices_->present(notices);
    notices_->setVisible(notices->count() > 0);
    show();
}

void ReadingView::choose(const std::function<void(ReadingChoices&)>& change) {
    ReadingChoices choices = choices_;
    change(choices);
    page_.attempt([&] { read(std::move(choices)); });
}

void ReadingView::choose_role(std::size_t column, Role role) {
    choose([&](ReadingChoices& choices) {
        // Chosen names would replace those that the headings give, so those are chosen too.
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (i == column || (role == Role::name && columns_[i].role == role)) {
                choices.columns.push_back(choice_for(i, i, role));
            }
        }
        choices.no_weights = choices.no_weights && role != Role::weight;
    });
}

} // namespace ciphertally::gui
