#include "app/gui/network/links_card.hpp"

#include "app/election/authority/voter_links.hpp"
#include "app/election/board/exposure.hpp"
#include "app/gui/setup/code_slips.hpp"

#include <QComboBox>
#include <QFormLayout>

namespace ciphertally::gui {
namespace {

class LinksForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LinksForm)

public:
    LinksForm(Page& page, Path election, BoothUrl url)
        : page_(page), election_(std::move(election)), url_(std::move(url)) {
        for (const char* ending : {"-letters.csv", "-codes.csv"}) {
            if (std::error_code unknown; std::filesystem::exists(beside_election(ending), unknown)) {
                codes_->set_path(beside_election(ending));
            }
        }
        setLayout(column(
            {label(tr("Give each voter their own QR code"), Look::heading),
             label(
                 tr("Then nobody has to type a code. The election keeps no codes, so they are read from the table that "
                    "was saved with it, and checked against the roll. Slips that voters already have stay valid."),
                 Look::quiet),
             row({{form({{tr("Table of codes"), codes_}}), 3}, {form({{tr("Slips in"), language_}}), 1}}),
             row({page_.action_button("save_link_slips", tr("Save slips to print…"), [this] { save_slips(); }),
                  page_.action_button("save_link_letters", tr("Save a mail-merge file…"), [this] { save_letters(); }),
                  spring})}));
    }

private:
    using Writer =
        std::function<void(const Path&, const Definition&, const CodeHolders&, const VoterLinks&, Progress&)>;

    [[nodiscard]] Path beside_election(const char* ending) const {
        return election_.parent_path() / (election_.stem().string() + ending);
    }

    void save_slips() {
        save("-link-slips.pdf", [&language = language_in(*language_)](const Path& file, const Definition& definition,
                                                                      const CodeHolders& holders,
                                                                      const VoterLinks& links, Progress& progress) {
            NewFile output(file, Overwrite::refuse, Readers::owner);
            write_code_slips(output, {definition, language, links}, holders.roll, holders.codes, progress);
            output.commit();
        });
    }

    void save_letters() {
        save("-links.csv", [](const Path& file, const Definition& /*definition*/, const CodeHolders& holders,
                              const VoterLinks& links, Progress& progress) {
            write_link_letters(file, file.parent_path() / (file.stem().string() + "-qr-codes"), Overwrite::refuse,
                               holders, links, progress);
        });
    }

    void save(const char* ending, const Writer& write) {
        const auto answer = [&page = page_, from = election_, url = url_, codes = codes_->path(), ending,
                             write](const Path& file) {
            require_true_ending(file, Path(ending).extension().native());
            page.run(tr("Saving"), [=, &page](Progress& progress) {
                const ElectionFile election(from, ElectionFile::Access::read, progress);
                const VoterLinks links(election.state(), url);
                const CodeHolders holders = read_code_holders(election, codes, progress);
                write(file, election.state().plan->definition(), holders, links, progress);
                QStringList warnings{paragraphs(holders.omissions), paragraphs(links.cautions()),
                                     paragraphs(privacy_warnings(file))};
                warnings.removeAll({});
                return [&page, file, warnings] {
                    page.tell(warnings.empty() ? Tone::good : Tone::warning,
                              (tr("Saved as %1. Give each voter their own link, and then delete the files.")
                                   .arg(path_text(file)) +
                               '\n' + warnings.join('\n'))
                                  .trimmed());
                };
            });
        };
        page_.ask_file({FileQuestion::Kind::create, tr("Save the voters' links"), path_text(beside_election(ending))},
                       answer);
    }

    Page& page_;
    Path election_;
    BoothUrl url_;
    FileField* codes_ =
        new FileField("link_codes", {FileQuestion::Kind::open, tr("The table of codes, or the letters")});
    QComboBox* language_ = language_box("slip_language", tr("The language of the slips"));
};

} // namespace

QWidget* links_card(Page& page, const Path& election, const BoothUrl& url) {
    return card(column({new LinksForm(page, election, url)}));
}

} // namespace ciphertally::gui
