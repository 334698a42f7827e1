#pragma once

#include "app/election/trustees/trustee_files.hpp"

// The authority's side of working with trustees: it carries their files, and checks each before the board takes it.

namespace ciphertally {

/// The key is made jointly where the scheme allows, and split otherwise. With `start_over`, an unfinished ceremony is
/// abandoned; it stays on the board. The trustees' names, if any, go into the public record.
void start_ceremony(ElectionFile& election, const Quorum& quorum, const std::vector<std::string>& names,
                    bool start_over, Progress& progress);

/// Checks a trustee's reply and takes it, with whatever follows from it: the key, or the result. Returns what was
/// taken. Throws ErrorCode::refused, naming the trustee where it can, and then changes nothing.
Message collect_reply(ElectionFile& election, const Reply& reply);

/// Collects each file that it can, and reports what was taken or why the file was refused.
void collect_replies(ElectionFile& election, std::span<const Path> files,
                     const std::function<void(const Path&, const Message& taken)>& on_taken,
                     const std::function<void(const Path&, const Error&)>& on_refused, Progress& progress);

/// In TrusteeStage::splitting, makes the key, seals a share to each trustee and forgets it. Otherwise does nothing.
void split_key(ElectionFile& election, Progress& progress);

/// Forgets who has rehearsed, and sets a new challenge.
void start_rehearsal(ElectionFile& election);

} // namespace ciphertally
