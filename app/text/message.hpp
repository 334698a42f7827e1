#pragma once

#include "crypto/arithmetic/bytes.hpp"
#include "crypto/arithmetic/error.hpp"

#include <algorithm>
#include <concepts>
#include <utility>

// Refusals, findings and notes are values: a reason and its arguments. The folder `reasons` words them all, and
// code that must tell one from another asks for the reason, never for the words.

namespace ciphertally {

class Message;

/// A number, a text, a hash, another message, or a list of those. Its inside is kept out of this header, which most
/// files include.
class Argument {
public:
    struct Value;

    Argument(std::uint64_t number);
    Argument(std::integral auto number) : Argument(static_cast<std::uint64_t>(number)) {}
    Argument(const std::string& text);
    Argument(std::string_view text);
    Argument(const char* text);
    Argument(const Digest& hash);
    Argument(const Message& message);
    explicit Argument(std::vector<Argument> list);
    template <typename Item>
    Argument(const std::vector<Item>& items) : Argument(std::vector<Argument>(items.begin(), items.end())) {}
    Argument(const Argument& other);
    Argument& operator=(const Argument& other);
    ~Argument();

    [[nodiscard]] const Value& value() const { return *value_; }

private:
    std::shared_ptr<const Value> value_;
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

    Message(const Wording& reason, std::initializer_list<Argument> arguments);
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(Message&& other) noexcept;
    Message& operator=(const Message& other);
    ~Message();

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
        return {*this, {Argument(arguments)...}};
    }
};

/// An Error that keeps its message as a value.
class Refusal : public Error {
public:
    Refusal(ErrorCode code, const Message& message);

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// Throws ErrorCode::invalid_input: the request cannot be met as it was made.
[[noreturn]] void reject(const Message& message);

/// Throws ErrorCode::refused: a check or a rule has failed.
[[noreturn]] void refuse(const Message& message);

void require(bool condition, ErrorCode code, const Reason<0>& reason);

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
