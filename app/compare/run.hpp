#pragma once

#include "app/compare/rounds.hpp"
#include "app/compare/trial.hpp"

#include <filesystem>

// The figures of a comparison, and their files.

namespace ciphertally {

/// The figures of one trial. Times are wall-clock seconds for one operation with all of `threads` at work.
struct Measurement {
    std::string scheme; ///< Choice::text().
    std::size_t security = 0;
    Operation operation = Operation::encrypt;
    std::size_t message_bits = 0; ///< For a ballot, what its election needs.
    std::size_t options = 0;      ///< 0 unless uses_ballots().
    std::size_t threads = 0;
    std::uint64_t voters = 0; ///< As in Trial.

    double seconds = 0;      ///< The median of the samples.
    double low_seconds = 0;  ///< Their first quartile.
    double high_seconds = 0; ///< Their third quartile.
    std::size_t samples = 0;
    std::size_t batch = 0; ///< The operations in one sample.

    /// Building the tables that the operation uses, which `seconds` leaves out. 0 if it uses none.
    double table_seconds = 0;
    std::size_t table_bytes = 0;

    std::size_t key_bytes = 0; ///< Of the public key.
    std::size_t ciphertext_bytes = 0;
    std::size_t ballot_bytes = 0; ///< 0 unless uses_ballots().
    Standing standing;
    std::optional<Published> published;
    Rounds rounds;

    [[nodiscard]] double per_second() const { return 1 / seconds; }
    /// The distance between the quartiles, as a share of the median.
    [[nodiscard]] double spread() const { return (high_seconds - low_seconds) / seconds; }
};

/// A trial that cannot exist.
struct Omission {
    std::string scheme;
    std::size_t security = 0;
    Operation operation = Operation::encrypt;
    std::size_t message_bits = 0;
    std::string reason; ///< Worded as an Error's message.
};

/// The omissions of one scheme at one level that give the same reason.
struct OmissionGroup {
    Omission first;
    std::vector<Operation> operations; ///< Each once.
};

/// In the order of their first omissions.
[[nodiscard]] std::vector<OmissionGroup> grouped(std::span<const Omission> omissions);

/// Where and when a run was measured.
struct Machine {
    std::string cpu;
    std::string vector_level;
    std::string version; ///< Of CipherTally.
    std::string date;    ///< "2027-01-31T09:30:00Z".

    bool operator==(const Machine&) const = default;
};

[[nodiscard]] Machine this_machine();

struct Run {
    Machine machine;
    std::string paper; ///< The name of the paper whose experiment this is, if any.
    std::vector<Measurement> measurements;
    std::vector<Omission> omissions;
    std::size_t number = 1; ///< Tells it from the runs that it is shown with. It is not saved.
};

/// A header and a row for each measurement.
[[nodiscard]] std::string to_csv(std::span<const Run> runs);

/// An array with an object for each measurement, each of which also names the machine.
[[nodiscard]] std::string measurements_to_json(std::span<const Run> runs);

/// The text of a saved run: all of it, with a format version.
[[nodiscard]] std::string to_saved_run(const Run& run);

/// Reads what to_saved_run() wrote, or measurements_to_json() of one run. Throws ErrorCode::invalid_input, naming the
/// file, the place and the cause.
[[nodiscard]] Run read_run(const std::filesystem::path& file);

} // namespace ciphertally
