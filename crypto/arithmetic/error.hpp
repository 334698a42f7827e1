#pragma once

#include <stdexcept>
#include <string>

namespace ciphertally {

enum class ErrorCode {
    invalid_input, ///< Wrong usage, or a file that cannot be read as what it should be.
    malformed,     ///< Received bytes that are not the one encoding of a valid value.
    refused,       ///< Well-formed, but a check failed: a proof, a signature, a rule of the election.
    storage,       ///< The disk or the database failed.
    cancelled,     ///< The user stopped the work.
};

/// The one exception type. Its message is a plain sentence for the user, without a final full stop, and never holds a
/// secret.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}

    [[nodiscard]] ErrorCode code() const noexcept { return code_; }

private:
    ErrorCode code_;
};

inline void require(bool condition, ErrorCode code, const char* message) {
    if (!condition) {
        throw Error(code, message);
    }
}

} // namespace ciphertally
