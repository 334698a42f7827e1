#include "crypto/classgroup/packed_form.hpp"

#include "crypto/arithmetic/error.hpp"

#include <algorithm>

namespace ciphertally::classgroup {
namespace {

void store_magnitude(const Integer& x, Group::Word* packed, std::size_t words) {
    const std::size_t used = mpz_size(x.get_mpz_t());
    require(used <= words, ErrorCode::invalid_input, "a form is too large for its group");
    std::fill(std::copy_n(mpz_limbs_read(x.get_mpz_t()), used, packed), packed + words, 0);
}

void load_integer(const Group::Word* packed, std::size_t words, bool negative, Integer& x) {
    const auto size = static_cast<mp_size_t>(words);
    std::copy_n(packed, words, mpz_limbs_write(x.get_mpz_t(), size));
    mpz_limbs_finish(x.get_mpz_t(), negative ? -size : size);
}

} // namespace

void PackedLayout::store(const Integer& a, const Integer& b, Word* packed) const {
    store_magnitude(a, packed, words);
    store_magnitude(b, packed + b_offset(), words);
    packed[sign_offset()] = b < 0 ? 1 : 0;
}

void PackedLayout::load(const Word* packed, Element& x) const {
    load_integer(packed, words, false, x.a);
    load_integer(packed + b_offset(), words, packed[sign_offset()] != 0, x.b);
}

} // namespace ciphertally::classgroup
