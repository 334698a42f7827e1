#include "crypto/classgroup/class_group.hpp"

#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/primes/jacobi.hpp"
#include "crypto/classgroup/composition.hpp"
#include "crypto/classgroup/lanes/dispatch.hpp"

namespace ciphertally::classgroup {
namespace {

struct Scratch {
    Composer composer;
    Element left;
    Element right;
};

Scratch& scratch() {
    thread_local Scratch space;
    return space;
}

/// The symbol modulo `prime` that all the values of a primitive form share, if the prime does not divide them.
int genus_character(const Form& form, const Integer& prime) {
    const int symbol = jacobi_symbol(form.a, prime);
    return symbol != 0 ? symbol : jacobi_symbol(form.c, prime);
}

/// The conductor's primes that are not among the characters, or 0 if they are unknown.
Integer primes_without_character(const Membership& membership) {
    Integer rest = membership.conductor_primes;
    for (const Integer& prime : membership.characters) {
        mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), prime.get_mpz_t());
    }
    return rest;
}

template <typename Check>
bool passes(const Check& check) {
    try {
        check();
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

ClassGroup::ClassGroup(Integer discriminant, Membership membership, VectorLevel level)
    : discriminant_(std::move(discriminant)), membership_(std::move(membership)),
      other_conductor_primes_(primes_without_character(membership_)),
      compression_(std::max(membership_.discriminant_bits, bit_length(discriminant_))),
      layout_{std::max(bit_length(discriminant_) / 128 + 1, PackedLayout::least_words)} {
    require(discriminant_ < 0 && mod(discriminant_, 4) <= 1, ErrorCode::invalid_input,
            "a discriminant must be negative, and 0 or 1 modulo 4");
    dispatcher_ = std::make_shared<const lanes::Dispatcher>(discriminant_, layout_, level);
}

std::size_t ClassGroup::lanes() const {
    return dispatcher_->width();
}

Element ClassGroup::identity() const {
    return {1, mod(discriminant_, 2)};
}

Element ClassGroup::multiply(const Element& x, const Element& y) const {
    Composer& composer = scratch().composer;
    const Form& product = x == y ? composer.square(x, discriminant_) : composer.multiply(x, y, discriminant_);
    return {product.a, product.b};
}

Element ClassGroup::invert(const Element& x) const {
    // (a, -b, c) is reduced unless b = a or a = c, and such a form is its own inverse.
    const bool ambiguous = x.a == x.b || 4 * x.a * x.a == x.b * x.b - discriminant_;
    return ambiguous ? x : Element{x.a, -x.b};
}

void ClassGroup::require_member(const Element& x) const {
    // A symbol of 1 also shows that its prime does not divide the form, so c is seldom needed.
    const auto has_symbol_1 = [&](const Integer& prime) { return jacobi_symbol(x.a, prime) == 1; };
    if (std::ranges::all_of(membership_.characters, has_symbol_1) &&
        (other_conductor_primes_ == 1 || gcd(gcd(other_conductor_primes_, x.a), x.b) == 1)) {
        return;
    }
    const Form form = form_of(x, discriminant_);
    require(gcd(gcd(gcd(membership_.conductor_primes, form.a), form.b), form.c) == 1, ErrorCode::malformed,
            "a form is not primitive");
    for (const Integer& prime : membership_.characters) {
        require(genus_character(form, prime) == 1, ErrorCode::malformed, "a form is not a square");
    }
}

Element ClassGroup::decode(ByteView bytes) const {
    Form form = compression_.expand(bytes, discriminant_);
    Element x = {std::move(form.a), std::move(form.b)};
    require_member(x);
    return x;
}

std::vector<std::optional<Element>> ClassGroup::decode_many(std::span<const ByteView> encodings) const {
    if (lanes() == 1) {
        return Group::decode_many(encodings);
    }
    std::vector<std::optional<Element>> elements;
    elements.reserve(encodings.size());
    std::vector<FormFields> fields(std::min(4 * lanes(), encodings.size()));
    while (elements.size() < encodings.size()) {
        fields.resize(std::min(fields.size(), encodings.size() - elements.size()));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (!passes([&] { compression_.read(encodings[elements.size() + i], fields[i]); })) {
                fields[i].a = 0; // No lane takes it.
            }
        }
        for (std::optional<Element>& x : dispatcher_->expand(fields)) {
            const bool is_member =
                x ? passes([&] { require_member(*x); }) : passes([&] { x = decode(encodings[elements.size()]); });
            elements.push_back(is_member ? std::move(x) : std::nullopt);
        }
    }
    return elements;
}

void ClassGroup::pack(std::span<const Element> elements, Word* packed) const {
    for (const Element& x : elements) {
        layout_.store(x.a, x.b, packed);
        packed += layout_.size();
    }
}

void ClassGroup::unpack(const Word* packed, std::span<Element> elements) const {
    for (Element& x : elements) {
        layout_.load(packed, x);
        packed += layout_.size();
    }
}

void ClassGroup::multiply_one(const Product& product) const {
    auto& [composer, left, right] = scratch();
    layout_.load(product.left, left);
    layout_.load(product.right, right);
    if (product.invert_right) {
        right.b = -right.b;
    }
    const Form& result = composer.multiply(left, right, discriminant_);
    layout_.store(result.a, result.b, product.result);
}

void ClassGroup::square_one(const Product& square) const {
    Scratch& space = scratch();
    layout_.load(square.left, space.left);
    const Form& result = space.composer.square(space.left, discriminant_);
    layout_.store(result.a, result.b, square.result);
}

void ClassGroup::multiply_many(std::span<const Product> products) const {
    for (const Product& product : dispatcher_->run(lanes::Operation::multiply, products)) {
        multiply_one(product);
    }
}

void ClassGroup::square_many(std::span<const Product> squares) const {
    for (const Product& square : dispatcher_->run(lanes::Operation::square, squares)) {
        square_one(square);
    }
}

} // namespace ciphertally::classgroup
