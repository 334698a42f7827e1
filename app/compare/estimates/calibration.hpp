#pragma once

#include "crypto/schemes/outline.hpp"

// The unit costs that estimates are built from. Each is measured on first use, on stand-ins that need no prime search,
// in seconds of one thread's processor time. Safe to call from any thread.

namespace ciphertally::compare {

struct GroupCosts {
    GroupPointer stand_in;
    double product = 0;      ///< In a full batch.
    double lone_product = 0; ///< In a chain, where each waits for the last.
    double power_bit = 0;    ///< Each bit of one exponent, alone.
    double encode = 0;
    double decode = 0;
};

[[nodiscard]] GroupCosts costs_of(GroupShape shape);

/// What a ballot of one round costs under any scheme: its commitments, hashes, signature and line on the board.
struct BallotCosts {
    double make = 0;
    double make_bit = 0; ///< For each bit that it proves. Checking those bits without a batch costs the same.
    double check = 0;
    double check_bit = 0;
    double line_byte = 0; ///< Writing, hashing and reading back one byte of a ballot.
    double credential = 0;
};

[[nodiscard]] const BallotCosts& ballot_costs();

} // namespace ciphertally::compare
