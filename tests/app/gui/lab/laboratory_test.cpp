#include "app/text/reasons/lab.hpp"
#include "tests/app/gui/user/user.hpp"
#include "tests/support/reasons.hpp"

#include <QClipboard>
#include <QGuiApplication>

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

constexpr int ciphertext_column = 3;
constexpr int message_column = 4;

void encrypt(User& user, const std::string& message, const std::string& randomness = {}) {
    user.type("lab_message", message);
    user.type("lab_randomness", randomness);
    user.click("lab_encrypt");
}

} // namespace

TEST_CASE("a student adds under a toy key of the class group", "[screenshots]") {
    User user;
    user.menu("menu_light");
    user.click("laboratory");
    user.click("lab_make_key");
    CHECK_THAT(user.read("key_summary"), says("cl-hsm") && gives(reason::lab_toy));
    CHECK_THAT(user.read("symbols"), says("Δ_K|-") && says("sk (secret)"));
    encrypt(user, "3");
    encrypt(user, "4");
    user.click("lab_add");
    user.click("lab_decrypt");
    CHECK(user.cell("ciphertexts", 2, message_column) == "7");
    user.type("lab_factor", "2");
    user.click("lab_scale");
    user.click("lab_rerandomise");
    user.click("lab_decrypt");
    CHECK(user.cell("ciphertexts", 4, message_column) == "14");
    user.look("laboratory");
}

TEST_CASE("a student checks Paillier by hand, and hears of every mistake") {
    User user;
    user.look("lab-welcome");
    user.menu("menu_laboratory");
    user.look("lab-start");
    user.click("lab_open_key", {user.folder.write("broken.json", "{\"n\": ")});
    CHECK_THAT(user.read("banner"), says("broken.json"));
    user.drop({user.folder.write("key.json", R"({"n": 35, "p": 5, "q": 7})")});
    encrypt(user, "3", "2");
    encrypt(user, "4", "3");
    user.click("lab_add");
    CHECK(user.cell("ciphertexts", 2, ciphertext_column) == "146");
    user.click("copy_value");
    CHECK(QGuiApplication::clipboard()->text().toStdString() == "{\"elements\":[\"146\"]}\n");
    user.click("lab_paste");
    user.click("lab_decrypt");
    CHECK(user.cell("ciphertexts", 3, message_column) == "7");

    user.type("lab_factor", "6");
    user.click("lab_scale");
    CHECK_THAT(user.read("banner"), gives(reason::lab_wraps));
    user.look("lab-wraps");
    encrypt(user, "35");
    CHECK_THAT(user.read("banner"), gives(reason::lab_message_too_large));
    encrypt(user, "<b>3");
    CHECK_THAT(user.read("banner"), gives(reason::lab_not_a_number));
    user.drop({user.folder.write("other.json", R"({"elements": ["5000"]})")});
    CHECK_THAT(user.read("banner"), gives(reason::lab_foreign_ciphertext));
    CHECK(user.cell("ciphertexts", 5, 0).empty());
}

TEST_CASE("a key of real size and its ciphertexts are saved, and opened again") {
    User user;
    user.menu("menu_laboratory");
    user.pick("lab_size", "Real: 112");
    user.click("lab_make_key");
    CHECK_THAT(user.read("key_summary"), says("112-bit") && !gives(reason::lab_toy));
    encrypt(user, "18446744073709551615");
    CHECK(user.read("value").size() > 1000);
    user.look("lab-real");
    user.click("lab_save_key", {user.folder / "key.json"});
    user.click("lab_save_ciphertext", {user.folder / "a.json"});

    user.click("lab_another_key");
    user.click("lab_make_key");
    user.click("lab_open_ciphertext", {user.folder / "a.json"});
    CHECK_THAT(user.read("banner"), gives(reason::lab_foreign_ciphertext));

    user.click("lab_another_key");
    user.click("lab_open_key", {user.folder / "key.json"});
    user.click("lab_open_ciphertext", {user.folder / "a.json"});
    user.click("lab_decrypt");
    CHECK_THAT(user.read("value"), says("m = 18446744073709551615"));
}
