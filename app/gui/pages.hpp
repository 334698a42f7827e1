#pragma once

#include "app/gui/parts/page.hpp"

// Every kind of page, to give to Shell::add(). Where a file is optional, the page asks for it.

namespace ciphertally::gui {

[[nodiscard]] Page* welcome_page(Shell& shell);
/// `source` is a definition file, or an election or record whose ballot and settings the new one starts with.
[[nodiscard]] Page* new_election_page(Shell& shell, const Path& source = {});
/// For an election that has not opened. Saving reopens its page.
[[nodiscard]] Page* edit_election_page(Shell& shell, const Path& election);
[[nodiscard]] Page* election_page(Shell& shell, const Path& election_or_record);
[[nodiscard]] Page* trustee_page(Shell& shell, const Path& packet_or_record = {});
/// For trustees who meet at this computer.
[[nodiscard]] Page* one_room_page(Shell& shell, const Path& election);
/// In the place of this voter's code, or without a name for a late voter.
[[nodiscard]] Page* new_code_page(Shell& shell, const Path& election, const std::optional<std::string>& voter = {});
[[nodiscard]] Page* booth_page(Shell& shell, const Path& election_or_record);
[[nodiscard]] Page* challenge_page(Shell& shell, const Path& election_or_record = {});
[[nodiscard]] Page* restore_page(Shell& shell);
/// `guide` is a file of the folder `docs`.
[[nodiscard]] Page* manual_page(Shell& shell, const QString& guide);
/// With `start`, it runs a small election at once.
[[nodiscard]] Page* mock_page(Shell& shell, bool start = false);
[[nodiscard]] Page* compare_page(Shell& shell);
/// `home` is the temporary folder that the file lies in, if it does: the page keeps it alive.
[[nodiscard]] Page* audit_page(Shell& shell, const Path& election_or_record = {},
                               std::shared_ptr<const TemporaryFolder> home = {});
/// Starts at that entry, with `fault` as a sentence beside it. `home` is as for the audit.
[[nodiscard]] Page* record_page(Shell& shell, const Path& election_or_record, std::uint64_t entry = 1,
                                const QString& fault = {}, std::shared_ptr<const TemporaryFolder> home = {});

} // namespace ciphertally::gui
