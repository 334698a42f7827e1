#pragma once

#include "app/election/board/election_file.hpp"
#include "app/server/http/exchange.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally::server {

using Json = nlohmann::ordered_json;

[[nodiscard]] http::Response json_answer(unsigned status, const Json& body);
[[nodiscard]] http::Response json_text_answer(std::string text);

/// With the status and the name that docs/server-api.md gives to its reason.
[[nodiscard]] http::Response refusal_answer(const Message& why);

/// The receipt of a ballot that is on disk, or null in a format without receipts.
[[nodiscard]] Json receipt_json(const ElectionFile& election, std::uint64_t entry, const TrackingCode& code);

} // namespace ciphertally::server
