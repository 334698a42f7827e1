#include "app/import/rolls/roll_file.hpp"

#include "app/model/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;
using namespace std::string_literals;
using testing::says;
using testing::ScratchFolder;

namespace {

const Definition plain{"T", false, {{"Chair", {"Ada"}}}};
const Definition one_style{"T", false, {{"Chair", {"Ada"}}}, {{"members", {0}}}};
const Definition styled{"T", false, {{"Chair", {"Ada"}}}, {{"members", {0}}, {"guests", {0}}}};

/// Each voter as name/weight/style.
std::string read(const std::string& contents, const Definition& definition = plain) {
    std::string voters;
    for (const Voter& voter : read_roll(ScratchFolder().write("roll.csv", contents), definition)) {
        voters += (voters.empty() ? "" : " | ") + voter.name + "/" + std::to_string(voter.weight) + "/" +
                  std::to_string(voter.style);
    }
    return voters;
}

std::string utf16(std::u16string_view text, bool little_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(little_endian ? unit & 255U : unit >> 8U);
        bytes += static_cast<char>(little_endian ? unit >> 8U : unit & 255U);
    }
    return bytes;
}

} // namespace

TEST_CASE("a roll reads the same however it was saved") {
    const std::u16string wide = u"name\tweight\tstyle\r\nZoë O’Neil\t1\tmembers\r\nLi, Bo\t1200\tguests\r\n";
    const std::string file = GENERATE_COPY(values<std::string>({
        "name,weight,style\nZoë O’Neil,1,members\n\"Li, Bo\",1200,guests\n",
        "\xEF\xBB\xBFname;weight;style\r\nZoë O’Neil;1,0;members\r\nLi, Bo;1 200;guests",
        "name;weight;style\rZo\xEB O\x92Neil;1;members\rLi, Bo;1.200,00;guests\r\x1A",
        std::string(
            "Members\n\n Ballot Style , Full_Name ,SHARES (2027),\nMEMBERS, Zoe\u0308 O’Neil ,1.0,\n,,,\n  \n") +
            "guests, \"Li, Bo\" ,1.2e3,\n",
        "sep=|\n# Exported today\nname|note|weight|style\nZoë O’Neil|\"two\nlines\"|1|members\nLi, Bo||1200|guests\n",
        "Last name;First name;Votes;Group\nO’Neil;Zoë;1;members\nBo;Li,;1200;guests\n",
        "\xFF\xFE" + utf16(wide, true),
        "\xFE\xFF" + utf16(wide, false),
        utf16(wide, true),
        utf16(wide, false),
    }));
    CAPTURE(file);
    CHECK(read(file, styled) == "Zoë O’Neil/1/0 | Li, Bo/1200/1");
}

TEST_CASE("names, ids and bare lists") {
    CHECK(read("id\n007\n7\n=\"08\"\n9.0\n") == "007/1/0 | 7/1/0 | 08/1/0 | 9/1/0");
    CHECK(read("Voter ID,name\n01,Ada\n02,Ada\n03,\n") == "Ada (01)/1/0 | Ada (02)/1/0 | 03/1/0");
    CHECK(read("Ada\n\"Bo\" Li\n'=Cy\n") == "Ada/1/0 | \"Bo\" Li/1/0 | =Cy/1/0");
    CHECK(read("Li, Bo\nAda\n") == "Li, Bo/1/0 | Ada/1/0");
    CHECK(read("name\nLi, Bo\nNg, Cy\n") == "Li, Bo/1/0 | Ng, Cy/1/0");
    CHECK(read("Voters\nName\nAda\n") == "Ada/1/0");
    CHECK(read("name,role\nAda,member\n") == "Ada/1/0");
    CHECK(read("name,style\nAda,\nBo,members\n", one_style) == "Ada/1/0 | Bo/1/0");
    CHECK(read("\xFF\xFE" + utf16(u"𠮷田\n", true)) == "𠮷田/1/0");
}

TEST_CASE("a faulty roll is refused with the row and the cause") {
    CHECK_ERROR(read("name\nZoë\n\nBo\nZOE\u0308 \n"), "roll.csv: row 5: the name \"ZOE\u0308\" is also in row 2");
    CHECK_ERROR(read("id,name\n1,Ada\n1,Bo\n"), "row 3: the id \"1\" is also in row 2");
    for (const std::string weight : {"0", "-1", "0.0", "-1.5", "", "two", "NaN", "1e-3"}) {
        CHECK_ERROR(read("name,weight\nAda," + weight + "\n"), "row 2: the weight must be a positive number");
    }
    CHECK_ERROR(read("name;weight\nAda;1.200\n"), "decimal sign or a thousands separator");
    CHECK_ERROR(read("name,weight\nAda,18446744073709551617\n"), "limit");
    CHECK_ERROR(read("name,weight\nAda,1000000000000\nBo,1\n"), "row 3: there are more than 1,000,000,000,000");
    CHECK_ERROR(read("name,weight\nAda,1\nBo,1,200\n"), "beyond the header");
    CHECK_ERROR(read("name,weight\nAda,1\nTotal,1\n"), "row of totals");
    CHECK_ERROR(read("name,weight\n,1\n"), "the name is missing");
    CHECK_ERROR(read("id,name\n,Ada\n"), "the id is missing");
    CHECK_ERROR(read("id\n1.23457E+15\n"), "rounded the id");
    CHECK_ERROR(read("name\nAda\n", styled), "needs a column headed \"style\"");
    CHECK_ERROR(read("name,style\nAda,\n", styled), "the style is missing");
    CHECK_ERROR(read("name,style\nAda,staff\n", styled), "the styles are \"members\", \"guests\"");
    CHECK_ERROR(read("name,style\nAda,staff\n"), "the definition has no styles");
    CHECK_ERROR(read("name,shares,votes\nAda,1,2\n"), "both \"shares\" and \"votes\"");
    CHECK_ERROR(read("name,class A shares\nAda,5\n"), "may hold weights");
    CHECK_ERROR(read("Ada,3\nBo,4\n"), "no column is headed");
    CHECK_ERROR(read("Ada,guest\nBo,member\nCy,guest\n"), "no column is headed");
    CHECK_ERROR(read("name\n\"Ada\nBo\n"), "row 2: a double quote");
    CHECK_ERROR(read("name\n\"Ada\n\"Bo\"\n"), "row 2: a double quote");
    CHECK_ERROR(read("name\n"), "no voters");
    CHECK_ERROR(read("\n\n"), "empty");
}

TEST_CASE("files that are not tables are refused with the way out") {
    CHECK_ERROR(read("\x1F\x8B...."), "unpack it");
    CHECK_ERROR(read("SQLite format 3\0"s + std::string(100, ' ')), "roll.csv: this is a database, not a text file");
    CHECK_ERROR(read("%PDF-1.7"), "PDF");
    CHECK_ERROR(read("<?xml version=\"1.0\"?>"), "XML");
    CHECK_ERROR(read("[{\"name\": \"Ada\"}]"), "JSON");
    CHECK_ERROR(read("\x7F\x45LF\0\0\0\0"s), "not a text file");
    CHECK_ERROR(read("name\nZoë\nZo\xEB Li\n"), "line 3: the file mixes UTF-8");
    CHECK_ERROR(read("\xFF\xFE" + utf16(u"Ada\nBo", true) + "x"), "line 2: the UTF-16 text is damaged");
    const ScratchFolder folder;
    CHECK_ERROR(read_roll(folder.path(), plain), "this is a folder");
    CHECK_ERROR(read_roll(folder / "absent.csv", plain), "absent.csv: there is no such file");
}

TEST_CASE("sizes past the limits are refused") {
    CHECK_ERROR(read("name\n" + std::string(limits::name_bytes + 1, 'a')), "more than 1,000 bytes in a name");
    CHECK_ERROR(read("name" + std::string(limits::columns, ',') + "\nAda"), "more than 20,000 columns");
    CHECK_ERROR(read(std::string(limits::line_bytes + 1, 'a')), "bytes in the line");
}

TEST_CASE("characters and line ends that straddle a block survive") {
    const std::size_t shift = GENERATE(0, 1, 2, 3, 4, 5, 6, 7);
    const std::size_t blank_rows = (1U << 19) - 8;
    std::string file = "name" + std::string(shift, ' ');
    std::u16string wide = u"\uFEFFname" + std::u16string(shift + blank_rows - 2, u'\n');
    for (std::size_t i = 0; i < blank_rows; ++i) {
        file += "\r\n";
    }
    CHECK_ERROR(read(file + "a\r\n𠮷\r\n𠮷\r\n"), "\"𠮷\" is also in row " + std::to_string(blank_rows + 2));
    CHECK(read(utf16(wide + u"𠮷𠮷", true)) == "𠮷𠮷/1/0");
}

TEST_CASE("a preview guesses the columns, and a corrected mapping gives every row's error") {
    const ScratchFolder folder;
    const auto file = folder.write("roll.csv", "Roll\nName;Units;\nAda;2\nBo;x\nada;1\nCy;4\n;1\n");
    RollPreview preview = preview_roll(file, plain);
    CHECK(column_title(preview.reading, 1) == "Units");
    CHECK(column_title(preview.reading, 2) == "Column 3");
    CHECK(preview.reading.rows.at(0).number == 3);
    CHECK(preview.reading.rows.at(0).cells == std::vector<std::string>{"Ada", "2", ""});
    CHECK_FALSE(preview.needs_choice);
    CHECK_FALSE(preview.mapping.weight);

    preview.mapping.weight = 1;
    const RollReport report = check_roll(file, plain, preview.mapping);
    REQUIRE(report.errors.size() == 3);
    CHECK(report.errors[0].row == 4);
    CHECK_THAT(report.errors[1].cause, says("also in row 3"));
    CHECK(report.errors[2].row == 7);
    CHECK_ERROR(read_roll(file, plain, preview.mapping, report), "(the first of 3 errors)");
    CHECK_ERROR(check_roll(file, plain, {}), "no column is chosen");
}

TEST_CASE("a long roll streams, can be cancelled, and lists a bounded number of errors") {
    std::string rows;
    for (int i = 0; i < 20'000; ++i) {
        rows += std::to_string(i) + ",3\n";
    }
    const ScratchFolder folder;
    const auto file = folder.write("roll.csv", "id,weight\n" + rows);
    const RollMapping mapping = preview_roll(file, plain).mapping;
    CHECK(check_roll(file, plain, mapping).total_weight == 60'000);
    std::uint64_t weight = 0;
    for (const Voter& voter : read_roll(file, plain)) {
        weight += voter.weight;
    }
    CHECK(weight == 60'000);
    struct Cancelled : Progress {
        [[nodiscard]] bool cancelled() const override { return true; }
    } cancelled;
    CHECK(testing::error_of([&] { return check_roll(file, plain, mapping, cancelled); }) == "the work was cancelled");
    const auto twice = folder.write("twice.csv", "id,weight\n" + rows + rows);
    CHECK(check_roll(twice, plain, mapping).errors.size() == RollReport::most_errors);
}
