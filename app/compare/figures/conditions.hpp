#pragma once

#include "app/compare/figures/run_figures.hpp"
#include "app/compare/figures/run_notes.hpp"

namespace ciphertally::compare {

/// Words for what was measured, besides the scheme and the operation.
class Conditions {
public:
    /// Leaves out what the horizontal axis shows, if there is one.
    Conditions(std::span<const RunEntry> entries, std::optional<Against> against);

    /// What holds for every entry: "level 128, messages of 256 bits".
    [[nodiscard]] std::string shared() const { return shared_; }
    /// What sets this entry apart from some other. Empty if nothing does.
    [[nodiscard]] const std::string& own(std::size_t entry) const { return own_[entry]; }

private:
    std::string shared_;
    std::vector<std::string> own_;
};

} // namespace ciphertally::compare
