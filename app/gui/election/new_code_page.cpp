#include "app/election/authority/new_codes.hpp"
#include "app/gui/election/overview.hpp"
#include "app/gui/network/qr_view.hpp"
#include "app/gui/pages.hpp"
#include "app/gui/parts/text.hpp"
#include "app/gui/setup/code_slips.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace ciphertally::gui {
namespace {

/// Issues one code from the reserve, and shows it once.
class NewCodePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(NewCodePage)

public:
    NewCodePage(Shell& host, Path file, const std::optional<std::string>& voter)
        : Page(host, "new_code_page", tr("New code")), file_(std::move(file)) {
        set_body(column({scrolling(centred(idle_only(panel(column({stage_, spring}))), 760))}));
        run(tr("Reading"), [this, voter, file = file_](Progress& progress) {
            return [this, voter, state = ElectionFile(file, ElectionFile::Access::read, progress).state()] {
                plan_ = state.plan;
                voter ? ask_to_replace(*voter) : ask_to_add(state);
            };
        });
    }

    [[nodiscard]] QString unsaved() const override {
        return holds_code_ ? tr("The new code cannot be shown again. Make sure that the voter has it.") : QString();
    }

private:
    using Issue = std::function<IssuedCode(ElectionFile&)>;

    void ask(const QString& heading, const QString& advice, QLayout* fields, QPushButton* act) {
        stage_->present(
            card(column({label(heading, Look::heading), label(advice, Look::quiet), fields,
                         row({act, action_button("cancel_code", tr("Cancel"), [this] { leave(); }), spring})})));
    }

    void ask_to_add(const ElectionState& state) {
        const Electorate eligible = state.turnout().eligible;
        const Reserve& left = state.amendments.left();
        QLineEdit* name = line_edit("voter_name", tr("The voter's name"));
        QFormLayout* fields = form({{tr("Name"), name}});
        QSpinBox* weight = nullptr;
        if (eligible.weight != eligible.voters) {
            fields->addRow(label(tr("Weight"), Look::quiet),
                           weight = spin_box("voter_weight", tr("The voter's weight"), 1, INT_MAX, 1));
        }
        QComboBox* style = nullptr;
        if (plan_->definition().styles.size() > 1) {
            fields->addRow(label(tr("Ballot style"), Look::quiet),
                           style = combo_box("voter_style", tr("The voter's ballot style"), {tr("Choose…")}));
            for (const Style& one : plan_->definition().styles) {
                style->addItem(shown(one.name));
            }
        }
        QPushButton* act = action_button(
            "issue_code", tr("Add the voter"),
            [=, this] {
                const int chosen = style != nullptr ? style->currentIndex() : 0;
                issue([typed = name->text().toStdString(), votes = weight != nullptr ? weight->value() : 1,
                       kind = chosen > 0 ? plan_->definition().styles[chosen - 1].name : std::string()](
                          ElectionFile& election) { return add_voter(election, typed, votes, kind); });
            },
            Emphasis::primary);
        connect(name, &QLineEdit::returnPressed, act, &QPushButton::click);
        ask(tr("Add a voter"),
            tr("This uses one code of the reserve, which has %1 left and room for %2 more votes. It cannot be undone, "
               "and the quorum then counts this voter too.")
                .arg(number_text(left.codes), number_text(left.weight)),
            fields, act);
        name->setFocus();
    }

    void ask_to_replace(const std::string& voter) {
        QComboBox* cause =
            combo_box("code_reason", tr("Why the code is replaced"),
                      {tr("The code was lost"), tr("A proxy votes for them"), tr("Someone else has seen the code")});
        QLineEdit* remark = line_edit("code_remark", tr("A note"), tr("Optional, such as the proxy's name"));
        QPushButton* act = action_button(
            "issue_code", tr("Withdraw the old code and issue a new one"),
            [=, this] {
                const QString why = cause->currentText() +
                                    (remark->text().trimmed().isEmpty() ? "" : " (" + remark->text().trimmed() + ')');
                issue(
                    [voter, why](ElectionFile& election) { return reissue_code(election, voter, why.toStdString()); });
            },
            Emphasis::primary);
        ask(tr("A new code for %1").arg(shown(voter)),
            tr("Their old code stops working at once, and this cannot be undone. It uses one code of the reserve. The "
               "name and the reason stay on this computer."),
            form({{tr("Reason"), cause}, {tr("Note"), remark}}), act);
    }

    void issue(const Issue& act) {
        run(tr("Issuing the code"), [this, act, file = file_](Progress& progress) {
            ElectionFile election(file, ElectionFile::Access::write, progress);
            const std::optional<VoterLinks> links = kept_links(election);
            return [this, links, issued = act(election)] {
                links_ = links;
                present(issued);
            };
        });
    }

    void present(const IssuedCode& issued) {
        holds_code_ = true;
        QLabel* code = label(shown(issued.code.text()), Look::code, "new_code");
        scale_font(*code, 1.7, true);
        QComboBox* language = language_box("slip_language", tr("The language of the slip"));
        QBoxLayout* lines = column(
            {label(tr("The code for %1").arg(shown(issued.voter)), Look::heading), code,
             label(tr("Hand it over now, out of others' sight: it cannot be shown again. Whoever votes from a copy of "
                      "the public record needs one exported from now on."),
                   Look::quiet),
             row({action_button(
                      "save_slip", tr("Save its slip to print…"),
                      [=, this] { save_slip(issued, language_in(*language)); }, Emphasis::primary),
                  language, action_button("code_done", tr("The voter has it"), [this] { leave(); }), spring})});
        if (links_) {
            lines->insertLayout(2, link_view(links_->of(issued.code)));
        }
        stage_->present(card(lines));
    }

    static QLayout* link_view(const std::string& link) {
        QPushButton* copy = copy_link("copy_link", tr("Copy their link"), shown(link));
        return row(
            {qr_view("new_code_link", link, 240),
             {column({spring, label(tr("While you take votes over the network, they can scan this with their phone.")),
                      row({copy, spring}), spring}),
              1}});
    }

    void save_slip(const IssuedCode& issued, const Language& language) {
        ask_file({FileQuestion::Kind::create, tr("Save the slip"), file_stem(issued.voter) + tr("-code.pdf")},
                 [=, this, &language](const Path& file) {
                     require_true_ending(file, ".pdf");
                     run(tr("Saving"), [=, this, &language, plan = plan_, links = links_](Progress& progress) {
                         NewFile slip(file, Overwrite::refuse, Readers::owner);
                         write_code_slips(slip, {plan->definition(), language, links}, {{issued.voter}},
                                          {&issued.code, 1}, progress);
                         slip.commit();
                         return [this, file, warnings = privacy_warnings(file)] {
                             tell(warnings.empty() ? Tone::good : Tone::warning,
                                  (tr("Saved as %1. Print it, and then delete it.").arg(path_text(file)) + '\n' +
                                   paragraphs(warnings))
                                      .trimmed());
                         };
                     });
                 });
    }

    void leave() {
        shell().remove(this);
        shell().open(file_);
    }

    Path file_;
    std::shared_ptr<const Plan> plan_;
    std::optional<VoterLinks> links_; ///< Once votes have been taken over a network.
    Stage* stage_ = new Stage;
    bool holds_code_ = false;
};

} // namespace

Page* new_code_page(Shell& shell, const Path& election, const std::optional<std::string>& voter) {
    return new NewCodePage(shell, election, voter);
}

} // namespace ciphertally::gui
