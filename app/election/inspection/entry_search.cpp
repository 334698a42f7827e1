#include "app/election/board/ballots/ballot.hpp"
#include "app/election/board/ballots/codes.hpp"
#include "app/election/board/entries/lines.hpp"
#include "app/election/inspection/backdrop.hpp"
#include "app/election/inspection/entry_index.hpp"
#include "app/text/reasons/inspection.hpp"

#include <numeric>

namespace ciphertally {
namespace {

/// Hex digits are also symbols of a tracking code, so a short text may be both.
class Sought {
public:
    explicit Sought(std::string_view typed) {
        constexpr std::size_t least_digits = 8;
        for (const unsigned char symbol : typed) {
            if (symbol != '-' && std::isspace(symbol) == 0) {
                credential_ += static_cast<char>(std::tolower(symbol));
            }
        }
        if (!credential_.empty()) {
            (void)fault_of([&] { codes_ = tracking_range(typed); });
        }
        if (credential_.size() < least_digits ||
            credential_.find_first_not_of("0123456789abcdef") != std::string::npos) {
            credential_.clear();
        }
        require(codes_ || !credential_.empty(), ErrorCode::invalid_input, reason::nothing_to_find);
    }

    [[nodiscard]] bool is_on(std::string_view line) const {
        if (const std::optional<Ballot> ballot = ballot_on(line, newest_format)) {
            return (!credential_.empty() && to_hex(ballot->header().credential).starts_with(credential_)) ||
                   (codes_ && is_among_codes(ballot->tracking_code()));
        }
        const auto has_after = [&](const char* start) {
            return line.find(start + credential_) != std::string_view::npos;
        };
        return !credential_.empty() && (starts_as(line, "voters") || starts_as(line, "amendment")) &&
               (has_after("[\"") || has_after(R"("withdrawn":")"));
    }

private:
    [[nodiscard]] bool is_among_codes(const TrackingCode& code) const {
        return code >= codes_->first && code <= codes_->second;
    }

    std::string credential_;
    std::optional<std::pair<TrackingCode, TrackingCode>> codes_;
};

} // namespace

std::vector<std::uint64_t> find_entries(const EntryIndex& index, std::string_view typed, Progress& progress) {
    constexpr std::uint64_t batch_entries = 1024;
    const Sought sought(typed);
    const std::uint64_t size = index.size();
    std::vector<std::uint64_t> found;
    progress.begin("Searching the entries", size);
    for (std::uint64_t first = 1; first <= size && found.size() < most_entries_found; first += batch_entries) {
        std::vector<std::uint64_t> batch(std::min(batch_entries, size + 1 - first));
        std::iota(batch.begin(), batch.end(), first);
        index.read(batch, progress, [&](const BoardLine& line) {
            progress.step();
            if (found.size() < most_entries_found && sought.is_on(line.text)) {
                found.push_back(line.position);
            }
        });
    }
    return found;
}

} // namespace ciphertally
