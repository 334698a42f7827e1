#include "app/gui/pages.hpp"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace ciphertally::gui {
namespace {

/// The guides of the folder `docs`, which are built into the program.
class ManualPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ManualPage)

public:
    ManualPage(Shell& host, const QString& guide) : Page(host, "manual_page", tr("Manual")) {
        QPushButton* back = action_button("manual_back", tr("Back"), [this] { browser_->backward(); });
        back->setEnabled(false);
        browser_->setOpenLinks(false);
        browser_->setTabChangesFocus(true);
        connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        connect(browser_, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { follow(browser_->source().resolved(link)); });
        connect(browser_, &QTextBrowser::sourceChanged, this, [this] { set_out(); });
        set_body(column({row({back, spring}), {centred(browser_, 1100), 1}}));
        follow(QUrl("qrc:/docs/" + guide));
    }

private:
    void follow(const QUrl& link) {
        if (link.scheme() != "qrc" || !QFile::exists(':' + link.path())) {
            return tell(Tone::note, tr("That link leads outside the manual, to %1")
                                        .arg(link.scheme() == "qrc" ? link.path().mid(1) : link.toString()));
        }
        tell(Tone::plain, {});
        browser_->setSource(link.adjusted(QUrl::RemoveFragment), QTextDocument::MarkdownResource);
        turn_to(link.fragment());
    }

    /// Qt gives a heading no anchor, so it is found by its words.
    void turn_to(const QString& section) {
        static const QRegularExpression punctuation(R"([^\w -])");
        const QTextDocument& text = *browser_->document();
        for (QTextBlock block = text.begin(); block.isValid() && !section.isEmpty(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == section) {
                const double top = text.documentLayout()->blockBoundingRect(block).top();
                return browser_->verticalScrollBar()->setValue(static_cast<int>(top));
            }
        }
    }

    /// Markdown's own layout is cramped, and its pictures are as wide as a whole window.
    void set_out() {
        constexpr int picture_width = 900;
        QTextDocument& text = *browser_->document();
        text.setDocumentMargin(24);
        for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                cursor.setBlockFormat(format);
            }
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextImageFormat picture = cursor.charFormat().toImageFormat();
                picture.isValid() && block.length() > 1) {
                const QImage whole(":/docs/" + picture.name());
                picture.setName("smaller:" + picture.name());
                text.addResource(QTextDocument::ImageResource, picture.name(),
                                 whole.scaledToWidth(std::min(picture_width, whole.width()), Qt::SmoothTransformation));
                cursor.setCharFormat(picture);
            }
        }
    }

    QTextBrowser* browser_ = named(new QTextBrowser, "manual", tr("The manual"));
};

} // namespace

Page* manual_page(Shell& shell, const QString& guide) {
    return new ManualPage(shell, guide);
}

} // namespace ciphertally::gui
