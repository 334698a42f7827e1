#include "crypto/arithmetic/wire.hpp"
#include "storage/board_file.hpp"
#include "storage/sqlite.hpp"

// The election file's private roll.

namespace ciphertally {

using sqlite::Query;

void BoardFile::add_voter(const NamedVoter& voter) {
    connection_->query("INSERT INTO voters VALUES(NULL, ?, ?, ?, ?)")
        .with(ByteView(voter.credential), std::string_view(voter.name), voter.weight, voter.style)
        .next();
    if (!voter.row.empty()) {
        connection_->query("INSERT INTO letters VALUES('row', last_insert_rowid(), 0, ?)")
            .with(bytes_of(voter.row))
            .next();
    }
}

void BoardFile::replace_credential(ByteView withdrawn, ByteView credential) {
    connection_->query("UPDATE voters SET credential = ? WHERE credential = ?").with(credential, withdrawn).next();
}

std::optional<VoterRow> BoardFile::find_voter(ByteView credential) const {
    Query query = connection_->query("SELECT number, weight, style, "
                                     "(SELECT max(sequence) FROM ballots WHERE voter = voters.number) "
                                     "FROM voters WHERE credential = ?");
    if (!query.with(credential).next()) {
        return std::nullopt;
    }
    return VoterRow{query.number(0), query.number(1), static_cast<std::uint32_t>(query.number(2)), query.number(3)};
}

std::vector<VoterClass> BoardFile::voter_classes(bool only_voted) const {
    Query query = connection_->query("SELECT style, weight, count(*) FROM voters WHERE NOT ? OR "
                                     "EXISTS(SELECT 1 FROM ballots WHERE voter = voters.number) GROUP BY 1, 2");
    std::vector<VoterClass> classes;
    for (query.with(std::uint64_t{only_voted}); query.next();) {
        classes.push_back({static_cast<std::uint32_t>(query.number(0)), query.number(1), query.number(2)});
    }
    return classes;
}

void BoardFile::read_voters(const std::function<void(NamedVoter)>& visit) const {
    Query query =
        connection_->query("SELECT credential, name, weight, style, "
                           "(SELECT data FROM letters WHERE topic = 'row' AND sender = number), "
                           "EXISTS(SELECT 1 FROM ballots WHERE voter = voters.number) FROM voters ORDER BY name");
    while (query.next()) {
        visit({Reader(query.bytes(0)).array<32>(), std::string(query.text(1)), query.number(2),
               static_cast<std::uint32_t>(query.number(3)), std::string(query.text(4)), query.number(5) != 0});
    }
}

} // namespace ciphertally
