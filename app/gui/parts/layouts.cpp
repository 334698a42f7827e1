#include "app/gui/parts/layouts.hpp"

#include "app/gui/parts/text_size.hpp"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QVariant>
#include <algorithm>
#include <vector>

namespace ciphertally::gui {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<Item> items) {
    box->setContentsMargins({});
    box->setSpacing(10);
    for (const Item& item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items) {
    return filled(new QHBoxLayout, items);
}

QBoxLayout* column(std::initializer_list<Item> items) {
    return filled(new QVBoxLayout, items);
}

QFormLayout* form(std::initializer_list<std::pair<QString, QWidget*>> fields) {
    auto* made = new QFormLayout;
    made->setContentsMargins({});
    made->setHorizontalSpacing(12);
    made->setVerticalSpacing(7);
    made->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const auto& [caption, field] : fields) {
        auto* heading = new QLabel;
        heading->setTextFormat(Qt::PlainText);
        heading->setText(caption);
        if (qobject_cast<QLabel*>(field) != nullptr) {
            heading->setAlignment(Qt::AlignTop);
            static_cast<QLabel*>(field)->setAlignment(Qt::AlignTop);
        } else if (field->sizePolicy().expandingDirections().testFlag(Qt::Vertical)) {
            // A heading of fixed height would keep its row from growing.
            heading->setAlignment(Qt::AlignTop);
            heading->setContentsMargins(0, 4, 0, 0);
        } else {
            heading->setFixedHeight(std::min(field->sizeHint().height(), 2 * heading->fontMetrics().height()));
        }
        heading->setProperty("look", "quiet");
        made->addRow(heading, field);
    }
    return made;
}

QWidget* panel(QLayout* contents) {
    auto* made = new QWidget;
    made->setLayout(contents);
    return made;
}

QWidget* card(QLayout* contents) {
    auto* made = new QFrame;
    made->setProperty("look", "card");
    contents->setContentsMargins(16, 14, 16, 14);
    made->setLayout(contents);
    return made;
}

QWidget* scrolling(QLayout* contents) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    contents->setContentsMargins(0, 0, 6, 0); // Room before the scroll bar.
    QWidget* inside = panel(contents);
    inside->setProperty("look", "scrolled");
    area->setWidget(inside);
    return area;
}

QLayout* centred(QWidget* contents, int most) {
    limit_width(*contents, most);
    QBoxLayout* box = row({spring, {contents, 1000}, spring});
    box->setSpacing(0);
    return box;
}

QWidget* tab_of(QLayout* contents) {
    contents->setContentsMargins(0, 10, 0, 0);
    return panel(contents);
}

Stage::Stage() {
    setFocusPolicy(Qt::ClickFocus);
    setLayout(column({}));
}

void Stage::present(QWidget* contents) {
    std::vector<QWidget*> stops;
    for (QWidget* stop = contents->nextInFocusChain(); stop != contents; stop = stop->nextInFocusChain()) {
        if (stop->focusPolicy() != Qt::NoFocus && stop->focusProxy() == nullptr && stop->window() == contents) {
            stops.push_back(stop);
        }
    }
    if (contents_ != nullptr) {
        if (contents_->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        contents_->hide();
        contents_->deleteLater(); // One of its own buttons may be the caller.
    }
    contents_ = contents;
    layout()->addWidget(contents);
    // Qt would put the new controls last in the whole window's tab order.
    QWidget* before = this;
    for (QWidget* stop : stops) {
        setTabOrder(std::exchange(before, stop), stop);
    }
    contents->show();
}

} // namespace ciphertally::gui
