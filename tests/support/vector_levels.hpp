#pragma once

#include "crypto/arithmetic/vector_level.hpp"
#include "tests/support/catch.hpp"

#define CIPHERTALLY_LEVEL_CASE(level, name, check)                                                                     \
    TEST_CASE(name " (" #level ")", "[" #level "]") {                                                                  \
        if (::ciphertally::supported_vector_levels().back() < ::ciphertally::VectorLevel::level) {                     \
            SKIP("this processor lacks the vector level " #level);                                                     \
        }                                                                                                              \
        check(::ciphertally::VectorLevel::level);                                                                      \
    }

/// A test case for each level with lanes, which calls check(level), or shows as skipped where the processor lacks it.
#define LANE_TEST_CASES(name, check)                                                                                   \
    CIPHERTALLY_LEVEL_CASE(avx2, name, check)                                                                          \
    CIPHERTALLY_LEVEL_CASE(ifma, name, check)

/// The same with the portable code too.
#define LEVEL_TEST_CASES(name, check)                                                                                  \
    CIPHERTALLY_LEVEL_CASE(portable, name, check)                                                                      \
    LANE_TEST_CASES(name, check)
