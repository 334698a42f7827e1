#pragma once

#include "app/election/board/ballots/codes.hpp"

#include <optional>
#include <string>

namespace ciphertally {

/// Where voters' browsers find the ballot box. It ends in a slash.
class BoothUrl {
public:
    /// Throws ErrorCode::invalid_input for anything but an http or https URL in ASCII, with no user, query or fragment.
    explicit BoothUrl(std::string_view typed);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Without the port, or an IPv6 address's brackets.
    [[nodiscard]] const std::string& host() const { return host_; }
    [[nodiscard]] bool is_encrypted() const { return text_.starts_with("https:"); }
    [[nodiscard]] bool is_loopback() const;

    /// For everyone: the booth checks the election against the fingerprint, and asks for the code.
    [[nodiscard]] std::string link(const Digest& fingerprint) const;
    /// For one voter. The code stands after the #, which a browser sends to no server. There is no fingerprint before
    /// voting opens.
    [[nodiscard]] std::string link(const std::optional<Digest>& fingerprint, const VoterCode& code) const;

private:
    std::string text_;
    std::string host_;
};

} // namespace ciphertally
