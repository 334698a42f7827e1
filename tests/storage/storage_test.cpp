#include "storage/key_file.hpp"
#include "storage/record.hpp"
#include "storage/sqlite.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;
using testing::contents_of;
namespace fs = std::filesystem;

namespace {

Path board_with(const testing::ScratchFolder& folder, const std::vector<std::string>& lines) {
    Path file = folder / "board.db";
    NewFile draft(file, Overwrite::refuse, Readers::anyone, NewFile::Draft::new_board);
    {
        BoardFile board(draft, file, no_progress());
        board.transaction(
            [&] { std::ranges::for_each(lines, [&](const std::string& line) { board.append("test", line); }); });
    }
    BoardFile::publish(draft, no_progress());
    return file;
}

std::vector<std::string> lines_of(const Path& file) {
    std::vector<std::string> lines;
    BoardLines(file, no_progress()).read({}, [&](const BoardLine& line) {
        lines.emplace_back(line.text);
        return line.position == lines.size();
    });
    return lines;
}

} // namespace

TEST_CASE("a new file appears whole or not at all, and replaces nothing unasked") {
    const testing::ScratchFolder folder;
    NewFile(folder / "dropped", Overwrite::refuse).write("half");
    CHECK(fs::is_empty(folder.path()));

    NewFile late(folder / "file", Overwrite::refuse);
    folder.write("file", "first");
    CHECK_ERROR(late.commit(), "exists already");
    CHECK_ERROR(write_file(folder / "file", bytes_of("second"), Overwrite::refuse), "exists already");
    CHECK(contents_of(folder / "file") == "first");
    write_file(folder / "file", bytes_of("second"), Overwrite::allow, Readers::owner);
    CHECK(contents_of(folder / "file") == "second");
    CHECK(fs::status(folder / "file").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK_ERROR(write_file(folder / "no/such/file", {}, Overwrite::allow), "no such file or directory");
    CHECK_ERROR(write_file(folder.path(), {}, Overwrite::allow), "is a folder");
}

TEST_CASE("a small file is read whole, up to its limit") {
    const testing::ScratchFolder folder;
    for (const std::size_t size : {0, 1, 4095, 4096, 4097, 12288, 20000}) {
        const Path file = folder.write("file", std::string(size, 'x'));
        CHECK(read_file(file, 20000).size() == size);
    }
    CHECK_ERROR(read_file(folder / "file", 19999), "longer than");
    CHECK_ERROR(read_file(folder / "missing", 1), "missing: cannot be read");
}

TEST_CASE("a key file opens only whole, and with its passphrase") {
    const testing::ScratchFolder folder;
    const Path file = folder / "key";
    const ByteView passphrase = bytes_of("correct horse");
    KeyFile::create(file, passphrase, Overwrite::refuse).save(bytes_of("the secret"));
    CHECK(text_of(KeyFile::open(file, passphrase).contents()) == "the secret");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK_ERROR(KeyFile::open(file, bytes_of("wrong")), "passphrase is wrong");
    CHECK_ERROR(KeyFile::create(folder / "other", {}, Overwrite::refuse), "passphrase is empty");

    const std::string bytes = contents_of(file);
    CHECK(bytes.find("secret") == std::string::npos);
    const auto opened_with = [&](std::size_t at, char byte) {
        std::string changed = bytes;
        changed.at(at) = byte;
        return KeyFile::open(folder.write("changed", changed), passphrase);
    };
    CHECK_ERROR(opened_with(0, 'X'), "not a CipherTally key file");
    CHECK_ERROR(opened_with(5, 2), "newer format");
    CHECK_ERROR(opened_with(6, 1), "out of range");
    CHECK_ERROR(opened_with(10, 1), "out of range");
    CHECK_ERROR(opened_with(bytes.size() - 1, static_cast<char>(bytes.back() ^ 1)), "damaged");
    CHECK_ERROR(KeyFile::open(folder.write("short", bytes.substr(0, 30)), passphrase), "cut short");
}

TEST_CASE("the board can only be appended to") {
    const testing::ScratchFolder folder;
    const Path file = board_with(folder, {"one", "two'); DROP TABLE entries; --"});
    const sqlite::Connection connection(file, file, no_progress());
    for (const char* sql :
         {"UPDATE entries SET line = 'x'", "DELETE FROM entries", "INSERT INTO entries VALUES(9, 't', 'x')",
          "INSERT OR REPLACE INTO entries VALUES(2, 't', 'x')"}) {
        CHECK_ERROR(connection.execute(sql), "append-only");
    }
    BoardFile board(file, BoardFile::Access::write, no_progress());
    CHECK_ERROR(board.transaction([&] {
        board.append("test", "three");
        require(false, ErrorCode::refused, "changed my mind");
    }),
                "changed my mind");
    CHECK_ERROR(BoardFile(file, BoardFile::Access::read, no_progress()).append("test", "three"), "read-only");
    CHECK(lines_of(file) == std::vector<std::string>{"one", "two'); DROP TABLE entries; --"});
}

TEST_CASE("a board is read across its pages") {
    const testing::ScratchFolder folder;
    const std::vector<std::string> lines = {std::string(3U << 20, 'a'), std::string(3U << 20, 'b'), "c", "d"};
    CHECK((lines_of(board_with(folder, lines)) == lines));
}

TEST_CASE("a shredded letter leaves nothing in the file") {
    const testing::ScratchFolder folder;
    const Path file = board_with(folder, {"one"});
    BoardFile board(file, BoardFile::Access::write, no_progress());
    const std::string data(20000, 'q');
    board.post("topic", {1, 2, {data.begin(), data.end()}});
    REQUIRE(contents_of(file).find("qqqqqqqq") != std::string::npos);
    board.shred("topic");
    CHECK(contents_of(file).find("qqqqqqqq") == std::string::npos);
}

TEST_CASE("a database with a view in place of the board is not run") {
    const testing::ScratchFolder folder;
    const Path file = board_with(folder, {"one"});
    sqlite::Connection(file, file, no_progress())
        .execute("DROP TABLE entries; CREATE VIEW entries AS WITH RECURSIVE forever(position, line) AS "
                 "(SELECT 1, 'x' UNION ALL SELECT position + 1, 'x' FROM forever) SELECT * FROM forever");
    CHECK_ERROR(lines_of(file), "not as CipherTally left it");
}

TEST_CASE("a record's lines are the same however it was saved") {
    const testing::ScratchFolder folder;
    const std::string first = R"({"prev":")" + std::string((1U << 20) - 12, 'a');
    for (const std::string& saved :
         {first + "\nb\n", first + "\r\nb\r\n", "\xef\xbb\xbf" + first + "\r\nb", first + "\n\nb\n\n"}) {
        CHECK((lines_of(folder.write("record", saved)) == std::vector<std::string>{first, "b"}));
    }
    const std::vector<std::string> cut =
        lines_of(folder.write("record", first + std::string(most_line_bytes, 'a') + "\nb"));
    CHECK(cut.at(0).size() == most_line_bytes + 2);
    CHECK(cut.at(1) == "b");
    CHECK_ERROR(BoardLines(folder.write("other", "hello"), no_progress()), "neither");
    CHECK_ERROR(BoardLines(folder.path(), no_progress()), "folder");
}
