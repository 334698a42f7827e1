#include "app/gui/voting/casting.hpp"

#include "app/election/board/box_key.hpp"

namespace ciphertally::gui {

Casting cast_from_booth(const Path& election, const Booth& booth, const PreparedBallot& prepared, Progress& progress) {
    Casting casting;
    try {
        ElectionFile file(election, ElectionFile::Access::write, progress);
        casting.admission = BallotBox(file, 1).cast({booth.sign(prepared)}, progress).front();
        casting.lacks_receipt = casting.admission.accepted() && file.state().version() != oldest_format;
        if (casting.lacks_receipt) {
            if (const Receipt receipt = sign_receipt(file, casting.admission.entry, casting.admission.code);
                booth.is_good(receipt, prepared)) {
                casting.receipt = receipt;
                casting.lacks_receipt = false;
            }
        }
    } catch (const Error& error) {
        // A ballot that is stored stays cast, whatever becomes of its receipt.
        if (!casting.lacks_receipt) {
            casting.admission.refusal = cause_of(error);
        }
    }
    return casting;
}

} // namespace ciphertally::gui
