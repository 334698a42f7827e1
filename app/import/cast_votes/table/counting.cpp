#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/table/vote_table.hpp"
#include "app/input/numbers.hpp"

#include <algorithm>
#include <array>
#include <utility>

// A table's rows as ballots, once each column has its role.

namespace ciphertally::input {
namespace {

/// Counties blank the marks of ballots that could be traced to a voter.
bool is_redacted(std::string_view cell) {
    return cell.find_first_not_of("*Xx") == std::string_view::npos ||
           folded_name(cell).find("redact") != std::string_view::npos;
}

/// Some exports add how much of the oval was filled, as in "1 (97%)".
std::string_view without_density(std::string_view cell) {
    return cell.ends_with("%)") ? trimmed(cell.substr(0, cell.find('('))) : cell;
}

StatedRules rules_of(const VoteColumns& columns, Maker maker, Method method) {
    const VoteColumn& first = *columns[0];
    StatedRules rules{.max = first.votes_allowed, .seats = first.seats};
    if (first.is_ranked()) {
        rules = rules_for_rankings(method);
        rules.seats = first.seats;
    } else if (std::ranges::none_of(columns, &VoteColumn::is_option)) {
        rules.min = 1;
        rules.mark = 1;
        if (maker == Maker::tabulator && !rules.max && first.role == Role::choice) {
            rules.max = rules.seats = columns.size();
        }
    } else if (maker == Maker::tabulator) {
        rules.mark = 1;
    }
    return rules;
}

class TableCounter {
public:
    TableCounter(const VoteTable& table, std::span<const VoteColumns> contests, Method method)
        : table_(table), has_cards_(table.maker == Maker::tabulator), targets_(table.columns.size()),
          named_(contests.size()) {
        for (const VoteColumns& columns : contests) {
            const std::uint32_t contest =
                pile_.add_contest(columns[0]->contest, rules_of(columns, table.maker, method));
            for (const VoteColumn* column : columns) {
                targets_[column->index] = {contest, column->is_oval       ? option_named(contest, column->option).index
                                                    : column->is_option() ? pile_.add_option(contest, column->option)
                                                                          : 0};
            }
        }
        std::vector<std::string> ranked;
        for (const VoteColumn& column : table.columns) {
            if (column.role == Role::ignore && column.choice == nullptr && column.opens_contest &&
                !column.option.empty()) {
                ranked.push_back(column.contest);
            }
        }
        pile_.leave_out_rankings(ranked);
        pile_.count(irregular::title_row, table.title_rows);
    }

    void read(const Row& row) {
        const bool is_short =
            has_cards_ && row.cells.size() < table_.columns.size() && table_.columns[row.cells.size()].holds_votes();
        ends_early_ = is_short && !any_short_;
        any_short_ = any_short_ || is_short;
        const auto says_unsubmitted = [&](const VoteColumn& column) {
            return column.role == Role::submitted && is_unsubmitted(row.cell(column.index));
        };
        if (table_.is_summary(row)) {
            pile_.count(has_cards_ ? irregular::aggregated_row : irregular::totals_row);
        } else if (std::ranges::any_of(table_.columns, says_unsubmitted)) {
            pile_.count(irregular::unsubmitted_row);
        } else {
            read_ballot(row);
        }
    }

    CastVotes finish() && {
        std::vector<std::string> alike;
        for (const auto& options : named_) {
            for (const auto& [key, option] : options) {
                if (key.ends_with('.') && options.contains(key.substr(0, key.size() - 1))) {
                    alike.push_back(option.spelling);
                }
            }
        }
        std::ranges::sort(alike);
        pile_.warn_of("Options that differ from another by a full stop only, counted apart", alike);
        if (ends_early_) {
            pile_.warn("The last row is shorter than the others; the file may have been cut short");
        }
        return std::move(pile_).finish(table_.format, table_.title);
    }

private:
    struct Target {
        std::uint32_t contest = 0;
        std::uint32_t option = 0;
    };

    struct NamedOption {
        std::uint32_t index = 0;
        std::string spelling;
        std::uint64_t last_row = 0;
    };

    void read_ballot(const Row& row) {
        row_ = row.number;
        voters_ = 1;
        redacted_.reset();
        for (const VoteColumn& column : table_.columns) {
            const std::string_view cell = row.cell(column.index);
            if (column.role == Role::count || (column.holds_votes() && !cell.empty())) {
                at_place([&] { return "column " + headings_of(std::array{&column})[0]; },
                         [&] { read_cell(column, cell); });
            }
        }
        has_cards_ ? pile_.cast_card(voters_) : pile_.cast(voters_);
    }

    void read_cell(const VoteColumn& column, std::string_view cell) {
        const auto [contest, option] = targets_[column.index];
        if (column.role == Role::count) {
            const auto number = cell_whole_number(cell);
            if (!number) {
                refuse(in_quotes(cell) + " is not a whole number of voters");
            }
            voters_ = *number;
            return;
        }
        if (has_cards_ && cell != "0" && cell != "1" && is_redacted(cell) &&
            (column.is_option() || cell.size() > 2 || cell[0] == '*')) {
            pile_.count(irregular::redacted_contest, std::exchange(redacted_, contest) == contest ? 0 : 1);
            return;
        }
        if (has_cards_) {
            pile_.offer(contest);
        }
        if (!column.is_option()) {
            read_names(column, contest, cell);
        } else if (const std::uint64_t value = value_of(column, cell); column.is_ranked() && value > 0) {
            pile_.rank(contest, option, column.role == Role::mark ? column.place->number : value);
        } else {
            pile_.mark(contest, option, value);
        }
    }

    std::uint64_t value_of(const VoteColumn& column, std::string_view cell) {
        if (cell == "0" || cell == "1") {
            return cell[0] - '0';
        }
        if (has_cards_ && column.role == Role::mark) {
            const auto mark = cell_whole_number(without_density(cell));
            if (!mark || *mark > 1) {
                refuse("it holds " + in_quotes(cell) + ", but a ballot's mark is 0 or 1");
            }
            return *mark;
        }
        if (const auto value = column.role == Role::rank ? rank_in(cell) : yes_or_no_in(cell)) {
            return *value;
        }
        if (is_no_answer(cell)) {
            pile_.count(irregular::no_answer);
            return 0;
        }
        if (!looks_numeric(cell) && number_in(cell)) {
            return *number_in(cell);
        }
        return column.role == Role::mark && !looks_numeric(cell) && folded_name(cell) == folded_name(column.option)
                   ? 1
                   : required_mark(cell);
    }

    void read_names(const VoteColumn& column, std::uint32_t contest, std::string_view cell) {
        if (column.role == Role::preference) {
            read_place(contest, cell, has_cards_ ? '|' : ';', column.place->number);
        } else if (column.role == Role::ranking) {
            std::uint64_t place = 0;
            for (const std::string_view tier : items_in(cell, column.separator)) {
                read_place(contest, tier,
                           column.separator == '>'   ? '='
                           : column.separator == ',' ? ';'
                                                     : column.separator,
                           ++place);
            }
        } else if (column.role == Role::list) {
            for (const std::string_view name : items_in(cell, column.separator)) {
                choose(contest, name);
            }
        } else if (has_cards_ && cell.find('|') != std::string_view::npos) {
            pile_.overvote(contest);
        } else {
            choose(contest, cell);
        }
    }

    void read_place(std::uint32_t contest, std::string_view names, char tie, std::uint64_t place) {
        for (const std::string_view name : items_in(names, tie)) {
            if (spells(name, "overvote")) {
                pile_.rank(contest, BallotPile::overvoted, place);
            } else if (!is_no_answer(name)) {
                pile_.rank(contest, option_named(contest, name).index, place);
            }
        }
    }

    void choose(std::uint32_t contest, std::string_view name) {
        if (spells(name, "overvote")) {
            pile_.overvote(contest);
        } else if (!spells(name, "undervote")) {
            NamedOption& option = option_named(contest, name);
            std::exchange(option.last_row, row_) == row_ ? pile_.count(irregular::repeated_option)
                                                         : pile_.mark(contest, option.index);
        }
    }

    NamedOption& option_named(std::uint32_t contest, std::string_view text) {
        const std::string_view name = without_zero_fraction(text);
        const auto [entry, is_new] = named_[contest].try_emplace(folded_name(name));
        NamedOption& option = entry->second;
        if (is_new) {
            option = {pile_.add_option(contest, name), clean_name(name)};
        } else if (option.spelling != name && option.spelling != clean_name(name)) {
            pile_.count(irregular::respelled_option);
        }
        return option;
    }

    const VoteTable& table_;
    bool has_cards_;
    BallotPile pile_;
    std::vector<Target> targets_;                                     ///< By column.
    std::vector<std::unordered_map<std::string, NamedOption>> named_; ///< By contest and folded name.
    bool any_short_ = false;
    bool ends_early_ = false; ///< Whether the last row was the first to be short.

    std::uint64_t row_ = 0;
    std::uint64_t voters_ = 1;
    std::optional<std::uint32_t> redacted_;
};

} // namespace

CastVotes count_table(const VoteTable& table, std::span<const VoteColumns> contests, TableReader rows, Method method) {
    TableCounter counter(table, contests, method);
    rows.for_each_row(table.header.back().number, [&](const Row& row) { counter.read(row); });
    return std::move(counter).finish();
}

} // namespace ciphertally::input
