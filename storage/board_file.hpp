#pragma once

#include "storage/new_file.hpp"

#include <functional>
#include <optional>

namespace ciphertally {

namespace sqlite {
class Connection;
}

/// Takes each entry's position, from 1, and its line. Returns whether to go on.
using LineVisitor = std::function<bool(std::uint64_t position, std::string_view line)>;

using TrackingCode = std::array<std::uint8_t, 20>;

/// A row of the roll, with the voter's latest ballot.
struct VoterRow {
    std::uint64_t number = 0; ///< From 1.
    std::uint64_t weight = 1;
    std::uint32_t style = 0;
    std::uint64_t sequence = 0; ///< 0 before the first ballot.
};

/// A voter as only the authority knows them.
struct NamedVoter {
    std::array<std::uint8_t, 32> credential{};
    std::string name;
    std::uint64_t weight = 1;
    std::uint32_t style = 0;
    std::string row; ///< Of the table that the roll came from, if that is kept.
    bool has_voted = false;
};

struct BallotRow {
    std::uint64_t number = 0; ///< From 1, in the order of casting.
    std::uint64_t position = 0;
    TrackingCode code{};
    bool replaced = false;
};

/// So many voters have this style and weight.
struct VoterClass {
    std::uint32_t style = 0;
    std::uint64_t weight = 1;
    std::uint64_t voters = 0;
};

/// A private note under a topic, such as an envelope of the trustees' ceremony. It never reaches the record.
struct Letter {
    std::uint64_t sender = 0;
    std::uint64_t recipient = 0;
    Bytes data;
};

/// An election's SQLite file: the lines of its board, which can only be appended to, and indexes over them. It knows
/// nothing of what makes a line valid. For one thread at a time; many processes may share the file.
class BoardFile {
public:
    enum class Access { read, write };

    /// Throws for a file that is missing, damaged, another program's, or of a newer format. The progress must outlive
    /// this object: it sees each wait for another program's lock, and can cancel it.
    BoardFile(const Path& file, Access access, Progress& progress);
    /// Lays out a new election in the draft.
    BoardFile(const NewFile& draft, const Path& shown, Progress& progress);
    BoardFile(BoardFile&&) noexcept;
    ~BoardFile();

    /// Whether the file starts as every SQLite database does.
    [[nodiscard]] static bool recognises(const Path& file);

    /// Commits a draft that nothing has open any more. SQLite would play a journal that an earlier file left under the
    /// same name into the new one, so that is undone and removed first. `just_before` runs when there is nothing more
    /// to wait for.
    static void publish(NewFile& draft, Progress& progress, const std::function<void()>& just_before = {});

    /// Copies the whole election, as it is at one moment, into the draft.
    void copy_into(const NewFile& draft) const;

    /// Becomes a copy of the other election, all at once, if `may_replace` says so. Nobody else can use the file from
    /// then until this object is gone.
    void replace_with(const BoardFile& other, const std::function<bool()>& may_replace);

    /// Reads every page and index, and throws if SQLite finds damage.
    void require_intact() const;

    /// Runs the action as the only writer. All that it wrote is on disk on return, and none of it if it throws.
    void transaction(const std::function<void()>& action);
    /// Runs many small reads under one lock.
    void snapshot(const std::function<void()>& reads) const;

    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] std::string line(std::uint64_t position) const;
    void append(std::string_view type, std::string_view line);

    /// Within a transaction: empties the whole file, for a board that begins again.
    void clear();
    /// Every line that is there at the call, in short reads that keep no writer waiting.
    void read_lines(const LineVisitor& visit) const;
    /// The positions after `after` of entries other than voters and ballots: a few, however large the election.
    [[nodiscard]] std::vector<std::uint64_t> landmarks(std::uint64_t after) const;

    void add_voter(const NamedVoter& voter);
    void replace_credential(ByteView withdrawn, ByteView credential);
    [[nodiscard]] std::optional<VoterRow> find_voter(ByteView credential) const;
    /// Of everyone on the roll, or of those who voted.
    [[nodiscard]] std::vector<VoterClass> voter_classes(bool only_voted) const;
    /// By name.
    void read_voters(const std::function<void(NamedVoter)>& visit) const;

    /// Indexes the entry appended last as this voter's latest ballot.
    void add_ballot(const TrackingCode& code, ByteView credential, std::uint64_t sequence);
    [[nodiscard]] std::optional<BallotRow> find_ballot(std::uint64_t voter, const TrackingCode& code) const;
    [[nodiscard]] std::uint64_t ballot_count() const;
    [[nodiscard]] std::uint64_t ballots_after(std::uint64_t position) const;
    [[nodiscard]] std::uint64_t voted_count() const;
    /// The voters who have more than one ballot.
    [[nodiscard]] std::uint64_t revoter_count() const;
    [[nodiscard]] std::vector<BallotRow> ballots(std::uint64_t first_number, std::size_t count) const;
    /// The first `count` ballots whose codes lie from `least` to `most`.
    [[nodiscard]] std::vector<BallotRow> find_ballots(const TrackingCode& least, const TrackingCode& most,
                                                      std::size_t count) const;
    /// Each voter's latest ballot, with the voter's weight.
    void read_counted(const std::function<void(std::string_view line, std::uint64_t weight)>& visit) const;

    void post(std::string_view topic, const Letter& letter);
    [[nodiscard]] std::vector<Letter> letters(std::string_view topic) const;
    /// Overwrites them in the file.
    void shred(std::string_view topic);

private:
    Progress& progress_;
    std::unique_ptr<sqlite::Connection> connection_;
};

} // namespace ciphertally
