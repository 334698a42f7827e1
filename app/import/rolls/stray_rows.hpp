#pragma once

#include "app/import/tables/table.hpp"
#include "app/text/message.hpp"

namespace ciphertally::input {

/// Finds the titles, remarks and markup that would get a code in a list of names.
class StrayRows {
public:
    void see(const Row& row);
    [[nodiscard]] std::optional<Message> doubt() &&;

    /// Whether the text alone shows that it is no name.
    [[nodiscard]] static bool is_unlike_name(std::string_view text);

private:
    std::uint64_t rows_ = 0;
    std::uint64_t strays_ = 0;
    std::uint64_t gaps_ = 0;
    std::uint64_t single_words_ = 0;
    Messages examples_;
    std::uint64_t last_number_ = 0;
    Row first_;
    bool first_stands_apart_ = false;
};

} // namespace ciphertally::input
