#include "app/election/authority/voter_links.hpp"

#include "app/election/authority/founding.hpp"
#include "app/import/tables/table.hpp"
#include "app/qr/qr_code.hpp"
#include "app/text/escaping.hpp"
#include "app/text/reasons/links.hpp"

#include <map>

namespace ciphertally {
namespace {

constexpr std::string_view booth_url_topic = "booth url";

/// A roll may have a column "code" of its own, which stands before ours.
void read_codes(const Path& file, const std::function<void(const VoterCode&)>& visit) {
    naming_file(file, [&] {
        input::TableReader table(file);
        input::Row headings;
        table.next(headings);
        const auto last = std::find(headings.cells.rbegin(), headings.cells.rend(), "code");
        require(last != headings.cells.rend(), ErrorCode::invalid_input, reason::no_column_of_codes);
        const std::size_t column = headings.cells.rend() - last - 1;
        table.for_each_row(headings.number, [&](const input::Row& row) { visit(VoterCode(row.cell(column))); });
    });
}

/// A late voter has no row of the roll, so the name takes its first column.
void add_holder(CodeHolders& holders, const NamedVoter& voter, const VoterCode& code) {
    holders.roll.push_back({voter.name, voter.weight, voter.style});
    holders.codes.push_back(code);
    if (const std::size_t columns = holders.sheet.columns; columns > 0) {
        holders.sheet.rows.push_back(voter.row.empty() ? csv_cell(voter.name) + std::string(columns - 1, ',')
                                                       : voter.row);
    }
}

} // namespace

VoterLinks::VoterLinks(const ElectionState& state, BoothUrl booth)
    : url(std::move(booth)), fingerprint(state.phase >= Phase::open ? std::optional(state.fingerprint) : std::nullopt) {
}

Messages VoterLinks::cautions() const {
    Messages said;
    if (!fingerprint) {
        said.push_back(reason::links_without_fingerprint());
    }
    if (url.is_loopback()) {
        said.push_back(reason::links_to_this_machine(url.text()));
    }
    return said;
}

Messages keep_booth_url(ElectionFile& election, const BoothUrl& url) {
    const std::optional<VoterLinks> before = kept_links(election);
    if (before && before->url.text() == url.text()) {
        return {};
    }
    election.amend([&] { election.board().post(booth_url_topic, {0, 0, {url.text().begin(), url.text().end()}}); });
    return before ? Messages{reason::booth_has_moved(before->url.text())} : Messages();
}

std::optional<VoterLinks> kept_links(const ElectionFile& election) {
    const std::vector<Letter> kept = election.board().letters(booth_url_topic);
    return kept.empty() ? std::nullopt
                        : std::optional(VoterLinks(election.state(), BoothUrl(text_of(kept.front().data))));
}

CodeHolders read_code_holders(const ElectionFile& election, const Path& table, Progress& progress) {
    std::map<VerifyingKey, std::optional<NamedVoter>> unclaimed;
    election.board().read_voters([&](NamedVoter voter) { unclaimed[voter.credential] = std::move(voter); });
    progress.begin("Checking the codes", unclaimed.size());
    CodeHolders holders{.sheet = kept_headings(election.board())};
    std::size_t withdrawn = 0;
    read_codes(table, [&](const VoterCode& code) {
        const VerifyingKey credential = election.state().key_of(code).verifying_key();
        if (election.state().amendments.has_withdrawn(credential)) {
            ++withdrawn;
            return;
        }
        require(unclaimed.contains(credential), ErrorCode::invalid_input, reason::code_of_other_election);
        const std::optional<NamedVoter> voter = std::exchange(unclaimed[credential], std::nullopt);
        if (!voter) {
            reject(reason::code_listed_twice());
        }
        add_holder(holders, *voter, code);
        progress.step();
    });
    naming_file(table, [&] { require(!holders.codes.empty(), ErrorCode::invalid_input, reason::no_live_code); });
    if (withdrawn > 0) {
        holders.omissions.push_back(reason::withdrawn_codes_left_out(withdrawn));
    }
    if (holders.codes.size() < unclaimed.size()) {
        holders.omissions.push_back(reason::voters_without_links(unclaimed.size() - holders.codes.size()));
    }
    return holders;
}

void write_link_letters(const Path& file, const std::optional<Path>& pictures, Overwrite overwrite,
                        const CodeHolders& holders, const VoterLinks& links, Progress& progress) {
    NewFile output(file, overwrite, Readers::owner);
    const auto picture_of = [&](std::size_t i) {
        return std::filesystem::absolute(*pictures / (std::to_string(i + 1) + ".png"));
    };
    if (pictures) {
        make_folder(*pictures);
        for (std::size_t i = 0; i < holders.codes.size(); ++i) {
            require_writable(picture_of(i), overwrite);
        }
    }
    const bool has_sheet = holders.sheet.columns > 0;
    output.write((has_sheet ? holders.sheet.headings : "voter") + (pictures ? ",link,qr_code,code\n" : ",link,code\n"));
    progress.begin("Writing the links", holders.codes.size());
    for (std::size_t i = 0; i < holders.codes.size(); ++i) {
        const std::string link = links.of(holders.codes[i]);
        output.write((has_sheet ? holders.sheet.rows[i] : csv_cell(holders.roll[i].name)) + "," + csv_cell(link) + ",");
        if (pictures) {
            write_file(picture_of(i), QrCode(link).png(), overwrite, Readers::owner);
            output.write(csv_cell(picture_of(i).string()) + ",");
        }
        output.write(holders.codes[i].text() + "\n");
        progress.step();
    }
    output.commit();
}

} // namespace ciphertally
