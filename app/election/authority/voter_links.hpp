#pragma once

#include "app/election/board/election_file.hpp"
#include "app/election/voting/links.hpp"
#include "app/model/roll.hpp"

namespace ciphertally {

/// How the links of one election are made.
struct VoterLinks {
    VoterLinks(const ElectionState& state, BoothUrl booth);

    [[nodiscard]] std::string of(const VoterCode& code) const { return url.link(fingerprint, code); }
    [[nodiscard]] Messages cautions() const;

    BoothUrl url;
    std::optional<Digest> fingerprint;
};

/// Notes in the election file where voters were sent, so that later codes get their links unasked. Returns a warning
/// if they were sent elsewhere before.
[[nodiscard]] Messages keep_booth_url(ElectionFile& election, const BoothUrl& url);
[[nodiscard]] std::optional<VoterLinks> kept_links(const ElectionFile& election);

/// Voters with their codes, in the order of the file that had them.
struct CodeHolders {
    Roll roll;
    RollSheet sheet;
    std::vector<VoterCode> codes;
    Messages omissions;
};

/// A link needs the fingerprint, which comes after the codes, and the election file keeps no code. So this reads them
/// back from a table of codes or letters. Each is checked against the roll, which also gives its voter's name and
/// columns; withdrawn ones are left out. Throws ErrorCode::invalid_input with the row for any other.
[[nodiscard]] CodeHolders read_code_holders(const ElectionFile& election, const Path& table, Progress& progress);

/// Every column of the roll, then `link`, `qr_code` and `code`. The second is the path of a picture in the folder
/// `pictures`, and is left out without one. Only their owner can read the files, and the table appears last.
void write_link_letters(const Path& file, const std::optional<Path>& pictures, Overwrite overwrite,
                        const CodeHolders& holders, const VoterLinks& links, Progress& progress);

} // namespace ciphertally
