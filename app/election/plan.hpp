#pragma once

#include "app/election/layout.hpp"
#include "app/import/rolls/roll_file.hpp"
#include "crypto/schemes/catalogue.hpp"

namespace ciphertally {

/// Everything that follows from a definition, its voters and a scheme, before any key exists.
class Plan {
public:
    /// Quick. Throws ErrorCode::invalid_input for an election that cannot be held, or a scheme that is for comparison
    /// only.
    Plan(Definition definition, std::vector<Electorate> by_style, Choice choice);

    [[nodiscard]] const Definition& definition() const { return layout_.definition(); }
    [[nodiscard]] const std::vector<Electorate>& by_style() const { return by_style_; }
    [[nodiscard]] Electorate electorate() const;
    [[nodiscard]] const Choice& choice() const { return choice_; }
    [[nodiscard]] const Scheme& scheme() const { return *scheme_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Sizes& sizes() const { return sizes_; }

    [[nodiscard]] std::size_t ballot_bytes(std::size_t style) const;
    /// Of the largest style.
    [[nodiscard]] std::size_t ballot_bytes() const { return ballot_bytes_; }
    /// Of such a ballot's line in the record.
    [[nodiscard]] std::size_t ballot_line_bytes() const;

    /// Why the key and the ballot have these sizes, in sentences.
    [[nodiscard]] std::vector<std::string> reasons() const;

private:
    std::vector<Electorate> by_style_;
    Choice choice_;
    SchemePointer scheme_;
    Layout layout_;
    Sizes sizes_;
    std::size_t ballot_bytes_ = 0;
};

[[nodiscard]] Electorate sum_of(std::span<const Electorate> parts);

[[nodiscard]] std::vector<Electorate> electorate_of(const Definition& definition, const Roll& roll);

/// For `count` voters of weight 1 without a roll. All get the first style that has every contest; throws if there are
/// styles and none has.
[[nodiscard]] std::vector<Electorate> electorate_of(const Definition& definition, std::uint64_t count);

/// Those voters, named by their numbers.
[[nodiscard]] Roll numbered_roll(const Definition& definition, std::uint64_t count);

} // namespace ciphertally
