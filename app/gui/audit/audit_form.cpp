#include "app/gui/audit/audit_form.hpp"

#include "app/gui/parts/text.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ciphertally::gui {

AuditForm::AuditForm()
    : fingerprint_(
          line_edit("expected_fingerprint", tr("The published fingerprint"), tr("As the authority published it"))),
      head_(line_edit("expected_head", tr("The tally head"), tr("As the trustees saw it"))),
      older_(new FileField("older_record", {FileQuestion::Kind::open, tr("An older copy of the record")})),
      results_(
          new FileField("published_results", {FileQuestion::Kind::open, tr("A table of contest, option and total")})),
      codes_(
          new FileField("tracking_codes", {FileQuestion::Kind::open, tr("A file with a tracking code on each line")})),
      checkpoint_(
          new FileField("checkpoint", {FileQuestion::Kind::create, tr("Your own file, new or from your last audit"),
                                       tr("audit.checkpoint")})),
      receipts_(new ReceiptsField),
      exact_(named(new QCheckBox(tr("Verify each ballot by itself (far slower)")), "exact", {})) {
    QBoxLayout* halves = row({{form({{tr("Fingerprint"), fingerprint_},
                                     {tr("Tally head"), head_},
                                     {tr("Older record"), older_},
                                     {tr("Published results"), results_}}),
                               1},
                              {form({{tr("Tracking codes"), codes_},
                                     {tr("Voters' receipts"), receipts_},
                                     {tr("Checkpoint"), checkpoint_},
                                     {QString(), exact_}}),
                               1}});
    halves->setSpacing(24);
    setLayout(halves);
}

AuditOptions AuditForm::options() const {
    const auto chosen = [](const FileField* field) {
        return field->is_empty() ? std::nullopt : std::optional(field->path());
    };
    return {.fingerprint = typed_hash(fingerprint_->text()),
            .extends = chosen(older_),
            .head = typed_hash(head_->text()),
            .receipts = receipts_->files(),
            .find_file = chosen(codes_),
            .results = chosen(results_),
            .rigour = exact_->isChecked() ? Rigour::exact : Rigour::batched,
            .checkpoint = checkpoint_->is_empty() ? std::nullopt : std::optional(CheckpointFile{checkpoint_->path()}),
            .hashes_file = true};
}

} // namespace ciphertally::gui
