#pragma once

#include "app/import/rolls/roll_file.hpp"
#include "app/import/tables/table.hpp"

#include <deque>
#include <functional>

namespace ciphertally::input {

/// Passes over the rows of a roll. It must not outlive the mapping.
class RollRows {
public:
    RollRows(std::filesystem::path file, const RollMapping& mapping, Progress& progress)
        : file_(std::move(file), mapping.encoding, mapping.sheet), mapping_(mapping), progress_(progress) {}

    /// Gives the action each row below the header, until it returns false.
    void scan(const std::function<bool(const Row&)>& action);

    /// The cells of the header, once a scan has passed it.
    [[nodiscard]] const std::vector<std::string>& header() const { return header_; }

private:
    UserFile file_;
    const RollMapping& mapping_;
    Progress& progress_;
    std::vector<std::string> header_;
};

/// Finds rows that share a value, whatever its case and spacing, with 8 bytes for each row.
class RepeatFinder {
public:
    struct Repeat {
        std::uint64_t first_row;
        std::uint64_t row;
        std::string value;
    };

    explicit RepeatFinder(std::function<std::string(const Row&)> value_of) : value_of_(std::move(value_of)) {}

    /// Empty values are passed over.
    void see(const Row& row);

    /// Reads the rows again if any may repeat.
    [[nodiscard]] std::vector<Repeat> find(RollRows& rows, std::size_t most) &&;

private:
    [[nodiscard]] std::string key_of(const Row& row) const;

    std::function<std::string(const Row&)> value_of_;
    std::deque<std::size_t> hashes_; // Unlike a vector, it grows without a second copy.
};

} // namespace ciphertally::input
