#pragma once

#include "app/compare/trial.hpp"

namespace ciphertally {

/// The experiment of one of the papers that the schemes come from.
struct Paper {
    std::string name; ///< As users type it, and as CatalogueEntry::paper has it.
    std::string title;
    std::string experiment; ///< What is rerun, in a sentence.
    std::string hardware;   ///< What the published figures were measured on. Show it wherever they are shown.
    /// Where our experiment differs from the authors', in sentences.
    std::vector<std::string> notes;
    std::vector<std::size_t> quick_levels; ///< Run unless others are asked for.
    std::vector<std::size_t> slow_levels;  ///< These take minutes to hours.
};

[[nodiscard]] const std::vector<Paper>& papers();

/// An unknown name throws ErrorCode::invalid_input and lists the right ones.
[[nodiscard]] const Paper& paper_named(std::string_view name);

/// The paper's trials with their published figures, at its quick levels if `levels` is empty. The few slow trials of a
/// quick level come only together with a slow level. Throws ErrorCode::invalid_input for a level that the paper lacks.
[[nodiscard]] std::vector<Trial> trials_of(const Paper& paper, std::span<const std::size_t> levels = {});

} // namespace ciphertally
