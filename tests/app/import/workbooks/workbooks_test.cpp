#include "app/import/rolls/roll_file.hpp"
#include "app/import/tables/table.hpp"
#include "app/import/workbooks/cell_text.hpp"
#include "app/text/reasons/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <map>

using namespace ciphertally;
using namespace ciphertally::input;
using namespace ciphertally::testing;

namespace {

std::filesystem::path saved(const std::string& name) {
    return tests_folder() / "app/import/workbooks/files" / name;
}

std::string rows_of(const UserFile& file) {
    std::string text;
    TableReader(file).for_each_row(0, [&](const Row& row) {
        text += std::to_string(row.number);
        for (const std::string& cell : row.cells) {
            text += '|' + cell;
        }
        text += '\n';
    });
    return text;
}

std::string rows_in(const std::string& bytes) {
    return rows_of(ScratchFolder().write("book", bytes));
}

std::string zipped(const std::map<std::string, std::string>& parts) {
    const ScratchFolder folder;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_filename(zip, (folder / "zip").c_str());
    for (const auto& [name, contents] : parts) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(contents));
        archive_write_header(zip, entry);
        archive_write_data(zip, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return contents_of(folder / "zip");
}

std::string ods_of(const std::string& rows, const std::string& prologue = {}) {
    return zipped({{"content.xml",
                    prologue + "<d><body><spreadsheet><table name='S'>" + rows + "</table></spreadsheet></body></d>"}});
}

std::string repeated_cells(const std::string& rows, const std::string& columns) {
    return "<table-row number-rows-repeated='" + rows + "'><table-cell number-columns-repeated='" + columns +
           "'><p>x</p></table-cell></table-row>";
}

std::string xlsx_of(const std::string& rows) {
    return zipped({{"_rels/.rels", "<r><Relationship Type='a/officeDocument' Target='b/w.xml'/></r>"},
                   {"b/_rels/w.xml.rels", "<r><Relationship Id='1' Type='a/worksheet' Target='../s.xml'/></r>"},
                   {"b/w.xml", "<workbook><sheet name='S' id='1'/></workbook>"},
                   {"s.xml", "<worksheet>" + rows + "</worksheet>"}});
}

std::string times(std::size_t count, const std::string& text) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE("the workbooks of different programs give the same rows") {
    const auto file = saved(GENERATE("openpyxl.xlsx", "xlsxwriter.xlsx", "xlsxwriter_inline.xlsx", "odfpy.ods"));
    CAPTURE(file);
    CHECK(rows_of(file) == "1|id|name|weight|joined|paid\n"
                           "2|007|Zoë O’Neil|40|2027-03-01|TRUE\n"
                           "3|00017|Li, Bo|0.3|2027-03-01 20:30:00|FALSE\n"
                           "5|123456789012345000|Cy & <Co>|1200||\n");
    CHECK(rows_of({file, "", "ballots"}) == "1|Chair\n2|Ann\n3|Ann\n4|Ann\n5|Bo\n");
    CHECK(rows_of({file, "", "1"}) == "1|name\n2|Gone\n");
    CHECK_ERROR(rows_of({file, "", "Blank"}), "the sheet \"Blank\" is empty");
    CHECK_ERROR(rows_of({file, "", "6"}), "the workbook has \"Old\", \"Members\", \"Ballots\"");
    CHECK_ERROR(rows_of({file, "", "Unsolved"}), "row 2: a formula has no stored value");

    const Reading reading = preview_roll(file, {}).reading;
    CHECK(reading.format.ends_with(file.extension().string().substr(1)));
    CHECK(reading.sheet == "Members");
    CHECK(reading.other_sheets == std::vector<std::string>{"Old", "Ballots", "Unsolved"});
    CHECK(reading.doubts.at(0).message.is(reason::sheets_passed_over));
    CHECK(read_roll(file, {}).at(1).weight == 3);
    CHECK(read_roll(file, {}, {.sheet = "Old"}).at(0).name == "Gone");
}

TEST_CASE("stored numbers and dates read as people write them") {
    CHECK(plain_number("1E+20") == "100000000000000000000");
    CHECK(plain_number("-1.5E-4") == "-0.00015");
    CHECK(plain_number("0.57999999999999996") == "0.58");
    CHECK(plain_number("12345678901234567890") == "12345678901234567890");
    CHECK(plain_number("0.0", 3) == "000");
    CHECK(plain_date("59", false) == "1900-02-28");
    CHECK(plain_date("61", false) == "1900-03-01");
    CHECK(plain_date("0.75", true) == "18:00:00");
    for (const char* code : {"yyyy\\-mm", "[$-409]d/m/yy;@", "[h]:mm", "mm:ss.000"}) {
        CHECK(number_format(code).is_date);
    }
    for (const char* code : {"General", "0.00E+00", "[Red]0", "0 \"days\"", "0\\m", "#,##0_);(0)", "0.0 m"}) {
        CHECK((!number_format(code).is_date && number_format(code).least_digits <= 1));
    }
    CHECK(rows_in(xlsx_of("<row><c t='inlineStr'><is><t>a_x000D__x005F_x0041_</t><rPh><t>b</t></rPh></is></c><c/>"
                          "<c t='e'><v>#N/A</v></c></row>")) == "1|a_x0041_||#N/A\n");
    const ScratchFolder folder;
    const auto file = folder.write("book", xlsx_of("<row><c t='str'><v>id</v></c><c t='str'><v>weight</v></c></row>"
                                                   "<row><c><v>7</v></c><c><v>1.125</v></c></row>"));
    CHECK(read_roll(file, {}).at(0).weight == 1125);
}

TEST_CASE("a last column without a heading is there, as it is in CSV") {
    CHECK(rows_in(ods_of(repeated_cells("1", "1") + repeated_cells("1", "2"))) == "1|x|\n2|x|x\n");
}

TEST_CASE("a workbook past a limit is refused before it is spelled out") {
    CHECK(rows_in(ods_of(repeated_cells("2", "2"))) == "1|x|x\n2|x|x\n");
    CHECK_ERROR(rows_in(ods_of(repeated_cells("1", "1000000"))), "row 1: there are more than 20,000 columns");
    CHECK_ERROR(rows_in(ods_of(repeated_cells("18446744073709551615", "1"))), "more than 1,048,576 rows");
    CHECK_ERROR(rows_in(ods_of(repeated_cells("1000000", "1000"))), "unpacks to more than 67,108,864 bytes");
    CHECK_ERROR(rows_in(ods_of("<table-row><table-cell><p><s c='4000000000'/></p></table-cell></table-row>")),
                "bytes in a cell");
    CHECK_ERROR(rows_in(ods_of(std::string(65U << 20, ' '))), "unpacks to more than 67,108,864 bytes");
    CHECK_ERROR(rows_in(ods_of(times(500'000, "<a>"))), "nested too deeply");
    CHECK_ERROR(rows_in(ods_of("<a b='" + std::string(9U << 20, 'b') + "'/>")), "too long a tag");
    CHECK_ERROR(rows_in(ods_of("&e;", "<!DOCTYPE d [<!ENTITY e 'x'>]>")), "has a document type");
    CHECK_ERROR(rows_in(xlsx_of("<row><c r='ZZZZZZZZZZZZZZ1'><v>1</v></c></row>")), "more than 20,000 columns");
    CHECK_ERROR(rows_in(xlsx_of("<row r='2000000'><c><v>1</v></c></row>")), "more than 1,048,576 rows");
}

TEST_CASE("what is damaged, locked or no workbook is refused with the way out") {
    const std::string whole = contents_of(saved("openpyxl.xlsx"));
    CHECK_ERROR(rows_in(whole.substr(0, whole.size() / 2)), "the workbook is damaged");
    CHECK_ERROR(rows_in(xlsx_of("<row><c><v>1</v></c></row><row>")), "the workbook is damaged");
    CHECK_ERROR(rows_in(xlsx_of("<row><c t='s'><v>0</v></c></row>")), "a cell's text is missing");
    CHECK_ERROR(rows_in(xlsx_of("<row><c><v>many</v></c></row>")), "stands for a number");
    CHECK_ERROR(rows_in(xlsx_of("<row r='2'/><row r='2'/>")), "rows are out of order");
    CHECK_ERROR(rows_of(saved("old.xls")), "an old .xls workbook, or an office file with a password");
    CHECK_ERROR(rows_in(zipped({{"META-INF/manifest.xml", "<m><encryption-data/></m>"}})), "has a password");
    CHECK_ERROR(rows_in(zipped({{"content.xml", "<d><body><text/></body></d>"}})), "not a workbook");
    CHECK_ERROR(rows_in(zipped({{"roll.csv", "name\nIda\n"}})), "unpack it");
}
