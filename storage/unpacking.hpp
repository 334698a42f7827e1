#pragma once

#include "storage/given_file.hpp"

#include <functional>

namespace ciphertally {

enum class Packing { none, gzip, xz, zstd, zip };

/// A record is mostly random digits, and packs to no less than a third. What unpacks to more than
/// `most_unpacking_ratio` times the bytes read so far, and `unpacking_grace_bytes` on top, is refused there.
inline constexpr std::uint64_t most_unpacking_ratio = 20;
inline constexpr std::uint64_t unpacking_grace_bytes = 64U << 20;

/// By the first bytes, whatever the name.
[[nodiscard]] Packing packing_of(const GivenFile& file);

/// Hands over the contents, block by block, for as long as the visitor returns true. Every block but the last has
/// `unpacked_block_bytes`. A zip must hold one file, apart from folders and what macOS and Windows leave in them.
inline constexpr std::size_t unpacked_block_bytes = 1U << 20;
void read_unpacked(const GivenFile& file, const std::function<bool(std::string_view block)>& visit);

/// The size of a packed file's contents. Throws unless they are whole and agree with the checksums that it carries. The
/// progress takes a step for each packed byte.
[[nodiscard]] std::uint64_t checked_unpacked_size(const GivenFile& file);

} // namespace ciphertally
