#include "app/input/text_source.hpp"

#include "tests/support/catch.hpp"

using namespace ciphertally;
using namespace std::string_literals;

namespace {

std::string decoded(const std::string& bytes) {
    auto source = input::TextSource::from_bytes(bytes);
    std::string text;
    for (std::string_view part = source.peek(); !part.empty(); part = source.peek()) {
        text += part;
        source.take(part.size());
    }
    return text;
}

/// Enough to fill the first block.
std::string blank_lines() {
    std::string lines(1U << 20, '\n');
    return lines;
}

} // namespace

TEST_CASE("Windows-1252 is read whole, with its five unassigned bytes") {
    CHECK(decoded("\x80 \x9F \xA0 \xFF") == "€ Ÿ \u00A0 ÿ");
    CHECK(decoded("a\x81\x8D\x8F\x90\x9D") == "a\u0081\u008D\u008F\u0090\u009D");
    CHECK(decoded("Zo\xEB") == "Zoë");
    // In the form of UTF-8, but beyond Unicode, a surrogate and too long.
    CHECK(decoded("\xF6\x85\x85\x80") == "ö……€");
    CHECK(decoded("\xED\xA0\x80") == "í\u00A0€");
    CHECK(decoded("\xC0\x80") == "À€");
}

TEST_CASE("one accidental UTF-8 sequence among 16 other accents is Windows-1252, and among 15 a mixture") {
    const std::string accident = "\nCAF\xC9\xAE";
    CHECK(decoded(std::string(16, '\xE9') + accident) == "éééééééééééééééé\nCAFÉ®");
    CHECK_ERROR(decoded(std::string(15, '\xE9') + accident), "line 1: the file mixes UTF-8");
}

TEST_CASE("the first accent settles the encoding, however late it comes") {
    CHECK(decoded(blank_lines() + "Zo\xEB").ends_with("\nZoë"));
    CHECK(decoded(blank_lines() + "Zoë").ends_with("\nZoë"));
    CHECK_ERROR(decoded("Zo\xEB" + blank_lines() + "\nZoë"), "line 1048578: the file mixes UTF-8");
    CHECK_ERROR(decoded("Zoë" + blank_lines() + "\nZo\xEB"), "line 1048578: the file mixes UTF-8");
    CHECK_ERROR(decoded("\xEF\xBB\xBFname\nZo\xEB"), "line 2: the file mixes UTF-8");
}

TEST_CASE("damaged UTF-16 is refused with its line") {
    CHECK_ERROR(decoded("\xFF\xFEx\0\n\0\0\xD8y\0z\0"s), "line 2: the UTF-16 text is damaged");
    CHECK_ERROR(decoded("\xFE\xFF\0x\0\n\0\n\xDC\0"s), "line 3: the UTF-16 text is damaged");
    CHECK_ERROR(decoded("\xFF\xFEx\0\0\xD8"s), "line 1: the UTF-16 text is damaged");
}
