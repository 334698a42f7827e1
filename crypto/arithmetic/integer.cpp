#include "crypto/arithmetic/integer.hpp"

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace ciphertally {
namespace {

void* allocate_limbs(std::size_t size) {
    void* limbs = std::malloc(size);
    if (limbs == nullptr) {
        std::abort(); // GMP cannot be unwound through.
    }
    return limbs;
}

void free_limbs(void* limbs, std::size_t size) {
    wipe(limbs, size);
    std::free(limbs);
}

void* move_limbs(void* limbs, std::size_t old_size, std::size_t new_size) {
    void* moved = allocate_limbs(new_size);
    std::memcpy(moved, limbs, std::min(old_size, new_size));
    free_limbs(limbs, old_size);
    return moved;
}

struct LimbAllocator {
    void* (*allocate)(std::size_t) = nullptr;
    void* (*move)(void*, std::size_t, std::size_t) = nullptr;
    void (*release)(void*, std::size_t) = nullptr;

    static LimbAllocator in_use() {
        LimbAllocator found;
        mp_get_memory_functions(&found.allocate, &found.move, &found.release);
        return found;
    }
    void install() const { mp_set_memory_functions(allocate, move, release); }
    bool operator==(const LimbAllocator&) const = default;
};

/// Replaces GMP's own functions, which use malloc and free too, so that earlier integers stay valid. A host program's
/// functions stay, since only they can free what they gave out.
bool wipe_freed_limbs() {
    const LimbAllocator found = LimbAllocator::in_use();
    LimbAllocator().install(); // Null pointers select GMP's own, which it names in no other way.
    const bool was_gmps_own = found == LimbAllocator::in_use();
    (was_gmps_own ? LimbAllocator{allocate_limbs, move_limbs, free_limbs} : found).install();
    return was_gmps_own;
}

[[maybe_unused]] const bool limbs_are_wiped = wipe_freed_limbs();

void require_modulus(const Integer& m) {
    require(m > 0, ErrorCode::malformed, "a modulus is not positive");
}

} // namespace

std::size_t bit_length(const Integer& x) {
    return x == 0 ? 0 : mpz_sizeinbase(x.get_mpz_t(), 2);
}

std::size_t bytes_below(const Integer& bound) {
    return bytes_for_bits(bit_length(bound - 1));
}

Integer power_of_two(std::size_t exponent) {
    return Integer(1) << exponent;
}

Integer integer_power(const Integer& base, std::size_t exponent) {
    Integer result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
    return result;
}

Integer mod(const Integer& x, const Integer& m) {
    require_modulus(m);
    Integer result;
    mpz_mod(result.get_mpz_t(), x.get_mpz_t(), m.get_mpz_t());
    return result;
}

Integer inverse_mod(const Integer& x, const Integer& m) {
    require_modulus(m);
    Integer result;
    require(mpz_invert(result.get_mpz_t(), x.get_mpz_t(), m.get_mpz_t()) != 0, ErrorCode::malformed,
            "a number shares a factor with its modulus");
    return result;
}

Integer power_mod(const Integer& base, const Integer& exponent, const Integer& m) {
    require_modulus(m);
    if (exponent < 0) {
        return power_mod(inverse_mod(base, m), -exponent, m);
    }
    Integer result;
    mpz_powm(result.get_mpz_t(), base.get_mpz_t(), exponent.get_mpz_t(), m.get_mpz_t());
    return result;
}

} // namespace ciphertally
