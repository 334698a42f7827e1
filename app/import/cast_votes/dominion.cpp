#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ciphertally::input {
namespace {

struct OptionColumn {
    std::size_t column = 0;
    std::uint32_t contest = 0;
    std::uint32_t option = 0;
};

/// The N of "(Vote For=N)".
std::optional<std::uint64_t> votes_allowed(std::string_view contest) {
    constexpr std::string_view words = "votefor";
    const std::string key = heading_key(contest);
    const std::size_t at = key.rfind(words);
    return at == std::string_view::npos ? std::nullopt
                                        : decimal_whole_number(std::string_view(key).substr(at + words.size()));
}

/// Counties blank the marks of ballots that could be traced to a voter.
bool is_redacted(std::string_view cell) {
    return cell.find_first_not_of("*Xx") == std::string_view::npos ||
           folded_name(cell).find("redact") != std::string_view::npos;
}

/// Some exports add how much of the oval was filled, as in "1 (97%)".
std::string_view without_density(std::string_view cell) {
    return cell.ends_with("%)") ? trimmed(cell.substr(0, cell.find('('))) : cell;
}

class DominionReader {
public:
    DominionReader(const Row& contests, const Row& options, const Row& ids)
        : width_(std::max({contests.cells.size(), options.cells.size(), ids.cells.size()})) {
        std::vector<std::string> ranked;
        std::uint32_t contest = 0;
        std::string last_name;
        bool is_ranked = false;
        for (std::size_t column = 0; column < width_; ++column) {
            const std::string name = bounded_name(contests.cell(column));
            if (name.empty() && options.cell(column).empty()) {
                id_columns_.push_back(column);
                number_column_ = heading_key(ids.cell(column)) == "cvrnumber" ? column : number_column_;
                continue;
            }
            // Merged cells, once saved, leave a contest's name above its first option only.
            if (name.empty() && last_name.empty()) {
                refuse(fmt::format("column {} has an option but no contest", column + 1));
            }
            if (!name.empty() && name != last_name) {
                last_name = name;
                is_ranked = heading_key(name).find("numberofranks") != std::string_view::npos;
                if (is_ranked) {
                    ranked.push_back(name);
                } else {
                    const auto allowed = votes_allowed(name);
                    contest = pile_.add_contest(name, {.max = allowed, .mark = 1, .seats = allowed.value_or(1)});
                }
            }
            if (options.cell(column).empty()) {
                refuse(fmt::format("column {} has a contest but no option", column + 1));
            }
            if (!is_ranked) {
                columns_.push_back({column, contest, pile_.add_option(contest, options.cell(column))});
            }
        }
        if (columns_.empty()) {
            refuse("every contest is ranked, and a sum of marks cannot count those");
        }
        pile_.warn_of("Ranked contests left out", ranked);
    }

    void read(const Row& row) {
        row.check_width(width_);
        const bool is_short = row.cells.size() <= columns_.back().column;
        ends_early_ = is_short && !any_short_;
        any_short_ = any_short_ || is_short;
        if (holds_sums(row)) {
            pile_.count(Irregularity::aggregated_row);
            return;
        }
        std::optional<std::uint32_t> redacted;
        for (const auto& [column, contest, option] : columns_) {
            const std::string_view cell = without_density(row.cell(column));
            if (cell.empty()) {
                continue;
            }
            if (cell != "0" && cell != "1" && is_redacted(cell)) {
                pile_.count(Irregularity::redacted_contest, redacted == contest ? 0 : 1);
                redacted = contest;
                continue;
            }
            const std::uint64_t mark = cell == "0" ? 0 : cell_whole_number(cell).value_or(2);
            if (mark > 1) {
                refuse(fmt::format("column {} holds ", column + 1) + in_quotes(cell) +
                       ", but a ballot's mark is 0 or 1");
            }
            pile_.offer(contest);
            pile_.mark(contest, option, mark);
        }
        pile_.cast_card();
    }

    CastVotes finish(std::string_view title) && {
        if (ends_early_) {
            pile_.warn("The last row is shorter than the others; the file may have been cut short");
        }
        return std::move(pile_).finish("Dominion CSV", title);
    }

private:
    bool holds_sums(const Row& row) const {
        if (looks_numeric(row.cell(number_column_))) {
            return false;
        }
        const auto says_so = [&](std::size_t column) {
            return labels_sums(row.cell(column)) ||
                   folded_name(row.cell(column)).find("aggregat") != std::string_view::npos;
        };
        const auto is_sum = [&](const OptionColumn& option) {
            const std::string_view cell = row.cell(option.column);
            return looks_numeric(cell) && decimal_whole_number(cell).value_or(0) > 1;
        };
        return std::ranges::any_of(id_columns_, says_so) || std::ranges::any_of(columns_, is_sum);
    }

    BallotPile pile_;
    std::size_t width_;
    std::vector<OptionColumn> columns_;
    std::vector<std::size_t> id_columns_;
    std::size_t number_column_ = limits::columns;
    bool any_short_ = false;
    bool ends_early_ = false; ///< Whether the last row was the first to be short.
};

} // namespace

std::optional<std::size_t> find_dominion_header(std::span<const Row> rows) {
    for (std::size_t i = 2; i < std::min<std::size_t>(rows.size(), 20); ++i) {
        for (std::size_t column = 0; column < rows[i].cells.size(); ++column) {
            if (rows[i - 1].cell(column).empty() && rows[i - 2].cell(column).empty() &&
                is_among(heading_key(rows[i].cell(column)),
                         "cvrnumber tabulatornum imprintedid recordid ballottype precinctportion")) {
                return i;
            }
        }
    }
    return std::nullopt;
}

CastVotes read_dominion(const WatchedFile& file, char separator, std::span<const Row> header) {
    const auto rows = header.last(3);
    auto reader = at_row(rows[0].number, [&] { return DominionReader(rows[0], rows[1], rows[2]); });
    TableReader(file, separator).for_each_row(rows[2].number, [&](const Row& row) { reader.read(row); });
    return std::move(reader).finish(header.size() > 3 ? header[header.size() - 4].cell(0) : "");
}

} // namespace ciphertally::input
