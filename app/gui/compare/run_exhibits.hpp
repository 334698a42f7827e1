#pragma once

#include "app/compare/run.hpp"
#include "app/gui/compare/exhibit.hpp"

namespace ciphertally::gui {

/// A view of the runs that are ticked.
class RunExhibit : public Exhibit {
public:
    void show_runs(std::vector<Run> runs) {
        runs_ = std::move(runs);
        refresh();
    }

    /// Every field of every measurement, whichever of them are shown.
    [[nodiscard]] std::string csv() const override { return to_csv(runs_); }

protected:
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    virtual void refresh() = 0;

private:
    std::vector<Run> runs_;
};

[[nodiscard]] RunExhibit* bars_exhibit();
[[nodiscard]] RunExhibit* curves_exhibit();
[[nodiscard]] RunExhibit* measurements_exhibit();
[[nodiscard]] RunExhibit* omissions_exhibit();

} // namespace ciphertally::gui
