#include "app/text/message.hpp"

#include "app/text/words.hpp"
#include "storage/files.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <variant>

namespace ciphertally {

using ArgumentList = std::vector<Argument>;

struct Argument::Value {
    std::variant<std::uint64_t, std::string, Digest, Message, ArgumentList> held;
};

namespace {

/// Writes one argument in the style that its place in the wording asks for.
struct ArgumentWriter {
    std::string_view style;
    Message::HashWriter write_hash;

    std::string operator()(std::uint64_t number) const {
        if (style == "bare") {
            return fmt::to_string(number);
        }
        return style.empty() ? with_commas(number) : counted(number, style);
    }

    std::string operator()(const std::string& text) const {
        if (style == "clause" && text.ends_with('.')) {
            return text.substr(0, text.size() - 1);
        }
        return style == "quoted" ? in_quotes(text) : text;
    }

    std::string operator()(const Digest& hash) const { return write_hash != nullptr ? write_hash(hash) : to_hex(hash); }

    std::string operator()(const Message& message) const {
        return style == "start" ? capitalised(message.text(write_hash)) : message.text(write_hash);
    }

    std::string operator()(const ArgumentList& list) const {
        const bool has_noun = !style.empty() && style != "quoted" && style != "bare";
        const ArgumentWriter for_items{has_noun ? "bare" : style, write_hash};
        std::vector<std::string> items;
        for (const Argument& item : list) {
            items.push_back(std::visit(for_items, item.value().held));
        }
        return has_noun ? fmt::format("{}{} {}", style, list.size() == 1 ? "" : "s", listed(items)) : listed(items);
    }
};

struct PlacedArgument {
    const Argument* argument;
    Message::HashWriter write_hash;
};

bool holds_reason(const Argument& argument, const Wording& reason) {
    if (const auto* list = std::get_if<ArgumentList>(&argument.value().held)) {
        return std::ranges::any_of(*list, [&](const Argument& item) { return holds_reason(item, reason); });
    }
    const auto* inner = std::get_if<Message>(&argument.value().held);
    return inner != nullptr && inner->gives(reason);
}

} // namespace
} // namespace ciphertally

template <>
struct fmt::formatter<ciphertally::PlacedArgument> {
    std::string_view style;

    constexpr auto parse(format_parse_context& context) {
        const auto* end = std::find(context.begin(), context.end(), '}');
        style = {context.begin(), end};
        return end;
    }

    auto format(const ciphertally::PlacedArgument& placed, format_context& context) const {
        const ciphertally::ArgumentWriter writer{style, placed.write_hash};
        return fmt::format_to(context.out(), "{}", std::visit(writer, placed.argument->value().held));
    }
};

namespace ciphertally {

Argument::Argument(std::uint64_t number) : value_(new Value{number}) {}
Argument::Argument(const std::string& text) : value_(new Value{text}) {}
Argument::Argument(std::string_view text) : Argument(std::string(text)) {}
Argument::Argument(const char* text) : Argument(std::string(text)) {}
Argument::Argument(const Digest& hash) : value_(new Value{hash}) {}
Argument::Argument(const Message& message) : value_(new Value{message}) {}
Argument::Argument(std::vector<Argument> list) : value_(new Value{std::move(list)}) {}
Argument::Argument(const Argument& other) = default;
Argument& Argument::operator=(const Argument& other) = default;
Argument::~Argument() = default;

Message::Message(const Wording& reason, std::initializer_list<Argument> arguments)
    : reason_(&reason), arguments_(arguments) {}
Message::Message(const Message& other) = default;
Message& Message::operator=(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

bool Message::gives(const Wording& reason) const {
    return is(reason) ||
           std::ranges::any_of(arguments_, [&](const Argument& one) { return holds_reason(one, reason); });
}

std::string Message::text(HashWriter write_hash) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Argument& argument : arguments_) {
        store.push_back(PlacedArgument{&argument, write_hash});
    }
    return fmt::vformat(reason_->format, store);
}

std::string Message::sentence(HashWriter write_hash) const {
    // A full stop after a hash would be copied with it.
    const bool ends_in_hash =
        reason_->format.ends_with('}') && std::holds_alternative<Digest>(arguments_.back().value().held);
    return ends_in_hash ? capitalised(text(write_hash)) : as_sentence(text(write_hash));
}

Refusal::Refusal(ErrorCode code, const Message& message) : Error(code, message.text()), message_(message) {}

void reject(const Message& message) {
    throw Refusal(ErrorCode::invalid_input, message);
}

void refuse(const Message& message) {
    throw Refusal(ErrorCode::refused, message);
}

void require(bool condition, ErrorCode code, const Reason<0>& reason) {
    if (!condition) {
        throw Refusal(code, reason());
    }
}

Message cause_of(const std::exception& error) {
    if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) {
        return refusal->message();
    }
    const auto* in_file = dynamic_cast<const FileError*>(&error);
    if (in_file == nullptr) {
        return reason::verbatim(error.what());
    }
    try {
        std::rethrow_if_nested(error);
    } catch (const std::exception& inner) {
        return reason::about(in_file->file().string(), cause_of(inner));
    }
    return reason::about(in_file->file().string(), in_file->cause());
}

} // namespace ciphertally
