#include "app/lab/keys/json_values.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/lab/keys/operations.hpp"
#include "app/text/reasons/lab.hpp"

namespace ciphertally::lab {

std::string ciphertext_json(const LabKey& key, const Ciphertext& ciphertext) {
    nlohmann::ordered_json json;
    for (const Numbers& element : numbers_of(*key.key, ciphertext)) {
        json["elements"].push_back(json_of(element));
    }
    return json.dump() + '\n';
}

Ciphertext parse_ciphertext(const LabKey& key, std::string_view json) {
    const input::JsonValue root = parse_json(json);
    const input::JsonValue* list = root.find("elements");
    require(list != nullptr && list->type == input::JsonValue::Type::array, ErrorCode::invalid_input,
            reason::lab_not_a_ciphertext);
    std::vector<Numbers> elements;
    elements.reserve(list->items.size());
    for (const input::JsonValue& element : list->items) {
        elements.push_back(numbers_in(element, reason::lab_an_element()));
    }
    Ciphertext ciphertext;
    try {
        ciphertext = ciphertext_from(*key.key, elements);
    } catch (const Error& error) {
        reject(reason::lab_foreign_ciphertext(cause_of(error)));
    }
    require_own(key, ciphertext);
    return ciphertext;
}

Ciphertext read_ciphertext(const LabKey& key, const Path& file) {
    return naming_file(file, [&] { return parse_ciphertext(key, text_of(read_file(file, most_json_bytes))); });
}

} // namespace ciphertally::lab
