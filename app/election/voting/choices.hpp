#pragma once

#include "app/model/definition.hpp"

#include <span>

namespace ciphertally {

/// Marks from choices such as "Chair=Ada" or "Budget=Park=4". Names match exactly, or else whatever their case; with
/// one contest its name may be left out.
[[nodiscard]] Marks marks_from(const Definition& definition, std::span<const std::string> choices);

} // namespace ciphertally
