#pragma once

#include "app/model/definition.hpp"

#include <filesystem>
#include <string_view>

namespace ciphertally {

/// Reads and validates a definition file. Errors name the file, the place and the cause.
[[nodiscard]] Definition read_definition(const std::filesystem::path& file);

/// The same for the text of a definition file, which errors call `source`.
[[nodiscard]] Definition parse_definition(std::string_view text, std::string_view source);

/// The JSON of a definition file, with the defaults of format 1 spelled out.
[[nodiscard]] std::string definition_to_json(const Definition& definition);

} // namespace ciphertally
