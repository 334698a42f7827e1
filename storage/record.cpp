#include "storage/record.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t block_bytes = 1U << 20;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Looks for the field that every line has, so that a record whose first line is damaged is still audited.
bool looks_like_record(const Path& file) {
    Bytes start(block_bytes);
    start.resize(InputFile(file).read(start));
    return text_of(start).find(R"("prev":)") != std::string_view::npos;
}

void read_record(const Path& file, const std::function<bool(const BoardLine&)>& visit) {
    InputFile input(file);
    Bytes block(block_bytes);
    std::string line;
    std::uint64_t position = 0;
    const auto end_line = [&](bool is_unended) {
        if (line.ends_with('\r')) {
            line.pop_back();
        }
        const bool go_on = line.empty() || visit({++position, line, is_unended});
        line.clear();
        return go_on;
    };
    for (bool first = true;; first = false) {
        std::string_view text = text_of(ByteView(block).first(input.read(block)));
        if (text.empty()) {
            end_line(true);
            return;
        }
        if (first && text.starts_with(byte_order_mark)) {
            text.remove_prefix(byte_order_mark.size());
        }
        for (;;) {
            const std::size_t end = text.find('\n');
            line += text.substr(0, std::min(end, most_line_bytes + 2 - line.size()));
            if (end == std::string_view::npos) {
                break;
            }
            if (!end_line(false)) {
                return;
            }
            text.remove_prefix(end + 1);
        }
    }
}

} // namespace

bool BoardLines::recognises(const Path& file) {
    std::error_code unknown;
    return std::filesystem::is_regular_file(file, unknown) && (BoardFile::recognises(file) || looks_like_record(file));
}

BoardLines::BoardLines(Path file, Progress& progress) : file_(std::move(file)), progress_(progress) {
    std::error_code ignored;
    if (std::filesystem::exists(file_, ignored) && !std::filesystem::is_regular_file(file_, ignored)) {
        throw FileError(ErrorCode::invalid_input, file_,
                        "is a folder, pipe or device; give an election file or record");
    }
    is_database_ = BoardFile::recognises(file_);
    if (!is_database_ && !looks_like_record(file_)) {
        throw FileError(ErrorCode::invalid_input, file_, "is neither a CipherTally election file nor its record");
    }
}

std::uint64_t BoardLines::extent() const {
    std::error_code ignored;
    return is_database_ ? BoardFile(file_, BoardFile::Access::read, progress_).size()
                        : std::filesystem::file_size(file_, ignored);
}

void BoardLines::read(std::string_view stage, const std::function<bool(const BoardLine&)>& visit) const {
    progress_.begin(stage, extent());
    const auto step = [&](const BoardLine& line) {
        progress_.step(is_database_ ? 1 : line.text.size() + 1);
        return visit(line);
    };
    naming_file(file_, [&] {
        if (is_database_) {
            BoardFile(file_, BoardFile::Access::read, progress_)
                .read_lines([&](std::uint64_t position, std::string_view text) { return step({position, text}); });
        } else {
            read_record(file_, step);
        }
    });
}

} // namespace ciphertally
