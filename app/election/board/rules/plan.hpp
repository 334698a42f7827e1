#pragma once

#include "app/election/board/entries/format.hpp"
#include "app/election/board/rules/layout.hpp"
#include "crypto/proofs/signature.hpp"
#include "crypto/schemes/catalogue.hpp"

namespace ciphertally {

inline constexpr std::size_t most_ballot_bytes = 16U << 20;
/// The bytes of a ballot around its ciphertexts and proof: the header and the signature.
inline constexpr std::size_t ballot_header_bytes = 80;
inline constexpr std::size_t ballot_frame_bytes = ballot_header_bytes + sizeof(Signature);

/// Throws ErrorCode::invalid_input in format 1, which has no place for `what`.
void require_format_2(FormatVersion version, const Message& what);

/// Everything that follows from a definition, its voters and a scheme, before any key exists.
class Plan {
public:
    /// Quick. Throws ErrorCode::invalid_input for an election that cannot be held, or a scheme that is for comparison
    /// only.
    Plan(Definition definition, std::vector<Electorate> by_style, Choice choice, Reserve reserve = {},
         FormatVersion version = newest_format);

    /// The same election under another definition.
    [[nodiscard]] std::shared_ptr<const Plan> revised(Definition definition) const;

    [[nodiscard]] FormatVersion version() const { return version_; }
    [[nodiscard]] const Definition& definition() const { return layout_.definition(); }
    [[nodiscard]] const std::vector<Electorate>& by_style() const { return by_style_; }
    [[nodiscard]] Electorate electorate() const;
    [[nodiscard]] const Reserve& reserve() const { return reserve_; }
    [[nodiscard]] const Choice& choice() const { return choice_; }
    [[nodiscard]] const Scheme& scheme() const { return *scheme_; }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Sizes& sizes() const { return sizes_; }

    [[nodiscard]] std::size_t ballot_bytes(std::size_t style) const;
    /// Of the largest style.
    [[nodiscard]] std::size_t ballot_bytes() const { return ballot_bytes_; }
    /// Of such a ballot's line in the record.
    [[nodiscard]] std::size_t ballot_line_bytes() const;

    /// Why the key and the ballot have these sizes.
    [[nodiscard]] Messages reasons() const;

private:
    FormatVersion version_;
    Reserve reserve_;
    std::vector<Electorate> by_style_;
    Choice choice_;
    SchemePointer scheme_;
    Layout layout_;
    Sizes sizes_;
    std::size_t ballot_bytes_ = 0;
};

} // namespace ciphertally
