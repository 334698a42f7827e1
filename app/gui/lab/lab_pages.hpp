#pragma once

#include "app/gui/parts/page.hpp"
#include "app/model/definition.hpp"
#include "crypto/proofs/signature.hpp"

// The pages for teaching, to give to Shell::add().

namespace ciphertally::gui {

[[nodiscard]] Page* laboratory_page(Shell& shell);

// `home` is the temporary folder that the file lies in, if it does: the page keeps it alive.

/// `made_up` gives the marks of a mock's made-up voters, and is empty for any other election.
[[nodiscard]] Page* count_page(Shell& shell, const Path& election_or_record,
                               std::shared_ptr<const TemporaryFolder> home = {},
                               std::function<Marks(const VerifyingKey&)> made_up = {});
[[nodiscard]] Page* tamper_page(Shell& shell, const Path& election_or_record,
                                std::shared_ptr<const TemporaryFolder> home = {});

} // namespace ciphertally::gui
