#pragma once

#include "app/text/message.hpp"

#include <optional>

namespace ciphertally {

struct EntryField {
    std::string label;
    std::string value;            ///< In full, and not escaped.
    std::string meaning;          ///< What it is or how it derives, if the label does not say.
    std::optional<Message> fault; ///< Why it cannot be read as that.
};

struct EntrySection {
    std::string title;
    std::vector<EntryField> fields;
};

/// An entry as labelled fields, as far as it can be read. Nothing in it has been verified.
struct InspectedEntry {
    std::uint64_t position = 0;
    std::string kind;
    std::vector<EntrySection> sections;

    void begin(std::string title) { sections.push_back({std::move(title), {}}); }
    /// To the last section.
    EntryField& add(std::string label, std::string value, std::string meaning = {});
    /// The first field that cannot be read, and why.
    [[nodiscard]] std::optional<Message> first_fault() const;
};

[[nodiscard]] std::string entry_json(const InspectedEntry& entry);

} // namespace ciphertally
