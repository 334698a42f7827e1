#pragma once

#include "app/election/inspection/inspection.hpp"
#include "storage/given_file.hpp"

#include <atomic>
#include <deque>
#include <mutex>

namespace ciphertally {

/// Where each entry of a board lies, so that any can be had at once. It keeps 17 bytes an entry; the lines of a packed
/// record go to a temporary file. While one thread builds it, others may use the entries that are listed so far.
class EntryIndex {
public:
    explicit EntryIndex(Path election_or_record);
    EntryIndex(const EntryIndex&) = delete;
    EntryIndex& operator=(const EntryIndex&) = delete;
    ~EntryIndex();

    /// Once only. `on_listed` gets each position as soon as its entry can be used.
    void build(Progress& progress, const std::function<void(std::uint64_t)>& on_listed = {});

    [[nodiscard]] std::uint64_t size() const;
    /// The positions above `after`, of the entries of one of entry_kinds().
    [[nodiscard]] std::vector<std::uint64_t> positions_of(std::size_t kind, std::uint64_t after = 0) const;

    /// Throws for a position that is not listed, and for a line that is no longer what it was.
    void read(std::span<const std::uint64_t> positions, Progress& progress,
              const std::function<void(const BoardLine&)>& visit) const;
    /// The first call after a key's entry loads that key, which can take seconds.
    [[nodiscard]] InspectedEntry inspect(std::uint64_t position, Progress& progress) const;

private:
    struct Place {
        std::uint64_t offset = 0;
        std::uint32_t length = 0;
        std::uint32_t checksum = 0;
    };

    void list(const BoardLine& line);
    [[nodiscard]] Place place_of(std::uint64_t position) const;
    /// The entries that make the backdrop of this one, or 0 for each that there is not.
    [[nodiscard]] std::vector<std::uint64_t> landmarks_before(std::uint64_t position) const;
    [[nodiscard]] std::shared_ptr<const Backdrop> backdrop_of(std::uint64_t position, Progress& progress) const;

    Path file_;
    // One of these two holds a record's lines, from before the first is listed.
    std::unique_ptr<GivenFile> plain_;
    std::unique_ptr<Spool> unpacked_;
    std::atomic<std::uint64_t> unended_ = 0;

    mutable std::mutex mutex_; ///< Guards all below.
    std::deque<Place> places_;
    std::vector<std::uint8_t> kinds_;
    mutable std::vector<std::uint64_t> landmarks_;
    mutable std::shared_ptr<const Backdrop> backdrop_; ///< Of those.
};

inline constexpr std::size_t most_entries_found = 1000;

/// The first entries with a tracking code or a credential that starts as typed: ballots, voters and amendments. It
/// reads every such line. Throws ErrorCode::invalid_input if the text can start neither.
[[nodiscard]] std::vector<std::uint64_t> find_entries(const EntryIndex& index, std::string_view typed,
                                                      Progress& progress);

} // namespace ciphertally
