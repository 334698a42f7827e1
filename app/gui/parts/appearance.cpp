#include "app/gui/parts/appearance.hpp"

#include <QApplication>
#include <QIcon>
#include <QPainter>
#include <QPalette>

#include <array>

namespace ciphertally::gui {
namespace {

bool is_dark(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::WindowText).lightness() > 128;
}

QPalette palette_for(bool dark) {
    const QColor window = dark ? 0x22252a : 0xf3f4f6;
    const QColor base = dark ? 0x2c3036 : 0xffffff;
    const QColor text = dark ? 0xe7e9ec : 0x1c2128;
    QPalette palette(dark ? QColor(0x3a3f47) : QColor(0xf6f7f9), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.45F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blend(text, base, 0.035F));
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.55F));
    palette.setColor(QPalette::Highlight, dark ? 0x2f6fbd : 0x1f62b3);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QString style_sheet(const QPalette& palette) {
    QString sheet = R"(
        QLabel[look="quiet"] { color: @quiet; }
        QFrame[look="card"] { background: @base; border: 1px solid @line; border-radius: 6px; }
        QScrollArea, QScrollArea > QWidget > QWidget[look="scrolled"] { background: transparent; }
        QPushButton { padding: 6px 14px; border: 1px solid @edge; border-radius: 4px; background: @button; }
        QPushButton:hover, QPushButton:pressed { background: @line; }
        QPushButton:focus { border: 2px solid @note; padding: 5px 13px; outline: none; }
        QPushButton:disabled { color: @faint; border-color: @line; }
        QPushButton[look="primary"] { background: @accent; color: white; border-color: @accent; font-weight: bold; }
        QPushButton[look="primary"]:hover { background: @pressed; }
        QPushButton[look="primary"]:focus { border-color: @text; }
        QPushButton[look="primary"]:disabled { background: @line; color: @faint; border-color: @line; }
        QPushButton[look="link"] { background: transparent; border-color: transparent; color: @note;
                                   text-align: left; padding: 4px 2px; }
        QPushButton[look="link"]:hover { text-decoration: underline; }
        QPushButton[look="link"]:focus { border-color: @note; padding: 3px 1px; }
        QPushButton[look="link"]:disabled { color: @faint; }
        QPushButton[look="score"]:checked { background: @accent; color: white; }
        QPushButton[look="tile"] { background: @base; border-color: @line; border-radius: 6px; }
        QPushButton[look="tile"]:hover, QPushButton[look="tile"]:focus { border-color: @note; }
        QLabel[step] { padding: 4px 0 6px; border: 0 solid @line; border-bottom-width: 3px; color: @quiet; }
        QLabel[step="done"] { border-color: @good; color: @text; }
        QLabel[step="current"] { border-color: @note; color: @text; font-weight: bold; }
        QTabWidget::pane { border: 0; border-top: 1px solid @line; top: -1px; }
        QTabBar::tab { padding: 7px 12px; color: @quiet; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: @text; border-color: @note; }
        QTabBar::tab:hover, QTabBar::tab:selected:focus { background: @line; }
        QToolButton#close_tab { border: 0; border-radius: 3px; color: @quiet; }
        QToolButton#close_tab:hover { background: @edge; }
        QLineEdit[look="field"], QPlainTextEdit, QListWidget, QTableView, QScrollArea[look="chart"] {
            background: @base; border: 1px solid @edge; border-radius: 3px; }
        QLineEdit[look="field"]:focus, QPlainTextEdit:focus, QListWidget:focus, QTableView:focus,
        QScrollArea[look="chart"]:focus { border-color: @note; }
        QLineEdit[look="field"]:disabled { background: transparent; border-color: @line; }
        QHeaderView { background: @base; }
        QHeaderView::section { background: @base; color: @quiet; border: 0; border-bottom: 1px solid @line;
                               padding: 4px 6px; }
        QTableView::item { border: 0; padding: 2px 3px; }
        QTableView::item:selected { background: @chosen; color: @text; }
        QCheckBox[look="ballot"]::indicator { width: 20px; height: 20px; }
    )";
    const QColor text = palette.color(QPalette::WindowText);
    const QColor base = palette.color(QPalette::Base);
    for (const Tone tone : {Tone::note, Tone::good, Tone::warning, Tone::bad}) {
        const QColor ink = colour_of(tone, palette);
        sheet += QString("QFrame[tone='%1'] { background: %2; border: 1px solid %3; border-radius: 6px; }"
                         "QFrame[tone='%1'] > QLabel#symbol { color: %4; }")
                     .arg(QString::number(static_cast<int>(tone)), blend(ink, base, 0.11F).name(),
                          blend(ink, base, 0.55F).name(), ink.name());
    }
    const std::initializer_list<std::pair<const char*, QColor>> colours = {
        {"@text", text},
        {"@base", base},
        {"@button", palette.color(QPalette::Button)},
        {"@quiet", blend(text, base, 0.7F)},
        {"@faint", blend(text, base, 0.45F)},
        {"@edge", blend(text, base, 0.3F)},
        {"@line", blend(text, base, 0.15F)},
        {"@chosen", blend(colour_of(Tone::note, palette), base, 0.25F)},
        {"@accent", palette.color(QPalette::Highlight)},
        {"@pressed", palette.color(QPalette::Highlight).darker(115)},
        {"@note", colour_of(Tone::note, palette)},
        {"@good", colour_of(Tone::good, palette)}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    // Fusion outlines these in a darker shade of the window, which vanishes on a dark one.
    if (is_dark(palette)) {
        sheet += QString("QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked,"
                         "QAbstractItemView::indicator:unchecked { border: 1px solid %1; width: 12px; height: 12px; }"
                         "QRadioButton::indicator:unchecked { border-radius: 7px; }"
                         "QCheckBox[look='ballot']::indicator:unchecked { width: 18px; height: 18px; }"
                         "QCheckBox::indicator:unchecked:focus { border-color: %2; background: %3; }")
                     .arg(blend(text, base, 0.6F).name(), colour_of(Tone::note, palette).name(),
                          palette.color(QPalette::Highlight).name());
    }
    return sheet;
}

} // namespace

void apply_theme(Theme theme) {
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(QPalette());
    const QPalette palette =
        palette_for(theme == Theme::system ? is_dark(QApplication::palette()) : theme == Theme::dark);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(style_sheet(palette));
}

QColor colour_of(Tone tone, const QPalette& palette) {
    constexpr std::array<QRgb, 5> on_light = {0x1c2128, 0x1f62b3, 0x19753a, 0x8f5c00, 0xbd2430};
    constexpr std::array<QRgb, 5> on_dark = {0xe7e9ec, 0x7db4f5, 0x6fd08c, 0xe8b84f, 0xff8a8a};
    return (is_dark(palette) ? on_dark : on_light).at(static_cast<std::size_t>(tone));
}

QString symbol_of(Tone tone) {
    return std::array{"", "ℹ", "✓", "⚠", "✗"}.at(static_cast<std::size_t>(tone));
}

QColor blend(const QColor& ink, const QColor& paper, float share) {
    return QColor::fromRgbF(paper.redF() + share * (ink.redF() - paper.redF()),
                            paper.greenF() + share * (ink.greenF() - paper.greenF()),
                            paper.blueF() + share * (ink.blueF() - paper.blueF()));
}

QIcon application_icon() {
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    const QColor blue(0x1f62b3);
    const auto box = [&](const QRectF& place, double radius, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(place, radius, radius);
    };
    box({2, 2, 60, 60}, 13, blue);
    box({21, 10, 22, 24}, 2, Qt::white);
    box({12, 31, 40, 23}, 3, 0xbcd8f7);
    box({28.5, 36.5, 7, 7}, 3.5, blue);
    box({30.5, 41, 3, 8}, 1, blue);
    painter.setPen(QPen(blue, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{26, 21}, {30.5, 25.5}, {38, 16}}));
    painter.end();
    return picture;
}

} // namespace ciphertally::gui
