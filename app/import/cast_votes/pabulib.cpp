#include "app/import/cast_votes/ballot_pile.hpp"
#include "app/import/cast_votes/cast_formats.hpp"
#include "app/import/tables/headings.hpp"
#include "app/import/tables/table.hpp"
#include "app/input/numbers.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally::input {
namespace {

enum class Section { none, meta, projects, votes };
enum class VoteType { approval, points, ordinal };

std::size_t required_column(const Row& header, std::string_view name) {
    const auto found = std::ranges::find(header.cells, heading_key(name), heading_key);
    if (found == header.cells.end()) {
        refuse("the header has no column " + in_quotes(name));
    }
    return found - header.cells.begin();
}

/// A spreadsheet or a data frame turns the id 12 into 12.0.
std::string project_key(std::string_view id) {
    return clean_name(without_zero_fraction(id));
}

std::uint64_t hundredths_in(std::string_view text, const std::string& what) {
    std::string decimal(text);
    std::ranges::replace(decimal, ',', '.');
    const auto whole = cell_whole_number(text);
    const auto amount = whole ? std::min(*whole, limits::money + 1) * 100 : decimal_whole_number(decimal + "e2");
    if (!amount || *amount == 0 || *amount > limits::money * 100) {
        refuse(what + " is " + (text.empty() ? "missing" : in_quotes(text)) +
               "; a budget election needs an amount above 0 and up to " + with_commas(limits::money) +
               ", with at most two decimal places");
    }
    return *amount;
}

void add_prices(CastVotes& votes, std::uint64_t budget, std::span<const std::uint64_t> costs) {
    const bool are_whole = std::ranges::all_of(costs, [](std::uint64_t cost) { return cost % 100 == 0; });
    const std::uint64_t unit = are_whole ? 100 : 1;
    Contest& contest = votes.definition.contests.at(0);
    contest.budget = budget / unit;
    std::ranges::transform(costs, std::back_inserter(contest.costs), [&](std::uint64_t cost) { return cost / unit; });
    if (!are_whole) {
        votes.warnings.emplace_back("The budget and the costs are given in hundredths, since a cost is not whole.");
    }
}

class PabulibReader {
public:
    explicit PabulibReader(Method method) : method_(method) {}

    void read(const Row& row) {
        if (row.filled() == 1 && enter_section(row.cell(0))) {
            return;
        }
        const bool is_header = std::exchange(header_due_, false);
        if (section_ == Section::meta && meta_.size() < limits::columns) {
            meta_.emplace(heading_key(row.cell(0).substr(0, 100)), row.cell(1).substr(0, limits::name_bytes));
        } else if (section_ == Section::projects) {
            is_header ? read_projects_header(row) : read_project(row);
        } else if (section_ == Section::votes) {
            is_header ? read_votes_header(row) : read_vote(row);
        }
    }

    CastVotes finish() && {
        if (section_ != Section::votes) {
            refuse("there is no VOTES section; the file may have been cut short");
        }
        if (const auto stated = decimal_whole_number(meta_["numvotes"])) {
            pile_.expect_ballots(*stated);
        }
        CastVotes votes = std::move(pile_).finish("Pabulib", meta_["description"]);
        if (method_ == Method::budget) {
            add_prices(votes, budget_, costs_);
        }
        return votes;
    }

private:
    bool enter_section(std::string_view cell) {
        static const std::map<std::string, Section> sections{
            {"meta", Section::meta}, {"projects", Section::projects}, {"votes", Section::votes}};
        const auto found = sections.find(folded_name(cell));
        if (found == sections.end()) {
            return false;
        }
        if (static_cast<int>(found->second) != static_cast<int>(section_) + 1) {
            refuse("the sections must be META, PROJECTS and VOTES, once each and in that order");
        }
        section_ = found->second;
        header_due_ = true;
        return true;
    }

    /// Nothing for a bound that is absent or spelled as unbounded.
    std::optional<std::uint64_t> meta_number(std::string_view name) {
        const std::string& text = meta_[heading_key(name)];
        const auto number = cell_whole_number(text);
        if (!number && !text.empty() && !is_among(heading_key(text), "inf infinity none null nan na")) {
            refuse("META gives " + std::string(name) + " as " + in_quotes(text) + ", which is not a whole number");
        }
        return number;
    }

    StatedRules stated_rules() {
        const std::string type = heading_key(meta_["votetype"]);
        if (type == "ordinal") {
            type_ = VoteType::ordinal;
            return method_ == Method::budget ? rules_for_ranks_as_points() : rules_for_rankings(method_);
        }
        longest_ = meta_number("max_length");
        if (type == "choose1") {
            return {.min = 1, .max = 1, .mark = 1};
        }
        if (type == "approval") {
            return {.min = meta_number("min_length").value_or(1), .max = longest_};
        }
        if (type != "cumulative" && type != "scoring") {
            refuse("META gives vote_type as " + in_quotes(meta_["votetype"]) +
                   "; the types are approval, choose-1, cumulative, scoring and ordinal");
        }
        type_ = VoteType::points;
        default_score_ = meta_number("default_score").value_or(0);
        return {.min = meta_number("min_sum_points").value_or(0),
                .max = meta_number("max_sum_points"),
                .mark = meta_number("max_points")};
    }

    StatedRules rules_for_ranks_as_points() {
        longest_ = meta_number("max_length");
        pile_.warn(
            "Rankings are read as points, with one less for each rank down to 1 for the last that the file allows");
        return {};
    }

    void read_projects_header(const Row& row) {
        id_column_ = required_column(row, "project_id");
        pile_.add_contest("projects", stated_rules());
        if (method_ == Method::budget) {
            cost_column_ = required_column(row, "cost");
            budget_ = hundredths_in(meta_["budget"], "the budget in META");
        }
    }

    void read_project(const Row& row) {
        const std::string id = project_key(row.cell(id_column_));
        if (id.empty()) {
            refuse("the project has no id");
        }
        if (!projects_.emplace(id, pile_.add_option(0, id)).second) {
            refuse("a second project has the id " + in_quotes(id));
        }
        if (method_ == Method::budget) {
            costs_.push_back(hundredths_in(row.cell(cost_column_), "the cost of project " + in_quotes(id)));
        }
    }

    void read_votes_header(const Row& row) {
        if (projects_.empty()) {
            refuse("the PROJECTS section lists no project");
        }
        width_ = row.cells.size();
        vote_column_ = required_column(row, "vote");
        points_column_ = type_ == VoteType::points ? required_column(row, "points") : 0;
        last_listed_.resize(projects_.size());
    }

    std::uint32_t project(std::string_view id) const {
        const auto found = projects_.find(project_key(id));
        if (found == projects_.end()) {
            refuse("the vote names " + in_quotes(id) + ", which is not in the PROJECTS section");
        }
        return found->second;
    }

    void read_vote(const Row& row) {
        row.check_width(width_);
        const auto ids = list_items(row.cell(vote_column_), ',');
        if (type_ == VoteType::ordinal && method_ != Method::budget) {
            for (std::size_t i = 0; i < ids.size(); ++i) {
                pile_.rank(0, project(ids[i]), i + 1);
            }
            return pile_.cast();
        }
        const bool has_points = type_ == VoteType::points;
        const auto points = list_items(has_points ? row.cell(points_column_) : "", ',');
        if (has_points && points.size() != ids.size()) {
            refuse("the lists of projects (" + with_commas(ids.size()) + ") and of points (" +
                   with_commas(points.size()) + ") differ in length");
        }
        std::size_t listed = 0;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const std::uint32_t option = project(ids[i]);
            const bool repeated = std::exchange(last_listed_[option], row.number) == row.number;
            listed += repeated ? 0 : 1;
            if (has_points) {
                pile_.mark(0, option, required_mark(points[i]));
            } else if (type_ == VoteType::approval) {
                pile_.mark(0, option);
                pile_.count(irregular::repeated_approval, repeated ? 1 : 0);
            } else if (const std::uint64_t last = longest_.value_or(projects_.size()); !repeated && listed <= last) {
                pile_.mark(0, option, last + 1 - listed);
            }
        }
        for (std::uint32_t option = 0; default_score_ > 0 && option < last_listed_.size(); ++option) {
            pile_.mark(0, option, last_listed_[option] == row.number ? 0 : default_score_);
        }

        if (listed > longest_.value_or(listed)) {
            pile_.overvote(0);
        }
        pile_.cast();
    }

    Method method_;
    BallotPile pile_;
    std::uint64_t budget_ = 0; ///< In hundredths, as the costs are.
    std::vector<std::uint64_t> costs_;
    Section section_ = Section::none;
    bool header_due_ = false;
    std::map<std::string, std::string> meta_;
    std::unordered_map<std::string, std::uint32_t> projects_;
    std::vector<std::uint64_t> last_listed_; ///< For each project, the last row that named it.
    VoteType type_ = VoteType::approval;
    std::optional<std::uint64_t> longest_;
    std::uint64_t default_score_ = 0;
    std::size_t id_column_ = 0;
    std::size_t cost_column_ = 0;
    std::size_t vote_column_ = 0;
    std::size_t points_column_ = 0;
    std::size_t width_ = 0;
};

} // namespace

CastVotes read_pabulib(const WatchedFile& file, char separator, Method method) {
    PabulibReader reader(method);
    TableReader(file, separator).for_each_row(0, [&](const Row& row) { reader.read(row); });
    return std::move(reader).finish();
}

} // namespace ciphertally::input
