#include "app/election/board/ballots/codes.hpp"
#include "tests/support/reasons.hpp"
#include "tests/support/seeded_random.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a voter's code is case-blind, and any one slip is caught") {
    testing::SeededRandom random;
    const std::string text = VoterCode(random).text();
    std::string sloppy = text;
    std::ranges::transform(sloppy, sloppy.begin(),
                           [](char symbol) { return symbol == '-' ? ' ' : static_cast<char>(std::tolower(symbol)); });
    CHECK(VoterCode(" " + sloppy + "\n").text() == text);
    CHECK(VoterCode("OOO4-IO6L-050R-3GG2-8A1C-60T3-GFFK").text() == "0004-1061-050R-3GG2-8A1C-60T3-GFFK");

    std::string plain = text;
    std::erase(plain, '-');
    std::size_t accepted = 0;
    const auto try_out = [&](const std::string& typed) {
        accepted += typed != plain && testing::error_of([&] { return VoterCode(typed); }) == "no error" ? 1 : 0;
    };
    for (std::size_t i = 0; i < plain.size(); ++i) {
        for (const char symbol : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            try_out(std::string(plain).replace(i, 1, 1, symbol));
        }
        std::string swapped = plain;
        std::swap(swapped[i], swapped[std::min(i + 1, plain.size() - 1)]);
        try_out(swapped);
    }
    CHECK(accepted == 0);
    CHECK_ERROR(VoterCode(plain.substr(1)), "has 28 symbols, and this has 27");
    CHECK_ERROR(VoterCode("00U" + plain), "symbol 3");

    TrackingCode code{};
    random.fill(code);
    CHECK(parse_tracking_code(tracking_text(code)) == code);
    const auto [least, most] = tracking_range(tracking_text(code).substr(0, 6));
    CHECK((least <= code && code <= most && least != most));
}
