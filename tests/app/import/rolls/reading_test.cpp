#include "app/import/rolls/roll_file.hpp"
#include "app/text/reasons/files.hpp"
#include "app/text/reasons/rolls.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace ciphertally;
using testing::says;
using testing::ScratchFolder;

namespace {

/// A file, and how the user wants it read.
struct Given {
    std::string contents;
    ReadingChoices choices;

    [[nodiscard]] RollPreview preview() const {
        return preview_roll(ScratchFolder().write("r", contents), {}, choices);
    }

    /// Each as name/weight.
    [[nodiscard]] std::string voters() const {
        std::string all;
        for (const Voter& voter : read_roll(ScratchFolder().write("r", contents), {}, choices)) {
            all += (all.empty() ? "" : " | ") + voter.name + "/" + std::to_string(voter.weight);
        }
        return all;
    }

    /// The only one, which must have this reason.
    [[nodiscard]] Doubt doubt(const Wording& reason) const {
        const std::vector<Doubt> doubts = preview().reading.doubts;
        REQUIRE(doubts.size() == 1);
        CHECK(doubts[0].message.is(reason));
        return doubts[0];
    }

    [[nodiscard]] bool is_certain() const { return preview().reading.doubts.empty(); }
    [[nodiscard]] Given with(std::vector<ColumnChoice> columns) const {
        return {contents, {.columns = std::move(columns)}};
    }
};

} // namespace

TEST_CASE("unused amounts are named, and the other reading takes them for weights") {
    const std::string heading = GENERATE("Acres", "Anteile", "Number of flats", "");
    const Given roll{"name;" + heading + "\nIda;3\nJon;1 200\n"};
    CHECK(roll.voters() == "Ida/1 | Jon/1");
    const Given other = roll.with(roll.doubt(reason::unused_numbers).other_reading);
    CHECK(other.voters() == "Ida/3 | Jon/1200");
    CHECK(other.is_certain());
    CHECK(Given{roll.contents, {.no_weights = true}}.is_certain());
    CHECK(roll.with({{"2", Role::ignore}}).is_certain());
}

TEST_CASE("amounts are named whatever their unit") {
    for (const char* cells : {"72 m²\nJon;55 m²", "EUR 1,200\nJon;EUR 300", "125/1000\nJon;875/1000", "4\nJon;9"}) {
        CHECK_THAT(Given{std::string("name;Members\nIda;") + cells}.doubt(reason::unused_numbers).message.text(),
                   says("Members"));
    }
}

TEST_CASE("numbers that could change no outcome, or are no amounts, raise no doubt") {
    CHECK(Given{"name,Seats,ZIP code,Flat no.,Call,Box\nIda,2,10115,4,+49301,017\nJon,2,80331,9,+49892,022\n"}
              .is_certain());
}

TEST_CASE("a choice outranks a heading, and settles what would be refused") {
    const Given rivals{"name,shares,votes\nIda,1,2\n"};
    CHECK(rivals.preview().needs_choice);
    CHECK(rivals.with({{"Votes", Role::weight}}).voters() == "Ida/2");
    CHECK(rivals.with({{"shares", Role::ignore}}).voters() == "Ida/2");
    CHECK(Given{rivals.contents, {.no_weights = true}}.voters() == "Ida/1");
    CHECK(Given{"name,class A shares\nIda,5\n", {.no_weights = true}}.voters() == "Ida/1");
    CHECK(Given{"name,a,b\nx,Ek,Ida\n"}.with({{"b", Role::name}, {"a", Role::name}}).voters() == "Ida Ek/1");
    CHECK_ERROR(Given{"name,n,n\nIda,1,2\n"}.with({{"n", Role::weight}}).voters(), "columns 2 and 3 cannot both");
    CHECK_ERROR(rivals.with({{"units", Role::weight}}).voters(), "no column has the heading");
    CHECK_ERROR((Given{rivals.contents, {.columns = {{"votes", Role::weight}}, .no_weights = true}}.voters()),
                "also that there are none");
}

TEST_CASE("a header in unknown words is found by a choice or by the numbers below it, and else is doubted") {
    const Given words{"Osoba,Miasto\nIda,Lund\n"};
    CHECK(words.with({{"Osoba", Role::name}}).voters() == "Ida/1");
    const Given by_number = words.with({{"1", Role::name}});
    CHECK(by_number.voters() == "Osoba/1 | Ida/1");
    CHECK(words.with(by_number.doubt(reason::first_row_is_voter).other_reading).voters() == "Ida/1");
    const std::vector<ColumnChoice> both = {{"1", Role::name}, {"2", Role::weight}};
    CHECK(Given{"Osoba,Głosy\nIda,4\n"}.with(both).voters() == "Ida/4");
    CHECK(Given{"Jon,2\nIda,4\n"}.with(both).voters() == "Jon/2 | Ida/4");
    CHECK_THAT(Given{"Ida\nJon\nOwner\nKim\n"}.doubt(reason::rows_above_header).message.text(), says("row 3"));
}

TEST_CASE("weights with decimals are scaled exactly") {
    const auto weights = [](const std::string& first, const std::string& second) {
        return Given{"id;weight\na;" + first + "\nb;" + second + "\n"};
    };
    CHECK(weights("0.29", "3").voters() == "a/29 | b/300");
    CHECK(weights("1.234,5", "0,50").voters() == "a/12345 | b/5");
    CHECK(weights("1.125", "2.5").voters() == "a/1125 | b/2500");
    CHECK(weights("0.125", "1,200,000").voters() == "a/125 | b/1200000000");
    CHECK(weights("12.5%", "87.5 %").voters() == "a/125 | b/875");
    CHECK_THAT(weights("4", "0.29").doubt(reason::weights_scaled).message.text(), says("by 100") && says("0.29"));
    CHECK(weights("2.0", "3.00").is_certain());
    CHECK_ERROR(weights("1.125", "2").voters(), "decimal sign or a thousands separator");
    CHECK_ERROR(weights("1,125", "2.5").voters(), "decimal sign or a thousands separator");
    CHECK_ERROR(weights("50%", "2").voters(), "must be a positive number");
    CHECK_ERROR(weights("0.3333333", "2").voters(), "more than 6 decimals; round");
    CHECK_ERROR(weights("0.000001", "18446744073710").voters(), "times 1,000,000 to make all whole, is above");
}

TEST_CASE("rows that share an address are named, and are told apart by whatever numbers them") {
    const Given named{"name,Contact\nIda,x@example.org\nJon,j@example.org\nI. Ek,X@Example.org\nKim,\nLea,\n"};
    CHECK_THAT(named.doubt(reason::shared_address).message.text(), says("rows 2 and 4"));
    for (const char* other : {"name,To\nKim,\nIda,x@example.org\nJon,x@example.org\n",
                              "name\nKim\nIda <x@example.org>\nJon <x@example.org>\n",
                              "name,username,email\nKim,k,\nIda,i,x@example.org\nJon,j,x@example.org\n"}) {
        CHECK_THAT(Given{other}.doubt(reason::shared_address).message.text(), says("rows 3 and 4"));
    }
    CHECK(Given{"Lot no.,Flat no.,email\n1,7,x@example.org\n1,8,x@example.org\n"}.voters() == "7/1 | 8/1");
    CHECK(Given{"Flat no.,email\n7,x@example.org\n8,y@example.org\n"}.voters() == "x@example.org/1 | y@example.org/1");
    CHECK_ERROR(Given{"email,Who\nx@example.org,Ida\nx@example.org,Jon\n"}.voters(),
                "if they are two, add or choose an id");
}

TEST_CASE("invisible marks hide no heading, number or duplicate") {
    const std::string mark = GENERATE("\xE2\x80\x8E", "\xE2\x80\xAC", "\xE2\x81\xA0", "\xC2\xAD", "\xEF\xBB\xBF");
    CHECK(Given{mark + "name,wei" + mark + "ght" + mark + "\nIda," + mark + "5\n"}.voters() == "Ida/5");
    CHECK(Given{"name,Acres" + mark + "\nIda,5\n"}.with({{"acres", Role::weight}}).voters() == "Ida/5");
    CHECK_ERROR(Given{"name\nIda\nId" + mark + "a\n"}.voters(), "is also in row 2");
}

TEST_CASE("titles and remarks among names are named, and names are not") {
    const std::string names = "Ida Ek\nJon van der Berg\nKim Lee Jr.\nMember 4\nSmith & Sons Ltd.\nlea de la cruz\n";
    CHECK(Given{names}.is_certain());
    CHECK(Given{"Ida\n\nJon\n\nKim\n"}.is_certain());
    CHECK_THAT(Given{"Rowing Club\n\n" + names + "Ask the clerk about errors.\n"}
                   .doubt(reason::rows_unlike_names)
                   .message.text(),
               says("row 1 (\"Rowing Club\") and row 9 (\"Ask the clerk"));
    CHECK_THAT(
        Given{"name,city\nIda,Lund\nJon,Oslo\nExported 3 May,\n"}.doubt(reason::rows_unlike_names).message.text(),
        says("row 4"));
    for (const char* line :
         {"Nazwisko\n", "Stand 1. Mai 2031\n", "Liste du club\n", "Board\n-----\n", "Al B, Cy D, Ed F, Gus H\n"}) {
        CHECK_THAT(Given{line + names}.doubt(reason::rows_unlike_names).message.text(), says("row 1"));
    }
    CHECK(Given{"| name | weight |\n|---|---|\n| Ida | 2 |\n"}.voters() == "Ida/2");
    for (const char* other : {"club: Rowing\npeople:\n  - Ida\n  - Jon\n",
                              "We met on Monday.\nNobody had any objection.\n", "[club]\nchair = Ida\nclerk = Jon\n"}) {
        CHECK_THAT(Given{other}.doubt(reason::no_list_of_names).message.text(), says("row 2"));
    }
}

TEST_CASE("an assumed code page is told with what it affects, and a named one is used") {
    const std::string czech = "id;name\n1;Jan\n2;Ji\xF8\xED Dvo\xF8\xE1k\n";
    CHECK_THAT(Given{czech}.doubt(reason::encoding_assumed).message.text(), says("\"Jiøí Dvoøák\""));
    CHECK(Given{"name" + std::string(1U << 20, '\n') + "Zo\xEB"}.preview().reading.encoding_assumed);
    CHECK(Given{czech, {"windows-1250"}}.voters() == "Jan (1)/1 | Jiří Dvořák (2)/1");
    CHECK(Given{czech, {"Windows-1252"}}.is_certain());
    CHECK(Given{"name\n\x8E\x52\x93\x63\x83\x5C\n", {"shift_jis"}}.voters() == "山田ソ/1");
    CHECK(Given{"name\n\xE3\xEF", {"windows-1255"}}.voters() == "דן/1");
    CHECK(Given{"\xEF\xBB\xBFname\nZoë\n", {"koi8-r"}}.voters() == "Zoë/1");
    CHECK_ERROR((Given{czech, {"klingon"}}.voters()), "there is no encoding \"klingon\"");
    CHECK_ERROR((Given{czech, {"ascii"}}.voters()), "line 3: the text is not in ascii");
    CHECK_ERROR((Given{czech, {.sheet = "2"}}.voters()), "has no sheet");
}

TEST_CASE("no cell of a roll becomes a formula where a spreadsheet splits at semicolons") {
    const ScratchFolder folder;
    const auto file = folder.write("r", "name\tnote\na;=1+1\tb;@SUM(1)\n");
    CHECK(read_sheet(file, preview_roll(file, {}), 1).rows.at(0) == R"-("a;=1+1","b;'@SUM(1)")-");
}
