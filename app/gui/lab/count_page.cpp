#include "app/gui/lab/count_steps.hpp"
#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/lab/lectern.hpp"
#include "app/gui/parts/text_size.hpp"

#include <QComboBox>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

namespace ciphertally::gui {
namespace {

class CountPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CountPage)

public:
    CountPage(Shell& host, Path file, std::shared_ptr<const TemporaryFolder> home, lab::MadeUpMarks made_up)
        : Page(host, "count_page", tr("How was this counted?")), file_(std::move(file)), home_(std::move(home)),
          made_up_(std::move(made_up)) {
        add_step(packing_, tr("1. Pack the marks"));
        add_step(encryption_, tr("2. Encrypt"));
        add_step(product_, tr("3. Multiply"));
        add_step(decryption_, tr("4. Decrypt once"));
        add_step(digits_, tr("5. Read the digits"));
        scale_font(*steps_->tabBar(), 1.4);
        // A presenter's remote control sends these keys.
        new QShortcut(Qt::Key_PageUp, this, back_, [this] { back_->click(); });
        new QShortcut(Qt::Key_PageDown, this, next_, [this] { next_->click(); });
        connect(steps_, &QTabWidget::currentChanged, this, [this] { offer_moves(); });
        connect(parts_, &QComboBox::activated, this, [this](int part) {
            parts_->setCurrentIndex(static_cast<int>(walk_->part())); // Until the other is on show.
            attempt([&] { walk_through(part); });
        });
        QPushButton* tamper = action_button("tamper_from_count", tr("Tamper with a copy"),
                                            [this] { shell().add(tamper_page(shell(), file_, home_)); });
        set_body(column({row({{title_, 1}, idle_only(parts_), tamper, back_, next_}), {steps_, 1}}));
        parts_->hide();
        offer_moves();
        walk_through(0);
    }

private:
    void add_step(Stage* stage, const QString& name) {
        stage->layout()->setContentsMargins(0, 12, 0, 0);
        steps_->addTab(stage, name);
    }

    void offer_moves() {
        back_->setEnabled(steps_->currentIndex() > 0);
        next_->setEnabled(steps_->currentIndex() + 1 < steps_->count());
    }

    /// The ballots come last, so that a large board holds up only its own step.
    void walk_through(std::size_t part) {
        run(tr("Reading the board"), [this, part, file = file_, home = home_, made_up = made_up_](Progress& progress) {
            const auto walk = std::make_shared<const lab::CountWalk>(file, part, made_up, progress);
            return [this, walk, twins = walk->twins(0, progress)] {
                walk_ = walk;
                turn_ = 0;
                show_parts();
                show_vote(twins);
                decryption_->present(scrolling(decryption_step(*walk)));
                digits_->present(digits_step(*walk));
                multiply();
            };
        });
    }

    void show_parts() {
        const Plan& plan = *walk_->state().plan;
        const std::size_t parts = plan.layout().limits().size();
        title_->setText(shown(plan.definition().title));
        parts_->clear();
        for (std::size_t part = 1; part <= parts; ++part) {
            parts_->addItem(tr("Ciphertext %1 of %2").arg(part).arg(parts));
        }
        parts_->setCurrentIndex(static_cast<int>(walk_->part()));
        parts_->setMinimumContentsLength(18);
        parts_->setToolTip(tr("The totals do not fit one ciphertext. Each is counted in the same way."));
        parts_->setVisible(parts > 1);
    }

    void show_vote(const lab::Twins& twins) {
        const auto another = [this] {
            return idle_only(action_button("another_vote", tr("Another vote"), [this] { make_up_another(); }));
        };
        packing_->present(packing_step(*walk_, twins, another()));
        encryption_->present(
            scrolling(encryption_step(*walk_, twins, twins.ciphertexts.empty() ? nullptr : another())));
    }

    void make_up_another() {
        run(tr("Encrypting"), [this, walk = walk_, home = home_, turn = ++turn_](Progress& progress) {
            return [this, twins = walk->twins(turn, progress)] { show_vote(twins); };
        });
    }

    void multiply() {
        QWidget* again = action_button("multiply", tr("Multiply the ballots"), [this] { multiply(); });
        product_->present(column({large_label(tr("The product appears here once every ballot has been read.")),
                                  row({idle_only(again), spring}), spring}));
        run(tr("Multiplying the ballots"), [this, walk = walk_, home = home_](Progress& progress) {
            return
                [this, walk, running = walk->multiply(progress)] { product_->present(product_step(*walk, running)); };
        });
    }

    Path file_;
    std::shared_ptr<const TemporaryFolder> home_;
    lab::MadeUpMarks made_up_;
    std::shared_ptr<const lab::CountWalk> walk_;
    std::size_t turn_ = 0;
    QLabel* title_ = label({}, Look::title, "count_title");
    QComboBox* parts_ = combo_box("count_part", tr("Which ciphertext of the tally to follow"));
    QTabWidget* steps_ = tab_widget("count_steps", tr("Steps of the count"));
    QPushButton* back_ =
        button("count_back", tr("Back"), [this] { steps_->setCurrentIndex(steps_->currentIndex() - 1); });
    QPushButton* next_ = button(
        "count_next", tr("Next"), [this] { steps_->setCurrentIndex(steps_->currentIndex() + 1); }, Emphasis::primary);
    Stage* packing_ = new Stage;
    Stage* encryption_ = new Stage;
    Stage* product_ = new Stage;
    Stage* decryption_ = new Stage;
    Stage* digits_ = new Stage;
};

} // namespace

Page* count_page(Shell& shell, const Path& election_or_record, std::shared_ptr<const TemporaryFolder> home,
                 lab::MadeUpMarks made_up) {
    return new CountPage(shell, election_or_record, std::move(home), std::move(made_up));
}

} // namespace ciphertally::gui
