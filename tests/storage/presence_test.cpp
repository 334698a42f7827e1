#include "storage/presence.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

TEST_CASE("a presence shows at its own file, by any name, until the last one leaves") {
    const ScratchFolder folder;
    const ScratchFolder elsewhere;
    const Path file = folder.write("one", "");
    const Path neighbour = folder.write("two", "");
    std::filesystem::create_symlink(file, elsewhere / "link");
    {
        const Presence first(elsewhere / "link");
        {
            const Presence second(file);
        }
        CHECK(Presence::is_at(file));
        CHECK(Presence::is_at(elsewhere / "link"));
        CHECK_FALSE(Presence::is_at(neighbour));
    }
    CHECK_FALSE(Presence::is_at(file));
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}
