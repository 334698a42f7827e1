#include "app/election/authority/exports.hpp"
#include "app/lab/keys/json_values.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/text/reasons/lab.hpp"

namespace ciphertally::lab {
namespace {

using input::JsonValue;
using Json = nlohmann::ordered_json;

constexpr std::string_view key_format = "ciphertally-lab-key";
constexpr std::size_t key_version = 1;

std::vector<Symbol> all_symbols(const LabKey& key) {
    std::vector<Symbol> symbols = symbols_of(*key.key);
    std::ranges::move(key.secret_symbols(), std::back_inserter(symbols));
    return symbols;
}

Json recipe_json(const Recipe& recipe) {
    Json json = {{"scheme", recipe.choice.text()}, {"toy", recipe.is_toy}};
    if (!recipe.is_toy) {
        json["security"] = std::to_string(recipe.choice.security);
    }
    json["message_bits"] = std::to_string(recipe.message_bits);
    return json;
}

Json explained(const std::vector<Symbol>& symbols) {
    Json list = Json::array();
    for (const Symbol& symbol : symbols) {
        list.push_back({{"symbol", symbol.symbol}, {"value", json_of(symbol.value)}, {"meaning", symbol.meaning}});
    }
    return list;
}

const std::string& text_at(const JsonValue& root, std::string_view name) {
    const JsonValue* field = root.find(name);
    if (field == nullptr || field->text.empty()) {
        reject(reason::lab_field_missing(name));
    }
    return field->text;
}

Integer natural_at(const JsonValue& root, std::string_view name) {
    return parse_natural(text_at(root, name), reason::lab_field(name));
}

std::size_t size_at(const JsonValue& root, std::string_view name) {
    const Integer number = natural_at(root, name);
    return number.fits_ulong_p() ? number.get_ui() : SIZE_MAX;
}

LabKey made_key(const JsonValue& root) {
    require(size_at(root, "version") == key_version, ErrorCode::invalid_input, reason::newer_file);
    const bool is_toy = text_at(root, "toy") == "true";
    const Recipe recipe{parse_choice(text_at(root, "scheme"), is_toy ? default_security : size_at(root, "security")),
                        is_toy, size_at(root, "message_bits"), digest_from_hex(text_at(root, "nonce"))};
    const SchemePointer scheme = recipe.scheme();
    LabKey key{recipe, scheme->load_public_key(recipe.request(), from_base64(text_at(root, "public_key")))};
    if (root.find("secret_key") != nullptr) {
        key.secret = scheme->load_secret_key(key.key, from_base64(text_at(root, "secret_key")));
    }
    return key;
}

LabKey given_key(const JsonValue& root) {
    const bool has_p = root.find("p") != nullptr;
    require(has_p || root.find("n") != nullptr, ErrorCode::invalid_input, reason::lab_not_a_key);
    require(has_p == (root.find("q") != nullptr), ErrorCode::invalid_input, reason::lab_one_prime);
    if (!has_p) {
        return {{}, paillier_public_key(natural_at(root, "n"))};
    }
    const SecretKeyPointer secret = paillier_secret_key(natural_at(root, "p"), natural_at(root, "q"));
    return {{}, secret->public_key(), secret};
}

} // namespace

std::string key_json(const LabKey& key) {
    Json json = Json::object();
    if (key.recipe) {
        json = {{"format", key_format}, {"version", key_version}};
        json.update(recipe_json(*key.recipe));
    }
    for (const Symbol& symbol : all_symbols(key)) {
        json[symbol.symbol] = json_of(symbol.value);
    }
    if (key.recipe) {
        json["nonce"] = to_hex(key.recipe->nonce);
        json["public_key"] = to_base64(key.key->encode());
        if (key.secret) {
            json["secret_key"] = to_base64(key.secret->encode());
        }
    }
    return json.dump(2) + '\n';
}

std::string description_json(const LabKey& key, bool with_secret) {
    Json json = {{"version", 1}};
    json.update(key.recipe ? recipe_json(*key.recipe) : Json{{"toy", key.is_toy()}});
    json["capacity"] = key.key->capacity().get_str();
    json["public"] = explained(symbols_of(*key.key));
    if (with_secret) {
        json["secret"] = explained(key.secret_symbols());
    }
    return json.dump(2) + '\n';
}

LabKey parse_key(std::string_view json) {
    const JsonValue root = parse_json(json);
    const JsonValue* format = root.find("format");
    const LabKey key = format != nullptr && format->text == key_format ? made_key(root) : given_key(root);
    for (const Symbol& symbol : all_symbols(key)) {
        const JsonValue* stated = root.find(symbol.symbol);
        if (stated != nullptr && numbers_in(*stated, reason::lab_field(symbol.symbol)) != symbol.value) {
            reject(reason::lab_on_line(stated->line, reason::lab_value_differs(symbol.symbol)));
        }
    }
    return key;
}

LabKey read_key(const Path& file) {
    return naming_file(file, [&] {
        const SecretBytes json = read_file(file, most_json_bytes);
        require(!std::filesystem::is_regular_file(file) || !is_key_file(file), ErrorCode::invalid_input,
                reason::lab_elections_key);
        return parse_key(text_of(json));
    });
}

void write_key(const LabKey& key, const Path& file, Overwrite overwrite) {
    require_replaceable(file);
    write_file(file, bytes_of(key_json(key)), overwrite, Readers::owner);
}

} // namespace ciphertally::lab
