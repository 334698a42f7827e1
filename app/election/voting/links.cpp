#include "app/election/voting/links.hpp"

#include "app/text/reasons/links.hpp"

#include <regex>

namespace ciphertally {

BoothUrl::BoothUrl(std::string_view typed) : text_(typed) {
    constexpr std::size_t longest = 200; // A link must still make a QR code that a phone can read from a slip.
    static const std::regex shape(R"(https?://(?:([\w.-]+)|\[([0-9A-Fa-f:.]+)\])(?::\d{1,5})?(?:/[\w.~%/+=@:-]*)?)");
    std::smatch parts;
    if (text_.size() > longest || !std::regex_match(text_, parts, shape)) {
        reject(reason::not_a_booth_url(typed, longest));
    }
    host_ = parts[1].str() + parts[2].str();
    text_.append(text_.ends_with('/') ? 0 : 1, '/');
}

bool BoothUrl::is_loopback() const {
    return host_ == "localhost" || host_ == "::1" ||
           (host_.starts_with("127.") && host_.find_first_not_of("0123456789.") == std::string::npos);
}

std::string BoothUrl::link(const Digest& fingerprint) const {
    return text_ + "#" + to_hex(fingerprint);
}

std::string BoothUrl::link(const std::optional<Digest>& fingerprint, const VoterCode& code) const {
    return (fingerprint ? link(*fingerprint) : text_ + "#") + "/" + code.text();
}

} // namespace ciphertally
