#pragma once

#include "crypto/arithmetic/group.hpp"

namespace ciphertally {

/// How messages become group elements and back.
class MessageSpace {
public:
    explicit MessageSpace(Integer capacity) : capacity_(std::move(capacity)) {}
    virtual ~MessageSpace() = default;

    [[nodiscard]] const Integer& capacity() const { return capacity_; }

    [[nodiscard]] virtual Element embed(const Integer& message) const = 0;
    /// The F of embed(m) = F^m, where a table of its powers would help.
    [[nodiscard]] virtual std::optional<Element> base() const { return std::nullopt; }

    /// Throws ErrorCode::malformed if x holds no message within the capacity.
    [[nodiscard]] Integer solve(const Element& x) const;

private:
    [[nodiscard]] virtual std::optional<Integer> find(const Element& x) const = 0;

    Integer capacity_;
};

using MessageSpacePointer = std::shared_ptr<const MessageSpace>;

/// base^m for m below 2^bits, found again by baby steps and giant steps. The table is built on first use.
[[nodiscard]] MessageSpacePointer messages_in_exponent(GroupPointer group, Element base, std::size_t bits);

/// (1 + n)^m = 1 + m·n modulo n². Solving ignores a factor of -1.
[[nodiscard]] MessageSpacePointer binomial_messages(const Integer& n);

/// Whichever of m and -m is a square modulo the safe prime p = 2q + 1, for m below q. Zero stands as q.
[[nodiscard]] MessageSpacePointer signed_messages(const Integer& p);

/// The first point of ristretto255 whose encoding holds m between the two bytes of a counter (after Koblitz).
[[nodiscard]] MessageSpacePointer point_messages();
inline constexpr std::size_t point_message_bits = 240;

} // namespace ciphertally
