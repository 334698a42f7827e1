#include "app/election/inspection/inspected_entry.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {

EntryField& InspectedEntry::add(std::string label, std::string value, std::string meaning) {
    return sections.back().fields.emplace_back(
        EntryField{std::move(label), std::move(value), std::move(meaning), std::nullopt});
}

std::optional<Message> InspectedEntry::first_fault() const {
    for (const EntrySection& section : sections) {
        for (const EntryField& field : section.fields) {
            if (field.fault) {
                return reason::about(field.label, *field.fault);
            }
        }
    }
    return std::nullopt;
}

std::string entry_json(const InspectedEntry& entry) {
    using Json = nlohmann::ordered_json;
    const auto words = [](const std::optional<Message>& fault) { return fault ? Json(fault->text()) : Json(); };
    Json fields = Json::array();
    for (const EntrySection& section : entry.sections) {
        for (const EntryField& field : section.fields) {
            fields.push_back({{"section", section.title},
                              {"label", field.label},
                              {"value", field.value},
                              {"meaning", field.meaning},
                              {"fault", words(field.fault)}});
        }
    }
    const Json json = {{"version", 1},
                       {"entry", entry.position},
                       {"kind", entry.kind},
                       {"fault", words(entry.first_fault())},
                       {"fields", fields}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ciphertally
