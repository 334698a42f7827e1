#include "storage/unpacking.hpp"

#include "storage/archive_reader.hpp"

#include <algorithm>
#include <utility>
#include <zlib.h>

namespace ciphertally {
namespace {

constexpr std::string_view empty_zip = "PK\5\6";
constexpr std::uint64_t most_litter_files = 1000;

std::string start_of(const GivenFile& file) {
    Bytes start(8);
    start.resize(file.read(0, start));
    return std::string(text_of(start));
}

void require_in_proportion(const GivenFile& file, std::uint64_t packed, std::uint64_t unpacked) {
    if (unpacked > unpacking_grace_bytes + most_unpacking_ratio * packed) {
        throw FileError(ErrorCode::invalid_input, file.name(),
                        "unpacks to more than " + std::to_string(most_unpacking_ratio) +
                            " times its size, which an election's record does not; it was read no further");
    }
}

bool is_litter(const Path& name) {
    const std::string file = name.filename().string();
    return std::ranges::find(name, Path("__MACOSX")) != name.end() || file.starts_with("._") || file == ".DS_Store" ||
           file == "Thumbs.db" || file == "desktop.ini";
}

bool turn_to_content(ArchiveReader& reader) {
    for (std::uint64_t passed = 0; const std::optional<Path> name = reader.next_file(); ++passed) {
        if (!is_litter(*name) || passed == most_litter_files) {
            return true;
        }
    }
    return false;
}

/// Reads only the zip's directory.
void require_one_file(const GivenFile& zip) {
    const auto refusal = [&](std::string_view holds) {
        return FileError(ErrorCode::invalid_input, zip.name(), "is a zip archive with " + std::string(holds));
    };
    if (start_of(zip).starts_with(empty_zip)) {
        throw refusal("no file in it");
    }
    ArchiveReader reader(zip, Packing::zip);
    if (!turn_to_content(reader)) {
        throw refusal("no file in it");
    }
    if (turn_to_content(reader)) {
        throw refusal("several files in it; unpack it, and give the record alone");
    }
}

void read_archive(const GivenFile& file, Packing packing,
                  const std::function<bool(std::string_view block, std::uint64_t fetched)>& visit) {
    if (packing == Packing::zip) {
        require_one_file(file);
    }
    ArchiveReader reader(file, packing);
    if (!turn_to_content(reader)) {
        return;
    }
    Bytes block(unpacked_block_bytes);
    for (std::uint64_t unpacked = 0;;) {
        const std::size_t count = reader.read(block);
        require_in_proportion(file, reader.fetched(), unpacked += count);
        if (!visit(text_of(ByteView(block).first(count)), reader.fetched()) || count < block.size()) {
            return;
        }
    }
}

/// libarchive passes over gzip's checksums, and a damaged download would then look like a forged record.
std::uint64_t checked_gzip_size(const GivenFile& file) {
    constexpr int gzip_only = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, gzip_only) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
    Bytes packed(1U << 16);
    Bytes unpacked(unpacked_block_bytes);
    std::uint64_t fetched = 0;
    std::uint64_t size = 0;
    for (int status = Z_OK;;) {
        if (stream.avail_in == 0) {
            stream.next_in = packed.data();
            fetched += stream.avail_in = file.read(fetched, packed);
            file.progress().step(stream.avail_in);
        }
        if (status == Z_STREAM_END) {
            if (stream.avail_in == 0) {
                return size;
            }
            inflateReset(&stream); // One member may follow another.
        }
        stream.next_out = unpacked.data();
        stream.avail_out = unpacked.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw damaged_archive(file.name(), status == Z_BUF_ERROR ? "it ends too early" : stream.msg);
        }
        require_in_proportion(file, fetched, size += unpacked.size() - stream.avail_out);
    }
}

} // namespace

Packing packing_of(const GivenFile& file) {
    using namespace std::string_view_literals;
    constexpr std::array signatures = {std::pair("\x1f\x8b"sv, Packing::gzip),
                                       std::pair("\xfd\x37zXZ\0"sv, Packing::xz),
                                       std::pair("\x28\xb5\x2f\xfd"sv, Packing::zstd),
                                       std::pair("\x50\x2a\x4d\x18"sv, Packing::zstd), // From pzstd.
                                       std::pair("PK\3\4"sv, Packing::zip),
                                       std::pair(empty_zip, Packing::zip)};
    const std::string start = start_of(file);
    for (const auto& [signature, packing] : signatures) {
        if (start.starts_with(signature)) {
            return packing;
        }
    }
    return Packing::none;
}

void read_unpacked(const GivenFile& file, const std::function<bool(std::string_view)>& visit) {
    if (const Packing packing = packing_of(file); packing != Packing::none) {
        return read_archive(file, packing,
                            [&](std::string_view block, std::uint64_t /*fetched*/) { return visit(block); });
    }
    Bytes block(unpacked_block_bytes);
    for (std::uint64_t offset = 0;; offset += block.size()) {
        const std::size_t count = file.read(offset, block);
        if (!visit(text_of(ByteView(block).first(count))) || count < block.size()) {
            return;
        }
    }
}

std::uint64_t checked_unpacked_size(const GivenFile& file) {
    const Packing packing = packing_of(file);
    if (packing == Packing::gzip) {
        return checked_gzip_size(file);
    }
    std::uint64_t size = 0;
    std::uint64_t stepped = 0;
    read_archive(file, packing, [&](std::string_view block, std::uint64_t fetched) {
        size += block.size();
        file.progress().step(fetched - std::exchange(stepped, fetched));
        return true;
    });
    return size;
}

} // namespace ciphertally
