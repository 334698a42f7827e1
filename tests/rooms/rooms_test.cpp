#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <iterator>
#include <map>
#include <set>
#include <sstream>

using namespace ciphertally::testing;
namespace fs = std::filesystem;

namespace {

struct Room {
    fs::path folder;
    std::set<std::string> linked;
};

std::map<std::string, Room> read_rooms() {
    std::map<std::string, Room> rooms;
    std::istringstream lines(contents_of(ROOMS));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string folder;
        std::string target;
        words >> folder >> target;
        rooms[target] = {folder, {std::istream_iterator<std::string>(words), {}}};
    }
    return rooms;
}

void add_reachable(const std::map<std::string, Room>& rooms, const std::string& from, std::set<std::string>& reached) {
    for (const std::string& next : rooms.contains(from) ? rooms.at(from).linked : std::set<std::string>()) {
        if (reached.insert(next).second) {
            add_reachable(rooms, next, reached);
        }
    }
}

/// The innermost room that holds the file.
std::string room_of(const std::map<std::string, Room>& rooms, fs::path file) {
    for (; !file.empty(); file = file.parent_path()) {
        for (const auto& [target, room] : rooms) {
            if (room.folder == file) {
                return target;
            }
        }
    }
    return {};
}

} // namespace

TEST_CASE("a room includes only what it links, and no room links back to itself") {
    const std::map<std::string, Room> rooms = read_rooms();
    const fs::path root = tests_folder().parent_path();
    REQUIRE(rooms.contains("ciphertally_board"));
    for (const auto& room : rooms) {
        std::set<std::string> allowed;
        add_reachable(rooms, room.first, allowed);
        CAPTURE(room.first);
        CHECK(allowed.insert(room.first).second);
        std::error_code only_gathers_others;
        for (const auto& item : fs::recursive_directory_iterator(root / room.second.folder, only_gathers_others)) {
            const fs::path file = item.path().lexically_relative(root);
            std::istringstream lines(item.is_regular_file() && room_of(rooms, file) == room.first ? contents_of(item)
                                                                                                  : "");
            for (std::string line; std::getline(lines, line);) {
                if (line.starts_with("#include \"")) {
                    CAPTURE(file, line);
                    const std::string needed = room_of(rooms, line.substr(10, line.size() - 11));
                    CHECK(allowed.contains(needed));
                }
            }
        }
    }
}
