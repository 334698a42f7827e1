#pragma once

#include "app/election/voting/ballot_box.hpp"
#include "app/election/voting/booth.hpp"

namespace ciphertally::gui {

/// What came of putting a ballot into the box.
struct Casting {
    Admission admission;
    std::optional<Receipt> receipt; ///< Only one that the booth has found good.
    bool lacks_receipt = false;     ///< Whether the box owed one, and gave none that is good.
};

/// Signs the ballot and casts it into the election file. A failure comes back as the admission's refusal.
[[nodiscard]] Casting cast_from_booth(const Path& election, const Booth& booth, const PreparedBallot& prepared,
                                      Progress& progress);

} // namespace ciphertally::gui
