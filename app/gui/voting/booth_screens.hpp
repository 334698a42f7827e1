#pragma once

#include "app/gui/parts/controls.hpp"
#include "app/gui/voting/casting.hpp"

namespace ciphertally::gui {

// What the booth shows, but for the ballot. The booth's page decides what comes when, and gives each its buttons.

/// The election's description, planned closing and contact, as far as it has them.
[[nodiscard]] QLayout* about_election(const Definition& definition);

[[nodiscard]] QLayout* code_screen(const ElectionState& state, QLineEdit* code, QPushButton* begin, QLayout* settings);
[[nodiscard]] QLayout* closed_screen(const Definition& definition, QLayout* settings);

struct ReviewButtons {
    QPushButton* change;
    QPushButton* cast;
    QPushButton* leave;
    QPushButton* challenge;
};

[[nodiscard]] QLayout* review_screen(QWidget* summary, const QString& warning, const TrackingCode& code,
                                     const ReviewButtons& buttons);
[[nodiscard]] QLayout* challenged_screen(const QString& file, const TrackingCode& code, QPushButton* leave,
                                         QPushButton* resume);

/// The last thing that a voter reads.
struct Farewell {
    TrackingCode code{};
    Tone tone = Tone::good;
    QString headline;
    QString advice;
    std::optional<Receipt> receipt;
    bool lacks_receipt = false;
};

[[nodiscard]] Farewell after_casting(const Casting& casting);
[[nodiscard]] Farewell after_saving(const Definition& definition, const TrackingCode& code, const QString& file);
[[nodiscard]] QLayout* farewell_screen(const Farewell& farewell, QPushButton* keep, QPushButton* done);

} // namespace ciphertally::gui
