#include "app/election/inspection/entry_index.hpp"

#include "app/election/inspection/backdrop.hpp"
#include "app/text/reasons/inspection.hpp"

namespace ciphertally {
namespace {

/// Against a file that is written over, not against a forger.
std::uint32_t checksum_of(std::string_view line) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(line));
}

} // namespace

EntryIndex::EntryIndex(Path election_or_record) : file_(std::move(election_or_record)) {}

EntryIndex::~EntryIndex() = default;

void EntryIndex::build(Progress& progress, const std::function<void(std::uint64_t)>& on_listed) {
    const BoardLines lines(file_, progress);
    if (lines.is_plain_record()) {
        plain_ = std::make_unique<GivenFile>(file_, no_progress());
    } else if (!lines.is_database()) {
        unpacked_ = std::make_unique<Spool>();
    }
    lines.read("Listing the entries", [&](const BoardLine& line) {
        list(line);
        if (on_listed) {
            on_listed(line.position);
        }
        return true;
    });
}

void EntryIndex::list(const BoardLine& line) {
    const Place place{unpacked_ ? unpacked_->size() : line.offset, static_cast<std::uint32_t>(line.text.size()),
                      checksum_of(line.text)};
    if (unpacked_) {
        unpacked_->append(bytes_of(line.text));
    }
    if (line.is_unended) {
        unended_ = line.position;
    }
    const auto kind = static_cast<std::uint8_t>(kind_of_line(line.text));
    const std::scoped_lock lock(mutex_);
    places_.push_back(place);
    kinds_.push_back(kind);
}

std::uint64_t EntryIndex::size() const {
    const std::scoped_lock lock(mutex_);
    return places_.size();
}

std::vector<std::uint64_t> EntryIndex::positions_of(std::size_t kind, std::uint64_t after) const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::uint64_t> positions;
    for (std::uint64_t i = after; i < kinds_.size(); ++i) {
        if (kinds_[i] == kind) {
            positions.push_back(i + 1);
        }
    }
    return positions;
}

EntryIndex::Place EntryIndex::place_of(std::uint64_t position) const {
    const std::scoped_lock lock(mutex_);
    if (position == 0 || position > places_.size()) {
        reject(reason::no_such_entry(position, places_.size()));
    }
    return places_[position - 1];
}

void EntryIndex::read(std::span<const std::uint64_t> positions, Progress& progress,
                      const std::function<void(const BoardLine&)>& visit) const {
    std::optional<BoardFile> board;
    Bytes bytes;
    for (const std::uint64_t position : positions) {
        const Place place = place_of(position);
        if (plain_ || unpacked_) {
            bytes.resize(place.length);
            bytes.resize(plain_ ? plain_->read(place.offset, bytes) : unpacked_->read(place.offset, bytes));
        } else {
            const std::string line =
                (board ? *board : board.emplace(file_, BoardFile::Access::read, progress)).line(position);
            bytes.assign(line.begin(), line.end());
        }
        require(checksum_of(text_of(bytes)) == place.checksum, ErrorCode::storage, reason::changed_while_browsing);
        visit({position, text_of(bytes), position == unended_, place.offset});
    }
}

std::vector<std::uint64_t> EntryIndex::landmarks_before(std::uint64_t position) const {
    std::vector<std::uint64_t> landmarks;
    for (const std::string_view name : Backdrop::kinds) {
        std::vector<std::uint64_t> all = positions_of(std::ranges::find(entry_kinds(), name) - entry_kinds().begin());
        all.erase(std::ranges::lower_bound(all, position), all.end());
        landmarks.push_back(all.empty() ? 0 : landmarks.empty() ? all.front() : all.back());
    }
    return landmarks;
}

std::shared_ptr<const Backdrop> EntryIndex::backdrop_of(std::uint64_t position, Progress& progress) const {
    const std::vector<std::uint64_t> landmarks = landmarks_before(position);
    if (const std::scoped_lock lock(mutex_); landmarks == landmarks_) {
        return backdrop_;
    }
    Backdrop::Lines lines;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (landmarks[i] > 0) {
            read({&landmarks[i], 1}, progress, [&](const BoardLine& line) { lines.at(i) = line.text; });
        }
    }
    auto backdrop = std::make_shared<const Backdrop>(lines);
    const std::scoped_lock lock(mutex_);
    landmarks_ = landmarks;
    return backdrop_ = std::move(backdrop);
}

InspectedEntry EntryIndex::inspect(std::uint64_t position, Progress& progress) const {
    InspectedEntry entry;
    read({&position, 1}, progress,
         [&](const BoardLine& line) { entry = ciphertally::inspect(line, *backdrop_of(position, progress)); });
    return entry;
}

} // namespace ciphertally
