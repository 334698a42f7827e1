#include "app/gui/lab/lab_pages.hpp"
#include "app/gui/lab/workbench.hpp"
#include "app/gui/setup/pickers.hpp"
#include "app/lab/decimals.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/text/reasons/lab.hpp"
#include "app/text/words.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStackedWidget>

namespace ciphertally::gui {
namespace {

class LaboratoryPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(LaboratoryPage)

public:
    explicit LaboratoryPage(Shell& host) : Page(host, "laboratory_page", tr("Laboratory")) {
        size_->addItem(tr("Toy: small enough to check by hand, and not secure"));
        for (const std::size_t level : security_levels) {
            size_->addItem(tr("Real: %1-bit security").arg(level));
        }
        screens_->addWidget(idle_only(key_form()));
        screens_->addWidget(bench_);
        set_body(column({screens_}));
    }

    /// A ciphertext while a key is on show, and otherwise a key.
    bool take_dropped(const std::vector<Path>& files) override {
        if (screens_->currentWidget() == bench_) {
            workbench_->open(files.front());
        } else {
            open_key(files.front());
        }
        return true;
    }

private:
    [[nodiscard]] bool is_toy() const { return size_->currentIndex() == 0; }

    QWidget* key_form() {
        bits_->setSpecialValueText(tr("The usual for this size"));
        const auto choose = [this] {
            ask_file({FileQuestion::Kind::open, tr("Open a laboratory key")},
                     [this](const Path& file) { open_key(file); });
        };
        back_->hide();
        return scrolling(
            centred(panel(column({label(tr("Laboratory"), Look::title),
                                  label(tr("Make a key of any scheme, then encrypt, add, scale, re-randomise and "
                                           "decrypt, with every value in view. "
                                           "Keys made here are never an election's."),
                                        Look::quiet),
                                  form({{tr("Size"), size_}, {tr("Message bits"), bits_}}), scheme_,
                                  row({action_button(
                                           "lab_make_key", tr("Make a key"), [this] { make_key(); }, Emphasis::primary),
                                       action_button("lab_open_key", tr("Open a key…"), choose), back_, spring}),
                                  spring})),
                    640));
    }

    void make_key() {
        Choice choice = scheme_->choice();
        choice.security = is_toy() ? default_security : security_levels.at(size_->currentIndex() - 1);
        const std::size_t bits =
            bits_->value() > 0 ? static_cast<std::size_t>(bits_->value()) : lab::default_message_bits(choice, is_toy());
        run(tr("Making a key"), [this, choice, bits, toy = is_toy()](Progress& progress) {
            return [this, key = lab::make_key(choice, toy, bits, system_random(), progress)] { present(key); };
        });
    }

    void open_key(const Path& file) {
        run(tr("Checking the key"),
            [this, file](Progress& /*progress*/) { return [this, key = lab::read_key(file)] { present(key); }; });
    }

    static QString summary_of(const lab::LabKey& key) {
        QString kind = key.recipe ? shown(key.recipe->choice.text()) : tr("A Paillier key with g = n + 1");
        if (key.recipe && !key.weakness()) {
            kind = tr("%1 at %2-bit security").arg(kind).arg(key.recipe->choice.security);
        }
        QStringList sentences{
            tr("%1, for messages from 0 to %2.").arg(kind, shown(lab::decimal(Integer(key.key->capacity() - 1), 20)))};
        if (const std::optional<Message> weakness = key.weakness()) {
            sentences << shown(*weakness);
        }
        if (!key.secret) {
            sentences << shown(reason::lab_no_secret());
        }
        return sentences.join(' ');
    }

    /// The public symbols, and then the secret ones.
    static Table* symbols_table(const lab::LabKey& key, ValueView* view) {
        std::vector<Symbol> symbols = symbols_of(*key.key);
        const std::size_t public_ones = symbols.size();
        std::ranges::move(key.secret_symbols(), std::back_inserter(symbols));
        std::vector<Cells> rows;
        rows.reserve(symbols.size());
        for (const Symbol& symbol : symbols) {
            const bool is_secret = rows.size() >= public_ones;
            rows.push_back({{.text = is_secret ? tr("%1 (secret)").arg(shown(symbol.symbol)) : shown(symbol.symbol),
                             .tone = is_secret ? Tone::warning : Tone::plain,
                             .is_strong = true},
                            {shown(lab::decimal(symbol.value, key.is_toy() || symbol.value.size() == 1 ? 16 : 6))},
                            {shown(symbol.meaning)}});
        }
        auto* table = new Table("symbols", tr("The key's values"));
        table->fill({{}, tr("Value"), tr("Meaning")}, std::move(rows), 2);
        const auto show_symbol = [symbols, view](const QModelIndex& index) {
            if (index.isValid()) {
                const Symbol& symbol = symbols.at(index.row());
                const QString value = shown(lab::decimal(symbol.value));
                const QString size =
                    symbol.value.size() == 1 ? shown(counted(bit_length(symbol.value.front()), "bit")) : tr("a form");
                view->present(tr("%1 (%2): %3").arg(shown(symbol.symbol), size, shown(symbol.meaning)), value, value);
            }
        };
        connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, view, show_symbol);
        connect(table, &Table::clicked, view, show_symbol);
        table->selectRow(0);
        return table;
    }

    void save(const lab::LabKey& key) {
        save_as(tr("Save the key"), tr("key.json"),
                [key](const Path& file, Progress& /*progress*/) { lab::write_key(key, file, Overwrite::allow); });
    }

    void present(const lab::LabKey& key) {
        auto* view = new ValueView;
        workbench_ = new Workbench(*this, key, *view);
        QWidget* saver = action_button("lab_save_key", tr("Save the key…"), [this, key] { save(key); });
        saver->setToolTip(shown(reason::lab_plain_secret()));
        QWidget* another =
            action_button("lab_another_key", tr("Another key"), [this] { screens_->setCurrentIndex(0); });
        bench_->present(
            column({row({{new Notice("key_summary", key.weakness() ? Tone::warning : Tone::note, summary_of(key)), 1},
                         idle_only(saver),
                         idle_only(another)}),
                    {row({{symbols_table(key, view), 9}, {workbench_, 10}}), 4},
                    {view, 1}}));
        back_->show();
        screens_->setCurrentWidget(bench_);
    }

    QStackedWidget* screens_ = new QStackedWidget;
    SchemePicker* scheme_ = new SchemePicker(false);
    QComboBox* size_ = combo_box("lab_size", tr("Size of the key"));
    QSpinBox* bits_ = spin_box("lab_bits", tr("Message bits"), 0, lab::most_message_bits, 0);
    QPushButton* back_ = button("lab_back", tr("Back to the last key"), [this] { screens_->setCurrentWidget(bench_); });
    Stage* bench_ = new Stage;
    Workbench* workbench_ = nullptr;
};

} // namespace

Page* laboratory_page(Shell& shell) {
    return new LaboratoryPage(shell);
}

} // namespace ciphertally::gui
