#pragma once

#include "tests/office/office.hpp"
#include "tests/support/catch.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally::testing {

/// An office whose election, e.db, is open and has room for two new codes.
struct Desk : Office {
    explicit Desk(const std::string& scheme = "paillier");

    /// Votes and casts, keeps the receipt in `receipts`, and returns the tracking code.
    std::string cast(const std::string& voter, const std::string& choices) const;
    /// Closes and decrypts.
    void count() const;
    /// Exports e.db to e.jsonl, and returns its lines.
    std::vector<std::string> publish() const;
    void write_lines(const std::string& name, const std::vector<std::string>& lines) const;

    /// Runs `audit ... --json`, and checks its status.
    nlohmann::json audit(const std::string& line, int status) const;
};

/// The check with this number in an audit's JSON; null if it was not run.
nlohmann::json check_in(const nlohmann::json& report, int number);

/// Changes a ballot's signature, and nothing else.
void spoil_signature(std::string& line);

} // namespace ciphertally::testing
