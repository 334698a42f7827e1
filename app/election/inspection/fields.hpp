#pragma once

#include "app/election/inspection/backdrop.hpp"
#include "app/election/inspection/dissection.hpp"

// The fields of each kind of entry. The symbols are those of docs/specification.md.

namespace ciphertally {

// definition_fields.cpp
void add_fields(InspectedEntry& out, const ElectionEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const RevisionEntry& entry, const Backdrop& backdrop);

// voting_fields.cpp
void add_fields(InspectedEntry& out, const VotersEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const AmendmentEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const OpenEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const CloseEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const ResultEntry& entry, const Backdrop& backdrop);

// ballot_fields.cpp
void add_fields(InspectedEntry& out, const BallotEntry& entry, const Backdrop& backdrop);
/// All but the tracking code, which a remnant of a ballot does not have.
void dissect_ballot(InspectedEntry& out, ByteView bytes, const Backdrop& backdrop);

// key_fields.cpp
void add_fields(InspectedEntry& out, const KeyEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const TallyEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const DecryptionEntry& entry, const Backdrop& backdrop);

// trustee_fields.cpp
void add_fields(InspectedEntry& out, const CeremonyEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const TrusteeEntry& entry, const Backdrop& backdrop);
void add_fields(InspectedEntry& out, const SplitEntry& entry, const Backdrop& backdrop);

/// For a line that is no entry: each of its members that can be made out, and where that ends.
void add_salvage(InspectedEntry& out, std::string_view line, const Backdrop& backdrop);

/// The symbols that `load` gives; or, if it throws, the data as hex with the reason.
void add_symbols(InspectedEntry& out, ByteView data, const Backdrop& backdrop,
                 const std::function<std::vector<Symbol>()>& load);

/// "12 voters of weight 30".
[[nodiscard]] std::string electorate_text(const Electorate& voters);

} // namespace ciphertally
