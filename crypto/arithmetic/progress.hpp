#pragma once

#include "crypto/arithmetic/error.hpp"

#include <cstdint>
#include <string_view>

namespace ciphertally {

/// How long work reports to whoever waits for it, and learns that they gave up. This class itself shows nothing and
/// never cancels. step() and check() may be called from any thread, and should be, several times a second.
class Progress {
public:
    virtual ~Progress() = default;

    /// Starts a stage of `total` steps, or of an unknown number if 0. It ends the stage before.
    virtual void begin(std::string_view /*stage*/, std::uint64_t /*total*/) {}

    /// Says what the work waits for, or with an empty text that it goes on. The stage and its steps stay as they are.
    virtual void wait_for(std::string_view /*what*/) {}

    /// Throws ErrorCode::cancelled if the user has cancelled.
    void check() const { require(!cancelled(), ErrorCode::cancelled, "the work was cancelled"); }

    void step(std::uint64_t count = 1) {
        advance(count);
        check();
    }

    [[nodiscard]] virtual bool cancelled() const { return false; }

protected:
    virtual void advance(std::uint64_t /*count*/) {}
};

[[nodiscard]] inline Progress& no_progress() {
    static Progress silent;
    return silent;
}

} // namespace ciphertally
