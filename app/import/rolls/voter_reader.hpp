#pragma once

#include "app/import/rolls/roll_rows.hpp"

#include <map>

namespace ciphertally::input {

/// Makes voters of a roll's rows. It must not outlive the definition or the mapping.
class VoterReader {
public:
    VoterReader(const Definition& definition, const RollMapping& mapping);

    /// Refuses a row that is not a voter, without naming it.
    [[nodiscard]] Voter voter(const Row& row, const std::vector<std::string>& header) const;

    /// What two rows of one voter share, as the row spells it.
    [[nodiscard]] std::string identity(const Row& row) const;

    [[nodiscard]] std::string duplicate_cause(const RepeatFinder::Repeat& repeat) const;

private:
    [[nodiscard]] std::string name_in(const Row& row) const;
    [[nodiscard]] std::string_view id_in(const Row& row) const;
    [[nodiscard]] std::uint32_t style_in(const Row& row) const;
    [[nodiscard]] std::string known_styles() const;

    const Definition& definition_;
    const RollMapping& mapping_;
    std::map<std::string, std::uint32_t> exact_styles_;
    std::map<std::string, std::optional<std::uint32_t>> folded_styles_; ///< Nothing where two styles fold alike.
};

} // namespace ciphertally::input
