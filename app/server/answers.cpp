#include "app/server/answers.hpp"

#include "app/election/board/box_key.hpp"
#include "app/text/reasons/board.hpp"
#include "app/text/reasons/server.hpp"
#include "app/text/reasons/voting.hpp"

namespace ciphertally::server {
namespace {

struct RefusalKind {
    const Wording* reason;
    unsigned status;
    const char* name;
};

// What is left is a fault of a ballot's signature, elements or proof.
constexpr RefusalKind refusal_kinds[] = {
    {&reason::not_a_ballot, 400, "malformed"},
    {&reason::ballot_cut_short, 400, "malformed"},
    {&reason::ballot_of_other_format, 400, "malformed"},
    {&reason::ballot_of_unknown_style, 400, "malformed"},
    {&reason::ballot_of_wrong_length, 400, "malformed"},
    {&reason::not_a_credential, 400, "malformed"},
    {&reason::not_a_tracking_code_in_path, 400, "malformed"},
    {&reason::voter_not_on_roll, 403, "not_eligible"},
    {&reason::ballot_of_wrong_style, 403, "not_eligible"},
    {&reason::ballot_of_withdrawn_code, 403, "withdrawn"},
    {&reason::code_not_on_roll, 404, "unknown_credential"},
    {&reason::no_such_ballot, 404, "unknown_ballot"},
    {&reason::no_results_yet, 404, "no_results"},
    {&reason::no_such_page, 404, "not_found"},
    {&reason::wrong_method, 405, "wrong_method"},
    {&reason::ballot_of_other_election, 409, "other_election"},
    {&reason::voting_not_open, 409, "not_open"},
    {&reason::too_late, 409, "closed"},
    {&reason::past_closing, 409, "closed"},
    {&reason::already_voted, 409, "already_voted"},
    {&reason::sequence_out_of_range, 409, "out_of_sequence"},
    {&reason::outranked, 409, "out_of_sequence"},
    {&reason::body_too_large, 413, "too_large"},
    {&reason::server_busy, 429, "busy"},
    {&reason::box_unavailable, 503, "unavailable"},
};

} // namespace

http::Response json_answer(unsigned status, const Json& body) {
    http::Response response = json_text_answer(body.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
    response.status = status;
    return response;
}

http::Response json_text_answer(std::string text) {
    return {200, {{"Content-Type", "application/json"}}, std::make_shared<const std::string>(std::move(text))};
}

http::Response refusal_answer(const Message& why) {
    const auto* const known =
        std::ranges::find_if(refusal_kinds, [&](const RefusalKind& kind) { return why.gives(*kind.reason); });
    const RefusalKind kind = known == std::end(refusal_kinds) ? RefusalKind{nullptr, 400, "invalid"} : *known;
    return json_answer(kind.status, {{"reason", kind.name}, {"message", why.sentence()}});
}

Json receipt_json(const ElectionFile& election, std::uint64_t entry, const TrackingCode& code) {
    return election.state().version() == oldest_format ? Json()
                                                       : Json::parse(sign_receipt(election, entry, code).encode());
}

} // namespace ciphertally::server
