#include "app/import/roll.hpp"

#include "app/import/numbers.hpp"
#include "app/import/table.hpp"
#include "app/text/escaping.hpp"
#include "app/text/names.hpp"
#include "app/text/numbers.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <span>

namespace ciphertally {
namespace {

using namespace input;

/// Such as 1.23457E+15, which is what a spreadsheet leaves of a long id.
bool is_rounded_id(std::string_view id) {
    const std::size_t e = id.find("E+");
    return e != std::string_view::npos && looks_numeric(id.substr(0, e)) && looks_numeric(id.substr(e + 2));
}

/// Makes voters of a roll's rows.
class VoterReader {
public:
    VoterReader(std::filesystem::path file, const Definition& definition, const RollMapping& mapping)
        : file_(std::move(file)), definition_(definition), mapping_(mapping) {
        if (mapping.name.empty() && !mapping.id) {
            refuse("no column is chosen for the name or the id");
        }
        if (!mapping.style && definition.styles.size() > 1) {
            refuse("the election has several ballot styles, so the roll needs a column headed \"style\"");
        }
        for (std::uint32_t i = 0; i < definition.styles.size(); ++i) {
            exact_styles_.emplace(definition.styles[i].name, i);
            const auto [entry, is_new] = folded_styles_.emplace(folded_name(definition.styles[i].name), i);
            entry->second = is_new ? entry->second : std::nullopt;
        }
    }

    /// Gives the action each row below the header, until it returns false.
    template <typename Action>
    void scan(Progress& progress, const Action& action) {
        constexpr std::uint64_t rows_per_step = 1024;
        TableReader table(file_, mapping_.separator);
        std::uint64_t rows = 0;
        for (Row row; table.next(row);) {
            if (++rows % rows_per_step == 0) {
                progress.step(rows_per_step);
            }
            if (row.number == mapping_.header_row) {
                header_ = row.cells;
            } else if (row.number > mapping_.header_row && !action(row)) {
                return;
            }
        }
    }

    Voter voter(const Row& row) const {
        if (!header_.empty()) {
            row.check_width(header_.size());
        }
        if (row.cells == header_) {
            refuse("the header appears again; remove this row");
        }
        const std::string name = name_in(row);
        const std::string_view id = id_in(row);
        if (labels_sums(name.empty() ? id : name) && (name.empty() || id.empty())) {
            refuse("this looks like a row of totals, not a voter; remove it");
        }
        if (mapping_.id ? id.empty() : name.empty()) {
            refuse(mapping_.id ? "the id is missing" : "the name is missing");
        }
        if (is_rounded_id(mapping_.id ? id : name)) {
            refuse("a spreadsheet has rounded the id to " + in_quotes(mapping_.id ? id : name) +
                   "; format the column as text and enter the ids again");
        }
        const bool both = !name.empty() && !id.empty();
        return {bounded_name(both ? name + " (" + std::string(id) + ")" : name + std::string(id)), weight_in(row),
                style_in(row)};
    }

    /// What two rows of one voter share, as the row spells it.
    std::string identity(const Row& row) const { return mapping_.id ? std::string(id_in(row)) : name_in(row); }

    std::string duplicate_cause(const Row& row, std::uint64_t first_row) const {
        return std::string(mapping_.id ? "the id " : "the name ") + in_quotes(identity(row)) + " is also in row " +
               std::to_string(first_row) + "; remove one of the rows" +
               (mapping_.id ? "" : ", or add an id column if they are two people");
    }

private:
    std::string name_in(const Row& row) const {
        std::string name;
        for (const std::size_t column : mapping_.name) {
            const std::string_view part = without_zero_fraction(row.cell(column));
            name.append(name.empty() || part.empty() ? "" : " ").append(part);
        }
        return name;
    }

    std::string_view id_in(const Row& row) const {
        return mapping_.id ? without_zero_fraction(row.cell(*mapping_.id)) : std::string_view();
    }

    std::uint64_t weight_in(const Row& row) const {
        if (!mapping_.weight) {
            return 1;
        }
        const std::string_view cell = row.cell(*mapping_.weight);
        const std::uint64_t weight = cell_whole_number(cell).value_or(0);
        if (weight == 0) {
            refuse("the weight must be a positive whole number, " +
                   (cell.empty() ? "but is missing" : "not " + in_quotes(cell)));
        }
        if (weight > limits::total_weight) {
            refuse("the weight is above " + with_commas(limits::total_weight) + ", which is the limit for all voters");
        }
        return weight;
    }

    std::uint32_t style_in(const Row& row) const {
        const std::string_view cell = mapping_.style ? row.cell(*mapping_.style) : std::string_view();
        if (cell.empty()) {
            if (definition_.styles.size() > 1) {
                refuse("the style is missing; " + known_styles());
            }
            return 0;
        }
        if (const auto exact = exact_styles_.find(clean_name(cell)); exact != exact_styles_.end()) {
            return exact->second;
        }
        const auto folded = folded_styles_.find(folded_name(without_zero_fraction(cell)));
        if (folded == folded_styles_.end() || !folded->second) {
            refuse("there is no style " + in_quotes(cell) + "; " + known_styles());
        }
        return *folded->second;
    }

    std::string known_styles() const {
        constexpr std::size_t shown = 8;
        const auto& styles = definition_.styles;
        std::string list;
        for (const Style& style : std::span(styles).first(std::min(styles.size(), shown))) {
            list += (list.empty() ? "" : ", ") + in_quotes(style.name);
        }
        return styles.empty() ? "the definition has no styles, so add them there or remove the column"
                              : "the styles are " + list + (styles.size() > shown ? " and others" : "");
    }

    std::filesystem::path file_;
    const Definition& definition_;
    const RollMapping& mapping_;
    std::vector<std::string> header_;
    std::map<std::string, std::uint32_t> exact_styles_;
    std::map<std::string, std::optional<std::uint32_t>> folded_styles_; ///< Nothing where two styles fold alike.
};

std::size_t identity_hash(const std::string& folded_identity) {
    return std::hash<std::string>{}(folded_identity);
}

/// Compares the identities behind equal hashes, a bounded number of hashes for each pass over the file.
void find_duplicates(VoterReader& reader, std::deque<std::size_t> hashes, Progress& progress,
                     std::vector<RollError>& errors) {
    constexpr std::size_t suspects_per_pass = 100'000;
    std::ranges::sort(hashes);
    std::size_t found = 0;
    for (auto next = hashes.begin(); found < RollReport::most_errors;) {
        std::vector<std::size_t> suspects;
        while (suspects.size() < suspects_per_pass && (next = std::adjacent_find(next, hashes.end())) != hashes.end()) {
            suspects.push_back(*next);
            next = std::upper_bound(next, hashes.end(), *next);
        }
        if (suspects.empty()) {
            return;
        }
        std::map<std::string, std::uint64_t> first_rows;
        reader.scan(progress, [&](const Row& row) {
            const std::string identity = folded_name(reader.identity(row));
            if (std::ranges::binary_search(suspects, identity_hash(identity))) {
                if (const auto [first, is_new] = first_rows.emplace(identity, row.number); !is_new) {
                    errors.push_back({row.number, reader.duplicate_cause(row, first->second)});
                    ++found;
                }
            }
            return found < RollReport::most_errors;
        });
    }
}

RollReport report_on(VoterReader reader, Progress& progress) {
    progress.begin("Checking the roll", 0);
    RollReport report;
    std::deque<std::size_t> hashes; // Unlike a vector, it grows without a second copy.
    reader.scan(progress, [&](const Row& row) {
        try {
            report.total_weight += reader.voter(row).weight;
            ++report.voters;
            hashes.push_back(identity_hash(folded_name(reader.identity(row))));
        } catch (const Error& error) {
            report.errors.push_back({row.number, error.what()});
        }
        at_place([&] { return "row " + std::to_string(row.number); },
                 [&] {
                     check_limit(report.voters, limits::voters, "voters");
                     check_limit(report.total_weight, limits::total_weight, "votes in the summed weights");
                 });
        return report.errors.size() < RollReport::most_errors;
    });
    if (report.voters == 0 && report.errors.empty()) {
        refuse("there are no voters below the header");
    }
    find_duplicates(reader, std::move(hashes), progress, report.errors);
    std::ranges::sort(report.errors, {}, &RollError::row);
    report.errors.resize(std::min(report.errors.size(), RollReport::most_errors));
    return report;
}

void stream_voters(VoterReader reader, Progress& progress, const std::function<void(Voter)>& take) {
    reader.scan(progress, [&](const Row& row) {
        take(at_place([&] { return "row " + std::to_string(row.number); }, [&] { return reader.voter(row); }));
        return true;
    });
}

void refuse_first_error(const std::vector<RollError>& errors) {
    if (errors.empty()) {
        return;
    }
    const std::string count =
        (errors.size() == RollReport::most_errors ? "at least " : "") + with_commas(errors.size());
    refuse("row " + std::to_string(errors[0].row) + ": " + errors[0].cause +
           (errors.size() > 1 ? " (the first of " + count + " errors)" : ""));
}

} // namespace

RollReport check_roll(const std::filesystem::path& file, const Definition& definition, const RollMapping& mapping,
                      Progress& progress) {
    return in_file(file.string(), [&] { return report_on({file, definition, mapping}, progress); });
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition, const RollMapping& mapping,
               Progress& progress) {
    const RollReport report = check_roll(file, definition, mapping, progress);
    return in_file(file.string(), [&] {
        refuse_first_error(report.errors);
        progress.begin("Reading the roll", report.voters);
        Roll roll;
        roll.reserve(report.voters);
        stream_voters({file, definition, mapping}, progress, [&](Voter voter) { roll.push_back(std::move(voter)); });
        if (roll.size() != report.voters) {
            refuse("the file changed while it was being read");
        }
        return roll;
    });
}

Roll read_roll(const std::filesystem::path& file, const Definition& definition) {
    const RollPreview preview = preview_roll(file, definition);
    if (!preview.doubt.empty()) {
        in_file(file.string(), [&] { refuse(preview.doubt); });
    }
    return read_roll(file, definition, preview.mapping);
}

} // namespace ciphertally
