#include "app/gui/voting/ballot_preview.hpp"

#include "app/election/voting/booth.hpp"
#include "app/gui/voting/ballot_form.hpp"
#include "app/gui/voting/booth_screens.hpp"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>

namespace ciphertally::gui {
namespace {

class BallotPreview : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BallotPreview)

public:
    BallotPreview(QWidget& parent, Definition definition) : QDialog(&parent), definition_(std::move(definition)) {
        setObjectName("ballot_preview");
        setWindowTitle(tr("Preview of the ballot"));
        setAttribute(Qt::WA_DeleteOnClose);
        QBoxLayout* heading = row({{label(shown(definition_.title), Look::title), 1}});
        if (!definition_.styles.empty()) {
            heading->addWidget(style_choice());
        }
        QWidget* about = folded("preview_about", tr("What voters read before they begin"),
                                scrolling(column({about_election(definition_), spring})));
        setLayout(
            column({heading,
                    about,
                    {stage_, 1},
                    row({{label(tr("This is only a preview. Nothing that you mark here is kept."), Look::quiet), 1},
                         button("close_preview", tr("Close"), [this] { accept(); })})}));
        about->setHidden(definition_.description.empty() && definition_.contact.empty() && !definition_.closes);
        layout()->setContentsMargins(20, 16, 20, 14);
        resize(820, 620);
        show_style(0);
    }

private:
    QWidget* style_choice() {
        auto* styles = named(new QComboBox, "preview_style", tr("Ballot style"));
        limit_width(*styles, 260);
        for (const Style& style : definition_.styles) {
            styles->addItem(shown(style.name));
        }
        connect(styles, &QComboBox::currentIndexChanged, this, [this](int style) { show_style(style); });
        return panel(form({{tr("Ballot style"), styles}}));
    }

    void show_style(std::size_t style) {
        const auto order_of = [this](std::size_t contest) { return showing_order(definition_.contests[contest]); };
        auto* ballot = new BallotForm(questions_of(definition_, style, order_of), Marks(definition_.contests.size()));
        stage_->present(ballot);
        ballot->turn_to(0);
    }

    Definition definition_;
    Stage* stage_ = new Stage;
};

} // namespace

void show_ballot_preview(QWidget& parent, const Definition& definition) {
    (new BallotPreview(parent, definition))->open();
}

} // namespace ciphertally::gui
