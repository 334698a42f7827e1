#pragma once

#include "app/election/board/rules/plan.hpp"
#include "app/gui/parts/controls.hpp"
#include "app/gui/parts/task.hpp"

namespace ciphertally::gui {

/// The sizes and the times of the election as it stands.
class CostCard : public Stage {
    Q_DECLARE_TR_FUNCTIONS(CostCard)

public:
    /// Shows why there is no plan, if `make_plan` throws.
    void show_plan(const std::function<std::shared_ptr<const Plan>()>& make_plan);

private:
    [[nodiscard]] QWidget* technical_details() const;
    void measure();

    QLabel* vote_time_ = nullptr;
    QLabel* count_time_ = nullptr;
    std::shared_ptr<const Plan> plan_;
    Task task_;
};

} // namespace ciphertally::gui
