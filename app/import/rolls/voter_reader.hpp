#pragma once

#include "app/import/rolls/roll_file.hpp"
#include "app/import/tables/table.hpp"

#include <map>

namespace ciphertally::input {

/// Makes voters of a roll's rows. It must not outlive the definition or the mapping.
class VoterReader {
public:
    VoterReader(std::filesystem::path file, const Definition& definition, const RollMapping& mapping);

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

    /// Refuses a row that is not a voter, without naming it.
    [[nodiscard]] Voter voter(const Row& row) const;

    /// What two rows of one voter share, as the row spells it.
    [[nodiscard]] std::string identity(const Row& row) const;

    [[nodiscard]] std::string duplicate_cause(const Row& row, std::uint64_t first_row) const;

private:
    [[nodiscard]] std::string name_in(const Row& row) const;
    [[nodiscard]] std::string_view id_in(const Row& row) const;
    [[nodiscard]] std::uint64_t weight_in(const Row& row) const;
    [[nodiscard]] std::uint32_t style_in(const Row& row) const;
    [[nodiscard]] std::string known_styles() const;

    std::filesystem::path file_;
    const Definition& definition_;
    const RollMapping& mapping_;
    std::vector<std::string> header_;
    std::map<std::string, std::uint32_t> exact_styles_;
    std::map<std::string, std::optional<std::uint32_t>> folded_styles_; ///< Nothing where two styles fold alike.
};

} // namespace ciphertally::input
