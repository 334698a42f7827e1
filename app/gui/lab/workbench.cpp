#include "app/gui/lab/workbench.hpp"

#include "app/lab/decimals.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/text/reasons/lab.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>

namespace ciphertally::gui {
namespace {

constexpr int longest_listed = 90;

/// A to Z, and then A2.
QString letter_for(std::size_t index) {
    const QChar letter(static_cast<char16_t>('A' + index % 26));
    return index < 26 ? QString(letter) : letter + QString::number(index / 26 + 1);
}

Integer typed_natural(const QLineEdit& field, const Message& what) {
    return lab::parse_natural(field.text().trimmed().toStdString(), what);
}

} // namespace

Workbench::Workbench(Page& page, lab::LabKey key, ValueView& view)
    : page_(page), key_(std::move(key)), view_(view),
      subject_(combo_box("lab_subject", tr("The ciphertext to work on"))),
      other_(combo_box("lab_other", tr("The ciphertext to add"))) {
    setLayout(column({page_.idle_only(panel(controls())), {table_, 1}, page_.idle_only(panel(file_links()))}));
    connect(subject_, &QComboBox::activated, table_, &Table::selectRow);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { show_selected(); });
    connect(table_, &Table::clicked, this, [this] { show_selected(); });
    list(-1);
}

QLayout* Workbench::controls() {
    QPushButton* encrypt_button =
        page_.action_button("lab_encrypt", tr("Encrypt"), [this] { encrypt(); }, Emphasis::primary);
    QPushButton* scale_button = page_.action_button("lab_scale", tr("Scale"), [this] { scale(); });
    connect(message_, &QLineEdit::returnPressed, encrypt_button, &QPushButton::click);
    connect(randomness_, &QLineEdit::returnPressed, encrypt_button, &QPushButton::click);
    connect(factor_, &QLineEdit::returnPressed, scale_button, &QPushButton::click);
    subject_->setMinimumContentsLength(2);
    other_->setMinimumContentsLength(2);
    const auto sign = [](const QString& text) { return new QLabel(text); };
    on_selected_ = panel(row({sign(tr("Take")),
                              subject_,
                              sign("+"),
                              other_,
                              page_.action_button("lab_add", tr("Add"), [this] { add(); }),
                              sign("×"),
                              {factor_, 1},
                              scale_button,
                              page_.action_button("lab_rerandomise", tr("Re-randomise"), [this] { rerandomise(); }),
                              page_.action_button("lab_decrypt", tr("Decrypt"), [this] { decrypt(); })}));
    on_selected_->layout()->setSpacing(6);
    return column({row({sign(tr("Message")), {message_, 1}, sign(tr("Randomness")), {randomness_, 1}, encrypt_button}),
                   on_selected_});
}

QLayout* Workbench::file_links() {
    const auto link = [this](const char* name, const QString& text, const Action& action) {
        return page_.action_button(name, text, action, Emphasis::link);
    };
    const auto paste = [this] {
        compute(tr("pasted"), [json = QGuiApplication::clipboard()->text().toStdString()](const lab::LabKey& key,
                                                                                          Progress& /*progress*/) {
            return lab::Computed{lab::parse_ciphertext(key, json)};
        });
    };
    const auto choose = [this] {
        page_.ask_file({FileQuestion::Kind::open, tr("Open a ciphertext")}, [this](const Path& file) { open(file); });
    };
    const auto save = [this] {
        page_.save_text(tr("Save the ciphertext"), selected().name + ".json",
                        lab::ciphertext_json(key_, selected().computed.ciphertext));
    };
    return row({link("lab_paste", tr("Paste a ciphertext"), paste),
                link("lab_open_ciphertext", tr("Open one…"), choose),
                link("lab_save_ciphertext", tr("Save the selected one…"), save), spring});
}

const Workbench::Line& Workbench::selected() const {
    if (lines_.empty()) {
        complain(tr("Encrypt a message first."));
    }
    return lines_.at(subject_->currentIndex());
}

Randomness Workbench::typed_randomness() const {
    Randomness values;
    for (const QString& typed : randomness_->text().split(',', Qt::SkipEmptyParts)) {
        values.push_back(lab::parse_natural(typed.trimmed().toStdString(), reason::lab_the_randomness()));
    }
    return values;
}

void Workbench::open(const Path& file) {
    compute(shown(file.filename().string()), [file](const lab::LabKey& key, Progress& /*progress*/) {
        return lab::Computed{lab::read_ciphertext(key, file)};
    });
}

void Workbench::encrypt() {
    const Integer message = typed_natural(*message_, reason::lab_the_message());
    compute(tr("Enc(%1)").arg(shown(lab::decimal(message, 12))),
            [message, given = typed_randomness()](const lab::LabKey& key, Progress& progress) {
                return lab::encrypt(key, message, given, progress);
            });
}

void Workbench::add() {
    const Line& other = lines_.at(other_->currentIndex());
    compute(tr("%1 · %2").arg(selected().name, other.name),
            [x = selected().computed.ciphertext, y = other.computed.ciphertext](
                const lab::LabKey& key, Progress& /*progress*/) { return lab::sum(key, x, y); });
}

void Workbench::scale() {
    const Integer factor = typed_natural(*factor_, reason::lab_the_factor());
    compute(tr("%1^%2").arg(selected().name, shown(lab::decimal(factor, 12))),
            [x = selected().computed.ciphertext, factor](const lab::LabKey& key, Progress& /*progress*/) {
                return lab::multiple(key, x, factor);
            });
}

void Workbench::rerandomise() {
    compute((key_.adds_messages() ? tr("%1 · Enc(0)") : tr("%1, masked anew")).arg(selected().name),
            [x = selected().computed.ciphertext, given = typed_randomness()](
                const lab::LabKey& key, Progress& progress) { return lab::rerandomise(key, x, given, progress); });
}

void Workbench::decrypt() {
    page_.run(tr("Decrypting"), [this, key = key_, x = selected().computed.ciphertext,
                                 index = subject_->currentIndex()](Progress& /*progress*/) {
        return [this, index, decrypted = lab::decrypt(key, x)] {
            lines_.at(index).message = decrypted.message;
            list(index);
            page_.tell(Tone::warning, paragraphs(decrypted.cautions));
        };
    });
}

void Workbench::compute(const QString& origin, const Operation& operation) {
    page_.run(tr("Computing"), [this, origin, operation, key = key_](Progress& progress) {
        return [this, origin, computed = operation(key, progress)] {
            lines_.push_back({letter_for(lines_.size()), origin, computed});
            subject_->addItem(lines_.back().name);
            other_->addItem(lines_.back().name);
            other_->setCurrentIndex(std::max(other_->count() - 2, 0));
            if (!computed.randomness.empty()) {
                randomness_->clear(); // A value that served twice would be no randomness.
            }
            list(subject_->count() - 1);
            page_.tell(Tone::warning, paragraphs(computed.cautions));
        };
    });
}

void Workbench::list(int current) {
    std::vector<Cells> rows;
    rows.reserve(lines_.size());
    for (const Line& line : lines_) {
        const lab::Computed& computed = line.computed;
        const QString whole = shown(lab::decimal(*key_.key, computed.ciphertext));
        rows.push_back(
            {{.text = line.name, .is_strong = true},
             {computed.cautions.empty() ? line.origin : line.origin + ' ' + symbol_of(Tone::warning),
              {},
              Tone::plain,
              paragraphs(computed.cautions)},
             {computed.randomness.empty() ? QString() : shown(lab::decimal(computed.randomness, 8))},
             {whole.size() > longest_listed ? whole.left(24) + "…" : whole},
             {.text = line.message ? shown(lab::decimal(*line.message, 14)) : QString(), .is_strong = true}});
    }
    table_->fill({{}, tr("Made as"), tr("Randomness"), tr("Ciphertext"), tr("Decrypts to")}, std::move(rows), 3);
    table_->selectRow(current);
    table_->scrollTo(table_->currentIndex());
    on_selected_->setEnabled(!lines_.empty());
}

void Workbench::show_selected() {
    if (!table_->currentIndex().isValid()) {
        return;
    }
    subject_->setCurrentIndex(table_->currentIndex().row());
    const Line& line = selected();
    QStringList parts;
    if (line.message) {
        parts << tr("m = %1").arg(shown(lab::decimal(*line.message)));
    }
    for (const Symbol& element : symbols_of(*key_.key, line.computed.ciphertext)) {
        parts << tr("%1 = %2 = %3")
                     .arg(shown(element.symbol), shown(element.meaning), shown(lab::decimal(element.value)));
    }
    if (!line.computed.randomness.empty()) {
        parts << tr("randomness of this step: %1").arg(shown(lab::decimal(line.computed.randomness)));
    }
    view_.present(tr("%1 = %2").arg(line.name, line.origin), parts.join('\n'),
                  QString::fromStdString(lab::ciphertext_json(key_, line.computed.ciphertext)));
}

} // namespace ciphertally::gui
