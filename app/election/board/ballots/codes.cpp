#include "app/election/board/ballots/codes.hpp"

#include "app/text/reasons/board.hpp"
#include "crypto/arithmetic/transcript.hpp"
#include "crypto/arithmetic/wire.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t symbol_bits = 5;
constexpr std::size_t voter_symbols = 28;
constexpr std::size_t tracking_symbols = 32;

// A voter's code, read as one number, is a multiple of this prime. A wrong symbol adds d·32^i and a swap d·31·32^i,
// with 0 < |d| < 32, and neither is a multiple.
constexpr unsigned check_prime = 1021;
constexpr std::size_t check_bits = 10;

std::string spelled(const Integer& value, std::size_t symbols) {
    std::string text;
    for (std::size_t i = 0; i < symbols; ++i) {
        if (i > 0 && i % 4 == 0) {
            text += '-';
        }
        text += alphabet[Integer(value >> symbol_bits * (symbols - 1 - i)).get_ui() % alphabet.size()];
    }
    return text;
}

struct Symbols {
    Integer value;
    std::size_t count = 0;
};

Symbols read_symbols(std::string_view typed, std::size_t least, std::size_t most, const Message& what) {
    Symbols symbols;
    for (const char typed_symbol : typed) {
        auto symbol = static_cast<char>(std::toupper(static_cast<unsigned char>(typed_symbol)));
        if (symbol == '-' || std::isspace(static_cast<unsigned char>(symbol)) != 0) {
            continue;
        }
        if (symbol == 'O') {
            symbol = '0';
        } else if (symbol == 'I' || symbol == 'L') {
            symbol = '1';
        }
        const std::size_t digit = alphabet.find(symbol);
        if (digit == std::string_view::npos) {
            reject(reason::foreign_symbol(symbols.count + 1, what));
        }
        if (++symbols.count <= most) {
            symbols.value = (symbols.value << symbol_bits) + digit;
        }
    }
    if (symbols.count < least || symbols.count > most) {
        reject(reason::code_of_wrong_length(what, most, symbols.count));
    }
    return symbols;
}

template <std::size_t Size>
std::array<std::uint8_t, Size> as_array(const Integer& value) {
    return Reader(Writer().fixed(value, Size).view()).array<Size>();
}

} // namespace

VoterCode::VoterCode(Random& random) {
    random.fill(secret_);
}

VoterCode::VoterCode(std::string_view typed) {
    const Integer value = read_symbols(typed, voter_symbols, voter_symbols, reason::voters_code()).value;
    require(value % check_prime == 0 && bit_length(value) <= 8 * secret_.size() + check_bits, ErrorCode::invalid_input,
            reason::code_mistyped);
    secret_ = as_array<16>(value >> check_bits);
}

VoterCode::~VoterCode() {
    wipe(secret_.data(), secret_.size());
}

std::string VoterCode::text() const {
    const Integer shifted = integer_from_bytes(secret_) << check_bits;
    return spelled(shifted + mod(-shifted, check_prime), voter_symbols);
}

SigningKey VoterCode::signing_key(std::string_view label, const Digest& election) const {
    return SigningKey(Transcript("credential").absorb(label, election).absorb("code", secret_).draw("seed", 32));
}

std::string tracking_text(const TrackingCode& code) {
    return spelled(integer_from_bytes(code), tracking_symbols);
}

TrackingCode parse_tracking_code(std::string_view typed) {
    return as_array<sizeof(TrackingCode)>(
        read_symbols(typed, tracking_symbols, tracking_symbols, reason::tracking_code()).value);
}

std::pair<TrackingCode, TrackingCode> tracking_range(std::string_view typed_start) {
    const Symbols start = read_symbols(typed_start, 0, tracking_symbols, reason::tracking_code());
    const std::size_t open_bits = symbol_bits * (tracking_symbols - start.count);
    return {as_array<sizeof(TrackingCode)>(start.value << open_bits),
            as_array<sizeof(TrackingCode)>(((start.value + 1) << open_bits) - 1)};
}

} // namespace ciphertally
