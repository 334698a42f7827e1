#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <concepts>
#include <utility>
#include <variant>

// Refusals, findings and notes are values: a reason and its arguments. The folder `reasons` words them all, and
// code that must tell one from another asks for the reason, never for the words.

namespace ciphertally {

class Message;

/// A number, a text, a hash, another message, or a list of those.
class Argument {
public:
    using List = std::vector<Argument>;
    using Value = std::variant<std::uint64_t, std::string, Digest, std::shared_ptr<const Message>, List>;

    Argument(std::integral auto number) : value_(static_cast<std::uint64_t>(number)) {}
    Argument(std::string text) : value_(std::move(text)) {}
    Argument(std::string_view text) : value_(std::string(text)) {}
    Argument(const char* text) : value_(std::string(text)) {}
    Argument(const Digest& hash) : value_(hash) {}
    Argument(Message message);
    template <typename Item>
    Argument(const std::vector<Item>& items) : value_(List(items.begin(), items.end())) {}

    [[nodiscard]] const Value& value() const { return value_; }

private:
    Value value_;
};

/// One thing that the product can say, known by its address. Each {} of the wording takes the next argument:
///
///     {}        29,988   Ada   a, b and c          {:quoted}  "Ada"
///     {:bare}   29988                              {:NOUN}    1 ballot   29,988 ballots   trustees 1, 3 and 4
///     {:start}  a message, with a capital          {:clause}  a text, without its final full stop
struct Wording {
    std::string_view format;
};

class Message {
public:
    using HashWriter = std::string (*)(const Digest&);

    Message(const Wording& reason, std::vector<Argument> arguments)
        : reason_(&reason), arguments_(std::move(arguments)) {}

    [[nodiscard]] const Wording& reason() const { return *reason_; }
    [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }

    [[nodiscard]] bool is(const Wording& reason) const { return reason_ == &reason; }

    /// Whether this message, or one inside it, has the reason.
    [[nodiscard]] bool gives(const Wording& reason) const;

    /// To go inside a sentence: it has no final full stop. Hashes are plain hex, unless a writer is given.
    [[nodiscard]] std::string text(HashWriter write_hash = nullptr) const;

    /// With a capital and a full stop.
    [[nodiscard]] std::string sentence(HashWriter write_hash = nullptr) const;

private:
    const Wording* reason_;
    std::vector<Argument> arguments_;
};

using Messages = std::vector<Message>;

/// A wording with so many arguments, which the compiler counts. Calling it gives the message.
template <std::size_t Count>
struct Reason : Wording {
    consteval Reason(const char* words) : Wording{words} {
        if (std::cmp_not_equal(std::ranges::count(format, '{'), Count)) {
            throw std::logic_error("the wording has another number of arguments");
        }
    }
    Reason(const Reason&) = delete;

    template <typename... Arguments>
        requires(sizeof...(Arguments) == Count)
    Message operator()(const Arguments&... arguments) const {
        std::vector<Argument> list;
        (list.emplace_back(arguments), ...);
        return {*this, std::move(list)};
    }
};

/// An Error that keeps its message as a value.
class Refusal : public Error {
public:
    Refusal(ErrorCode code, Message message) : Error(code, message.text()), message_(std::move(message)) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// Throws ErrorCode::invalid_input: the request cannot be met as it was made.
[[noreturn]] inline void reject(Message message) {
    throw Refusal(ErrorCode::invalid_input, std::move(message));
}

/// Throws ErrorCode::refused: a check or a rule has failed.
[[noreturn]] inline void refuse(Message message) {
    throw Refusal(ErrorCode::refused, std::move(message));
}

inline void require(bool condition, ErrorCode code, const Reason<0>& reason) {
    if (!condition) {
        throw Refusal(code, reason());
    }
}

namespace reason {

/// Words from below this layer, such as a decoder's or the system's, or from a file.
inline constexpr Reason<1> verbatim = "{}";
/// What it is about, such as a file or an entry, and what is wrong with that.
inline constexpr Reason<2> about = "{}: {}";
inline constexpr Reason<0> newer_file = "has a format that needs a newer CipherTally";

} // namespace reason

/// The message of any error.
[[nodiscard]] Message cause_of(const std::exception& error);

} // namespace ciphertally
