#pragma once

#include "app/election/board/entries/entries.hpp"
#include "app/text/reasons/board.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {

/// A value in a line, which complains under its field's name when it is not what is asked for.
class Field {
public:
    Field(const nlohmann::json& json, std::string_view name) : json_(json), name_(name) {}

    Field operator[](const char* name) const {
        if (!json_.is_object() || !json_.contains(name)) {
            throw Refusal(ErrorCode::malformed, reason::field_missing(name));
        }
        return {json_[name], name};
    }

    [[nodiscard]] Field item(std::size_t index) const {
        expect(json_.is_array() && index < json_.size(), "a list of the right length");
        return {json_[index], name_};
    }

    template <typename Read>
    [[nodiscard]] auto list(const Read& read) const {
        expect(json_.is_array(), "a list");
        std::vector<std::invoke_result_t<Read, Field>> items;
        for (const nlohmann::json& item : json_) {
            items.push_back(std::invoke(read, Field(item, name_)));
        }
        return items;
    }

    /// Nothing for null.
    template <typename Read>
    [[nodiscard]] auto unless_null(const Read& read) const {
        return json_.is_null() ? std::nullopt : std::optional(std::invoke(read, *this));
    }

    [[nodiscard]] std::uint64_t number() const {
        expect(json_.is_number_unsigned(), "a whole number");
        return json_.get<std::uint64_t>();
    }

    [[nodiscard]] std::uint32_t small_number() const {
        expect(number() <= UINT32_MAX, "a number below 2^32");
        return number();
    }

    [[nodiscard]] bool flag() const {
        expect(json_.is_boolean(), "true or false");
        return json_.get<bool>();
    }

    [[nodiscard]] std::string text() const {
        expect(json_.is_string(), "text");
        return json_.get<std::string>();
    }

    [[nodiscard]] Digest digest() const { return digest_from_hex(text()); }
    [[nodiscard]] Bytes bytes() const { return from_base64(text()); }

    [[nodiscard]] Signature signature() const {
        expect(text().size() == 2 * sizeof(Signature), "128 hex digits");
        return Reader(from_hex(text())).array<sizeof(Signature)>();
    }

    void expect(bool condition, const char* kind) const {
        if (!condition) {
            throw Refusal(ErrorCode::malformed, reason::field_of_wrong_kind(name_, kind));
        }
    }

private:
    const nlohmann::json& json_;
    std::string_view name_;
};

/// The fields that one format gives each entry, after `type` and `prev`.
struct EntryFields {
    void (*write)(nlohmann::ordered_json& line, const Entry& entry);
    Entry (*read)(const Field& line);
};

/// Each is a file of its own.
extern const EntryFields fields_of_format_1;
extern const EntryFields fields_of_format_2;

// The parts of format 1 that the entries new in format 2 also have.
void write_definition(nlohmann::ordered_json& line, const Definition& definition);
[[nodiscard]] Definition definition_in(const Field& line);
[[nodiscard]] nlohmann::ordered_json written_voter(const ListedVoter& voter);
[[nodiscard]] ListedVoter read_voter(const Field& voter);

} // namespace ciphertally
