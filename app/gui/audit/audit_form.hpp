#pragma once

#include "app/election/audit/options.hpp"
#include "app/gui/parts/questions.hpp"
#include "app/gui/parts/receipts_field.hpp"

class QCheckBox;

namespace ciphertally::gui {

/// What an auditor knows from elsewhere, and how they want the audit run.
class AuditForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AuditForm)

public:
    AuditForm();

    /// Throws for a hash that is mistyped.
    [[nodiscard]] AuditOptions options() const;

private:
    QLineEdit* fingerprint_;
    QLineEdit* head_;
    FileField* older_;
    FileField* results_;
    FileField* codes_;
    FileField* checkpoint_;
    ReceiptsField* receipts_;
    QCheckBox* exact_;
};

} // namespace ciphertally::gui
