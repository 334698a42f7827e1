#include "app/election/audit/line_audit.hpp"

#include "app/election/board/replay.hpp"
#include "app/text/reasons/audit.hpp"

#include <gnutls/crypto.h>

namespace ciphertally {
namespace {

/// As sha256(), but with the processor's own instructions. An audit from a checkpoint does little else.
Digest quick_sha256(ByteView bytes) {
    Digest digest{};
    if (gnutls_hash_fast(GNUTLS_DIG_SHA256, bytes.data(), bytes.size(), digest.data()) != 0) {
        throw std::runtime_error("GnuTLS has no SHA-256");
    }
    return digest;
}

} // namespace

void RunningHash::add(std::string_view line) {
    ++lines;
    last = quick_sha256(bytes_of(line));
    std::array<std::uint8_t, 2 * sizeof(Digest)> pair{};
    std::ranges::copy(last, std::ranges::copy(all, pair.begin()).out);
    all = quick_sha256(pair);
}

std::optional<ParsedLine> LineAudit::take(const BoardLine& line, FormatVersion version) {
    const Digest before = read_.last;
    const bool before_is_known = std::exchange(last_is_whole_, line.text.size() <= most_line_bytes);
    read_.add(line.text);

    std::optional<ParsedLine> parsed;
    try {
        parsed = parse_line(line.text, version);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::malformed && line.position == 1) {
            throw;
        }
        findings_.fail(Check::entries, fault_in(line, error));
        findings_.skip(Check::chain, Check::order);
        return std::nullopt;
    }
    if (!parsed->canonical) {
        findings_.fail(Check::entries, reason::line_misspelled());
    }
    if (before_is_known && parsed->prev != before) {
        findings_.fail(Check::chain, reason::chain_broken());
    }
    return parsed;
}

} // namespace ciphertally
