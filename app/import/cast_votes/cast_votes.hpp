#pragma once

#include "app/import/reading/reading.hpp"
#include "app/model/definition.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <filesystem>

namespace ciphertally {

struct CastMark {
    std::uint32_t contest = 0;
    std::uint32_t option = 0;
    std::uint32_t mark = 1;
};

/// What `count` voters all marked. It obeys the definition, and marks only contests of its style.
struct CastBallot {
    std::vector<CastMark> marks;
    std::uint32_t style = 0;
    std::uint64_t count = 1;
};

/// A past election, to be played again under encryption.
struct CastVotes {
    Reading reading;
    Definition definition;
    std::vector<CastBallot> ballots;
    std::vector<std::string> warnings; ///< What was left out, and how much. Full sentences.
};

/// Tells the kind of file from its content. Throws ErrorCode::invalid_input, naming the file, the place and the cause.
[[nodiscard]] CastVotes read_cast_votes(const std::filesystem::path& file, Progress& progress = no_progress());

/// The same under a method: whole rankings, scores, or costs and a budget. A file that lacks them is refused.
[[nodiscard]] CastVotes read_cast_votes(const std::filesystem::path& file, Method method,
                                        Progress& progress = no_progress());

/// Either of those, as the user wants the file read.
[[nodiscard]] CastVotes read_cast_votes(const std::filesystem::path& file, std::optional<Method> method,
                                        const ReadingChoices& choices, Progress& progress = no_progress());

/// The reading alone. A table has one even where counting it would be refused, so that the user can mend its roles.
[[nodiscard]] Reading preview_cast_votes(const std::filesystem::path& file, const ReadingChoices& choices,
                                         Progress& progress = no_progress(),
                                         std::optional<Method> method = std::nullopt);

} // namespace ciphertally
