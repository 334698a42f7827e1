#include "tests/app/gui/user/user.hpp"

using namespace ciphertally::testing;

// The target `screenshots` runs this alone, and sends the pictures to docs/images.
TEST_CASE("the pictures of the documentation", "[screenshots]") {
    User user;
    user.menu("menu_light");
    user.click("new_election");
    user.type("title", "Harbour Co-op 2027");
    user.type("contest_name", "Chair");
    user.type("contest_options", "Ada Okafor\nBjörn Lind\nChen Wei");
    user.type("contest_min", "1");
    user.click("add_contest");
    user.type("contest_name", "What should we build?");
    user.type("contest_options", "Solar roof\nTool library\nBicycle shed\nPlayground");
    user.type("contest_max", "2");
    user.wait_until([&] { return user.sees("option_1_3"); });
    user.look("new-election");
    user.menu("menu_close");
    user.click("confirm");
    user.wait_until([&] { return user.sees("mock_election"); });

    std::string votes = "What should we build?\n";
    for (const auto& [option, count] : {std::pair{"Solar roof", 184},
                                        {"Tool library", 141},
                                        {"Bicycle shed", 97},
                                        {"Playground", 88},
                                        {"Rain garden", 52},
                                        {"Guest room", 38}}) {
        for (int i = 0; i < count; ++i) {
            votes += std::string(option) + "\n";
        }
    }
    user.click("mock_election");
    user.drop({user.folder.write("harbour-co-op.csv", votes)});
    user.pick("custody", "Several");
    user.click("run_mock");
    user.look("mock-election");

    user.menu("menu_dark");
    user.click("tamper");
    user.pick("cheats", "Announce");
    user.click("try_cheat");
    user.click("audit_forgery");
    user.look("audit");
}
