#pragma once

#include "app/cli/command.hpp"
#include "app/election/reports/document.hpp"

namespace ciphertally::cli {

/// The file that an argument names for a document: a PDF if it ends so, and otherwise HTML. Throws as
/// Invocation::output() does, and if a PDF cannot be made here.
[[nodiscard]] Path document_output(const Invocation& invocation, std::string_view name);

/// The contents of that file.
[[nodiscard]] std::string rendered(const doc::Document& document, const Path& file, Progress& progress);

} // namespace ciphertally::cli
