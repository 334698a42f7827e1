#pragma once

#include "app/import/rolls/roll_file.hpp"
#include "app/import/rolls/roll_header.hpp"

namespace ciphertally::input {

/// Gives the columns of a preview their roles: as the user chose, or else by their headings.
class ColumnFinder {
public:
    ColumnFinder(RollPreview& preview, const ReadingChoices& choices);

    void assign_roles(bool has_styles);

    /// The columns that are left out although nothing says that they are not weights.
    [[nodiscard]] std::vector<std::size_t> possible_weights() const;

    /// Where addresses stand in for ids and cannot tell the voters apart, takes a column such as "Ballot ID".
    void replace_addresses();

private:
    using Column = std::optional<std::size_t>;

    [[nodiscard]] std::vector<std::size_t> chosen(Role role) const;
    [[nodiscard]] bool is_free(std::size_t column) const;
    Column headed(Field field, Role role);
    Column single(Field field, Role role);
    [[nodiscard]] Column serial_numbers() const;
    std::vector<std::size_t> name_columns();
    void find_identity();
    void find_weight();
    void give(Column column, Role role, const char* why);
    void require_choice(Doubt doubt);

    RollPreview& preview_;
    Reading& reading_;
    RollMapping& mapping_;
    const ReadingChoices& choices_;
    std::vector<const ColumnChoice*> chosen_;
    std::vector<std::optional<Heading>> headings_;
    bool id_is_address_ = false;
};

/// Passes over every row for what the headings cannot tell: the scale of the weights, numbers that may be weights,
/// rows that may be no voters, and addresses that two rows share. Those become doubts. Returns whether any is shared.
bool survey_roll(RollPreview& preview, const WatchedFile& file, std::span<const std::size_t> possible_weights);

} // namespace ciphertally::input
