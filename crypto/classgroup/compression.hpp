#pragma once

#include "crypto/classgroup/form.hpp"

namespace ciphertally::classgroup {

/// What an encoding states. See Compression.
struct FormFields {
    Integer a;
    Integer g;
    Integer t_part;         ///< t/g.
    Integer high_part_of_b; ///< |b| / (a/g).
    bool b_is_negative = false;
    bool s_is_negative = false;
};

/// Writes a reduced form in about 3/4 of its discriminant's bits, after Dobson, Galbraith and Smith ("Trustless
/// unknown-order groups"), but at a fixed length and with one encoding for each form. docs/specification-cl.md fixes
/// the bytes.
///
/// Half a run of Euclid's algorithm gives s = t·|b| (mod a) with s and t at most sqrt(a). As b² = Δ (mod a), s² is
/// t²·Δ mod a, so a and t give back s and then b. Where a and t share a factor g, they fix |b| only modulo a/g; the
/// bits saved by dividing both by g pay for g and for the rest of |b|.
class Compression {
public:
    /// For every discriminant of up to this many bits.
    explicit Compression(std::size_t discriminant_bits);

    [[nodiscard]] std::size_t size() const;

    [[nodiscard]] Bytes compress(const Element& x) const;

    /// Throws ErrorCode::malformed for a wrong length, or a field out of its range. It reuses the integers' memory.
    void read(ByteView bytes, FormFields& fields) const;

    /// Throws ErrorCode::malformed unless the bytes are what compress() makes of a reduced form of this discriminant.
    /// The form may not be primitive.
    [[nodiscard]] Form expand(ByteView bytes, const Integer& discriminant) const;

private:
    std::size_t a_bits_;
    std::size_t t_bits_;
    std::size_t length_bits_;
};

} // namespace ciphertally::classgroup
