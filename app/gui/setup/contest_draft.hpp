#pragma once

#include "app/model/definition.hpp"

#include <QString>
#include <map>

namespace ciphertally::gui {

/// A contest as it is typed, which may not yet be one that an election can have.
class ContestDraft {
public:
    /// A line of the list of options. An empty one is no option.
    struct Line {
        std::string name;
        std::string description;
        QString cost;
    };

    ContestDraft() = default;
    explicit ContestDraft(const Contest& contest);

    /// Throws for a fraction or an amount that cannot be read. The rest is for validate() to judge.
    [[nodiscard]] Contest read() const;

    /// Each option keeps its description and cost while its name is corrected, and when its line is moved.
    void retype_options(const QString& text);
    [[nodiscard]] QString options_text() const;
    /// The places in `lines` of those that are options.
    [[nodiscard]] std::vector<std::size_t> option_lines() const;

    void choose_method(Method method);
    /// Offers Yes, No and Abstain if there are no options yet.
    void make_motion();

    Contest rule; ///< Its options, amounts and a motion's share are those below.
    std::vector<Line> lines = std::vector<Line>(1);
    QString budget;
    QString share = "1/2";

private:
    std::map<std::string, Line> cut_;
};

} // namespace ciphertally::gui
