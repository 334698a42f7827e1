#include "storage/record.hpp"

#include "storage/unpacking.hpp"

#include <bit>
#include <sodium.h>

namespace ciphertally {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::filesystem::file_time_type last_written(const Path& file) {
    std::error_code unknown;
    return GivenFile::is_standard_input(file) ? std::filesystem::file_time_type()
                                              : std::filesystem::last_write_time(file, unknown);
}

/// Looks for the field that every line has, so that a record whose first line is damaged is still audited.
void require_record(const GivenFile& file) {
    constexpr std::size_t tar_signature_at = 257;
    std::string start;
    read_unpacked(file, [&](std::string_view block) {
        start = block;
        return false;
    });
    const auto refusal = [&](std::string_view cause) {
        return FileError(ErrorCode::invalid_input, file.name(), cause);
    };
    if (start.starts_with("SQLite format 3")) {
        throw refusal("holds a database; an election file can be read only unpacked, and by its name");
    }
    if (start.size() > tar_signature_at && start.substr(tar_signature_at).starts_with("ustar") &&
        start.find('\0') < tar_signature_at) {
        throw refusal("is a tar archive; unpack it, and give the record alone");
    }
    if (start.starts_with("PK\3\4") || start.find(R"("prev":)") == std::string::npos) {
        throw refusal(packing_of(file) == Packing::none ? "is neither a CipherTally election file nor its record"
                                                        : "unpacks to something that is not a CipherTally record");
    }
}

/// Cuts a record's blocks into lines.
class LineCutter {
public:
    explicit LineCutter(std::function<bool(const BoardLine&)> visit) : visit_(std::move(visit)) {}

    /// Returns whether the visitor wants more.
    bool take(std::string_view block) {
        if (taken_ == 0 && block.starts_with(byte_order_mark)) {
            block.remove_prefix(byte_order_mark.size());
            line_start_ = taken_ = byte_order_mark.size();
        }
        taken_ += block.size();
        while (goes_on_) {
            const std::size_t end = block.find('\n');
            line_ += block.substr(0, std::min(end, most_line_bytes + 2 - line_.size()));
            if (end == std::string_view::npos) {
                break;
            }
            end_line(false);
            block.remove_prefix(end + 1);
            line_start_ = taken_ - block.size();
        }
        return goes_on_;
    }

    void finish() { end_line(true); }

    [[nodiscard]] std::uint64_t taken() const { return taken_; }

private:
    void end_line(bool is_unended) {
        if (line_.ends_with('\r')) {
            line_.pop_back();
        }
        goes_on_ = line_.empty() || visit_({++position_, line_, is_unended, line_start_});
        line_.clear();
    }

    std::function<bool(const BoardLine&)> visit_;
    std::string line_;
    std::uint64_t position_ = 0;
    std::uint64_t line_start_ = 0;
    std::uint64_t taken_ = 0;
    bool goes_on_ = true;
};

void read_record(const GivenFile& file, const std::function<bool(const BoardLine&)>& visit) {
    LineCutter cutter(visit);
    read_unpacked(file, [&](std::string_view block) {
        file.progress().check();
        return cutter.take(block);
    });
    cutter.finish();
}

/// Takes in standard input, unless it shows that it will not end. No line of a record equals another, so a landmark
/// that moves at each power of two finds any cycle, as in Brent's method.
std::uint64_t checked_input_size(const GivenFile& input) {
    constexpr std::uint64_t most_repeats = 3;
    std::string landmark;
    std::uint64_t repeats = 0;
    std::uint64_t last_news = 0;
    LineCutter cutter([&](const BoardLine& line) {
        repeats += line.text == landmark ? 1 : 0;
        last_news = repeats > most_repeats ? last_news : line.offset;
        if (std::has_single_bit(line.position)) {
            landmark = line.text;
        }
        return true;
    });
    read_unpacked(input, [&](std::string_view block) {
        input.progress().step(block.size());
        cutter.take(block);
        if (cutter.taken() - last_news > unpacking_grace_bytes) {
            throw FileError(ErrorCode::invalid_input, input.name(),
                            "runs on in one line, empty lines or repeats, which an election's record does not; it "
                            "was read no further");
        }
        return true;
    });
    return cutter.taken();
}

} // namespace

bool BoardLines::recognises(const Path& file) {
    std::error_code unknown;
    if (!GivenFile::is_standard_input(file) && !std::filesystem::is_regular_file(file, unknown)) {
        return false;
    }
    try {
        (void)BoardLines(file, no_progress());
        return true;
    } catch (const FileError&) {
        return false;
    }
}

BoardLines::BoardLines(Path file, Progress& progress)
    : file_(std::move(file)), name_(GivenFile::name_of(file_)), progress_(progress) {
    const bool is_named = !GivenFile::is_standard_input(file_);
    std::error_code ignored;
    if (is_named && std::filesystem::exists(file_, ignored) && !std::filesystem::is_regular_file(file_, ignored)) {
        throw FileError(ErrorCode::invalid_input, file_,
                        "is a folder, pipe or device; give an election file or record");
    }
    is_database_ = is_named && BoardFile::recognises(file_);
    if (!is_database_) {
        written_ = last_written(file_);
        const GivenFile given(file_, progress_);
        require_record(given);
        is_plain_record_ = is_named && packing_of(given) == Packing::none;
    }
}

std::uint64_t BoardLines::extent() const {
    if (is_database_) {
        return BoardFile(file_, BoardFile::Access::read, progress_).size();
    }
    if (checked_extent_) {
        return *checked_extent_;
    }
    const GivenFile given(file_, progress_);
    if (is_plain_record_) {
        return given.size();
    }
    const bool is_packed = packing_of(given) != Packing::none;
    progress_.begin(is_packed ? "Checking the archive" : "Reading standard input",
                    GivenFile::is_standard_input(file_) ? 0 : given.size());
    return checked_extent_.emplace(is_packed ? checked_unpacked_size(given) : checked_input_size(given));
}

void BoardLines::read(std::string_view stage, const std::function<bool(const BoardLine&)>& visit) const {
    progress_.begin(stage, extent());
    const auto step = [&](const BoardLine& line) {
        progress_.step(is_database_ ? 1 : line.text.size() + 1);
        return visit(line);
    };
    naming_file(name_, [&] {
        if (is_database_) {
            BoardFile(file_, BoardFile::Access::read, progress_)
                .read_lines([&](std::uint64_t position, std::string_view text) { return step({position, text}); });
        } else {
            read_record(GivenFile(file_, progress_), step);
        }
    });
}

std::optional<FileDigest> BoardLines::file_digest() const {
    if (is_database_) {
        return std::nullopt;
    }
    const GivenFile given(file_, progress_);
    progress_.begin("Hashing the file", given.size());
    FileDigest digest;
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    Bytes block(unpacked_block_bytes);
    while (const std::size_t count = given.read(digest.bytes, block)) {
        crypto_hash_sha256_update(&state, block.data(), count);
        digest.bytes += count;
        progress_.step(count);
    }
    crypto_hash_sha256_final(&state, digest.sha256.data());
    if (last_written(file_) != written_) {
        throw FileError(ErrorCode::storage, name_, "changed while it was being read");
    }
    return digest;
}

} // namespace ciphertally
