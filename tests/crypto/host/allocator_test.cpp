#include "crypto/arithmetic/integer.hpp"
#include "tests/support/catch.hpp"

#include <cstdlib>

// This program is a host that gives GMP memory functions of its own before the library starts.

namespace {

std::size_t bytes_given_out = 0;

void* allocate(std::size_t size) {
    bytes_given_out += size;
    return std::malloc(size);
}

void* reallocate(void* memory, std::size_t /*old_size*/, std::size_t size) {
    bytes_given_out += size;
    return std::realloc(memory, size);
}

void release(void* memory, std::size_t /*size*/) {
    std::free(memory);
}

[[gnu::constructor(101)]] void install() {
    mp_set_memory_functions(allocate, reallocate, release);
}

} // namespace

TEST_CASE("a host's own memory functions for GMP stay in place") {
    const std::size_t before = bytes_given_out;
    CHECK(ciphertally::bit_length(ciphertally::power_of_two(80'000)) == 80'001);
    CHECK(bytes_given_out >= before + 10'000);

    void (*in_use)(void*, std::size_t) = nullptr;
    mp_get_memory_functions(nullptr, nullptr, &in_use);
    CHECK(in_use == &release);
}
