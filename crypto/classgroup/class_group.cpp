#include "crypto/classgroup/class_group.hpp"

#include "crypto/arithmetic/error.hpp"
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
    const int symbol = mpz_jacobi(form.a.get_mpz_t(), prime.get_mpz_t());
    return symbol != 0 ? symbol : mpz_jacobi(form.c.get_mpz_t(), prime.get_mpz_t());
}

} // namespace

ClassGroup::ClassGroup(Integer discriminant, Membership membership, VectorLevel level)
    : discriminant_(std::move(discriminant)), membership_(std::move(membership)),
      compression_(std::max(membership_.discriminant_bits, bit_length(discriminant_))),
      layout_{bit_length(discriminant_) / 128 + 1} {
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

Element ClassGroup::decode(ByteView bytes) const {
    Form form = compression_.expand(bytes, discriminant_);
    require(gcd(gcd(gcd(membership_.conductor_primes, form.a), form.b), form.c) == 1, ErrorCode::malformed,
            "a form is not primitive");
    for (const Integer& prime : membership_.characters) {
        require(genus_character(form, prime) == 1, ErrorCode::malformed, "a form is not a square");
    }
    return {std::move(form.a), std::move(form.b)};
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
