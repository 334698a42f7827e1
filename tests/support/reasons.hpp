#pragma once

#include "app/text/message.hpp"
#include "tests/support/catch.hpp"

namespace ciphertally::testing {

/// Matches what a program printed or showed against a reason, whatever its wording and arguments.
class Gives {
public:
    explicit Gives(const Wording& reason) : format_(reason.format) {}

    bool operator()(const std::string& output) const {
        const std::string text = flattened(output);
        std::size_t at = 0;
        for (std::string_view rest = format_; !rest.empty() && at != std::string::npos;) {
            const std::string piece = flattened(rest.substr(0, rest.find('{')));
            at = text.find(piece, at);
            const std::size_t end = rest.find('}');
            rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
        }
        return at != std::string::npos;
    }

private:
    /// A sentence starts with a capital, and a terminal folds its lines.
    static std::string flattened(std::string_view text) {
        std::string flat;
        for (const char symbol : text) {
            flat += symbol == '\n' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(symbol)));
        }
        return flat;
    }

    std::string_view format_;
};

inline auto gives(const Wording& reason) {
    return Catch::Matchers::Predicate<std::string>(Gives(reason), "gives the reason " + std::string(reason.format));
}

/// The message of the Error that the action throws.
template <typename Action>
Message refusal_of(const Action& action) {
    try {
        (void)action();
    } catch (const Error& error) {
        return cause_of(error);
    }
    return reason::verbatim("no error");
}

} // namespace ciphertally::testing

/// Checks that the expression throws an Error for this reason.
#define CHECK_REFUSAL(expression, why)                                                                                 \
    do {                                                                                                               \
        const auto refusal = ::ciphertally::testing::refusal_of([&] { return expression; });                           \
        INFO(refusal.text());                                                                                          \
        CHECK(refusal.gives(why));                                                                                     \
    } while (false)
