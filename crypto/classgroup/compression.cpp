#include "crypto/classgroup/compression.hpp"

#include "crypto/arithmetic/digits.hpp"
#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/euclid.hpp"

#include <bit>

namespace ciphertally::classgroup {
namespace {

/// s = t·|b| (mod a), with t > 0 and s² < a.
struct ShortMultiple {
    Integer s;
    Integer t;
};

ShortMultiple short_multiple(const Integer& a, const Integer& b) {
    thread_local Euclid euclid;
    auto [s, t] = euclid.first_remainder_within(a, abs(b), sqrt(a - 1));
    if (t < 0) {
        s = -s;
        t = -t;
    }
    return {std::move(s), std::move(t)};
}

void push_field(Integer& fields, const Integer& value, std::size_t bits) {
    fields <<= bits;
    fields += value;
}

void pop_field(Integer& fields, std::size_t bits, Integer& value) {
    mpz_fdiv_r_2exp(value.get_mpz_t(), fields.get_mpz_t(), bits);
    fields >>= bits;
}

/// Divides in place, and says whether the division was exact.
bool divides_out(Integer& x, const Integer& divisor) {
    thread_local Integer rest;
    mpz_tdiv_qr(x.get_mpz_t(), rest.get_mpz_t(), x.get_mpz_t(), divisor.get_mpz_t());
    return rest == 0;
}

/// |b| mod a/g, as (s/g)/(t/g).
Integer residue_of_b(Integer s, const Integer& g, const Integer& a_part, const Integer& t_part) {
    thread_local Euclid euclid;
    thread_local Integer common;
    thread_local Integer inverse;
    euclid.extended_gcd(common, inverse, t_part, a_part);
    require(common == 1 && divides_out(s, g), ErrorCode::malformed, "a form's common factor is misstated");
    // Inverting modulo the shorter number is cheaper: s - k·a is a multiple of t for k = s/a mod t.
    s -= mod(s * inverse, t_part) * a_part;
    divide_exactly(s, s, t_part);
    return mod(s, a_part);
}

} // namespace

Compression::Compression(std::size_t discriminant_bits)
    : a_bits_((discriminant_bits + 1) / 2), t_bits_((a_bits_ + 1) / 2), length_bits_(std::bit_width(t_bits_)) {}

std::size_t Compression::size() const {
    return bytes_for_bits(a_bits_ + t_bits_ + length_bits_ + 4);
}

Bytes Compression::compress(const Element& x) const {
    require(x.a > 0 && bit_length(x.a) <= a_bits_ && abs(x.b) <= x.a, ErrorCode::invalid_input,
            "only a reduced form has an encoding");
    const auto [s, t] = short_multiple(x.a, x.b);
    const Integer g = gcd(s, t);
    const std::size_t length = bit_length(g);

    Integer fields = x.a / g;
    const Integer high_part_of_b = abs(x.b) / fields;
    push_field(fields, t / g, t_bits_ + 1 - length);
    push_field(fields, high_part_of_b, length);
    push_field(fields, g, length);
    push_field(fields, x.b < 0 ? 1 : 0, 1);
    push_field(fields, s < 0 ? 1 : 0, 1);
    push_field(fields, length, length_bits_);
    return Writer().fixed(fields, size()).bytes();
}

void Compression::read(ByteView bytes, FormFields& fields) const {
    constexpr auto malformed = ErrorCode::malformed;
    require(bytes.size() == size(), malformed, "a form has the wrong length");
    Integer rest = integer_from_bytes(bytes);
    const std::size_t length = bits_at(rest, 0, length_bits_);
    require(length >= 1 && length <= t_bits_, malformed, "a form's fields are out of range");
    fields.s_is_negative = bits_at(rest, length_bits_, 1) != 0;
    fields.b_is_negative = bits_at(rest, length_bits_ + 1, 1) != 0;
    rest >>= length_bits_ + 2;
    pop_field(rest, length, fields.g);
    pop_field(rest, length, fields.high_part_of_b);
    pop_field(rest, t_bits_ + 1 - length, fields.t_part);
    fields.a = rest * fields.g;
    require(bit_length(fields.g) == length && fields.a > 0 && fields.t_part > 0, malformed,
            "a form's fields are out of range");
}

Form Compression::expand(ByteView bytes, const Integer& discriminant) const {
    constexpr auto malformed = ErrorCode::malformed;
    thread_local FormFields fields;
    read(bytes, fields);
    const auto& [a, g, t_part, high_part_of_b, b_is_negative, s_is_negative] = fields;
    Form form{a, {}, {}};
    Integer a_part;
    divide_exactly(a_part, a, g);
    const Integer t = g * t_part;
    Integer s = mod(t * t * mod(discriminant, form.a), form.a);
    mpz_sqrtrem(s.get_mpz_t(), form.c.get_mpz_t(), s.get_mpz_t());
    require(form.c == 0, malformed, "a form is not of the key's discriminant");
    if (s_is_negative) {
        s = -s;
    }
    form.b = residue_of_b(s, g, a_part, t_part) + high_part_of_b * a_part;
    if (b_is_negative) {
        form.b = -form.b;
    }
    form.c = form.b * form.b - discriminant;
    require(divides_out(form.c, 4 * form.a), malformed, "a form is not of the key's discriminant");
    require(form.is_reduced(), malformed, "a form is not reduced");

    const ShortMultiple canonical = short_multiple(form.a, form.b);
    require(canonical.t == t && (canonical.s < 0) == s_is_negative && (form.b < 0) == b_is_negative, malformed,
            "a form is not in its one encoding");
    return form;
}

} // namespace ciphertally::classgroup
