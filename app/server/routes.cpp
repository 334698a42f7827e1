#include "app/server/routes.hpp"

#include "app/server/answers.hpp"
#include "app/server/http/daemon.hpp"
#include "app/text/numbers.hpp"
#include "app/text/reasons/server.hpp"
#include "app/web/embedded/web_files.hpp"

namespace ciphertally::server {
namespace {

constexpr long most_downloads = 32;
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

http::Response page_of(const WebFile& file, bool is_compressed) {
    http::Response page{200,
                        {{"Content-Type", std::string(file.content_type)}, {"Vary", "Accept-Encoding"}},
                        std::make_shared<const std::string>(text_of(is_compressed ? file.gzip : file.plain))};
    if (is_compressed) {
        page.headers.emplace_back("Content-Encoding", "gzip");
    }
    return page;
}

http::Response only_by(const char* methods) {
    http::Response response = refusal_answer(reason::wrong_method(methods));
    response.headers.emplace_back("Allow", methods);
    return response;
}

std::optional<std::string_view> after(std::string_view path, std::string_view start) {
    return path.starts_with(start) ? std::optional(path.substr(start.size())) : std::nullopt;
}

std::optional<TrackingCode> tracking_code_in(std::string_view typed) {
    try {
        return parse_tracking_code(typed);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

// A connection that waits at a desk cannot be cut, so the desks together must leave room for those that arrive.
Routes::Routes(const ElectionFile& election, const TroubleListener& on_trouble)
    : intake_(election.path(), ElectionFile::Access::write, http::connections_allowed() / 2, on_trouble),
      reception_(election.path(), ElectionFile::Access::read, http::connections_allowed() / 4, on_trouble),
      archive_(election.path(), ElectionFile::Access::read, http::connections_allowed() / 8, on_trouble) {
    learn_longest_ballot(election.state());
    for (const WebFile& file : web_files()) {
        const std::string path = "/" + std::string(file.name == "index.html" ? "" : file.name);
        pages_[{path, false}] = page_of(file, false);
        pages_[{path, true}] = page_of(file, true);
    }
}

http::Site Routes::site() {
    return {[this](http::Request request, const http::Reply& reply) { handle(std::move(request), reply); },
            [this] { return longest_ballot_.load(); },
            refusal_answer(reason::body_too_large()),
            refusal_answer(reason::server_busy()),
            {{"Content-Security-Policy", content_policy},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "no-referrer"},
             {"Cache-Control", "no-store"}}};
}

void Routes::close() {
    intake_.close();
    reception_.close();
    archive_.close();
}

void Routes::handle(http::Request request, const http::Reply& reply) {
    if (request.path == "/api/v1/ballots") {
        if (request.method != "POST") {
            return reply(only_by("POST"));
        }
        return intake_.is_full() ? reply(refusal_answer(reason::server_busy()))
                                 : intake_.submit({std::move(request.body), reply});
    }
    return request.method == "GET" || request.method == "HEAD" ? get(request, reply) : reply(only_by("GET, HEAD"));
}

void Routes::get(const http::Request& request, const http::Reply& reply) {
    const std::string& path = request.path;
    if (const auto page = pages_.find({path, request.takes_gzip}); page != pages_.end()) {
        reply(page->second);
    } else if (path == "/api/v1/election") {
        ask(reception_, reply, &Enquiries::election);
    } else if (const auto hex = after(path, "/api/v1/credentials/")) {
        const std::optional<Digest> credential = parse_hash(*hex);
        credential ? ask(reception_, reply, [key = *credential](Enquiries& clerk) { return clerk.standing(key); })
                   : reply(refusal_answer(reason::not_a_credential()));
    } else if (const auto typed = after(path, "/api/v1/ballots/")) {
        const std::optional<TrackingCode> code = tracking_code_in(*typed);
        code ? ask(archive_, reply, [sought = *code](Enquiries& clerk) { return clerk.whereabouts(sought); })
             : reply(refusal_answer(reason::not_a_tracking_code_in_path()));
    } else if (path == "/api/v1/results") {
        ask(archive_, reply, &Enquiries::results);
    } else if (path == "/api/v1/record") {
        ask(archive_, reply, [this](Enquiries& clerk) { return record(clerk.file().board().size()); });
    } else {
        reply(refusal_answer(reason::no_such_page()));
    }
}

void Routes::ask(Desk<Enquiries>& desk, const http::Reply& reply, Question question) {
    if (desk.is_full()) {
        return reply(refusal_answer(reason::server_busy()));
    }
    desk.submit({[this, reply, question = std::move(question)](Enquiries& clerk) {
                     learn_longest_ballot(clerk.file().state());
                     reply(question(clerk));
                 },
                 [reply] { reply(refusal_answer(reason::box_unavailable())); }});
}

http::Response Routes::record(std::uint64_t entries) {
    if (downloads_.use_count() > most_downloads) {
        return refusal_answer(reason::server_busy());
    }
    const auto next_piece = [this, entries, next = std::make_shared<std::uint64_t>(1),
                             held = downloads_](const http::PieceTaker& take) {
        archive_.submit(
            {[=](Enquiries& clerk) { take(clerk.record_piece(*next, entries)); }, [take] { take(std::nullopt); }});
    };
    return {200,
            {{"Content-Type", "application/jsonl"}, {"Content-Disposition", "attachment; filename=\"record.jsonl\""}},
            nullptr,
            next_piece};
}

// Until voting opens, an edit may still make ballots longer.
void Routes::learn_longest_ballot(const ElectionState& state) {
    longest_ballot_ = state.phase < Phase::open ? most_ballot_bytes : state.plan->ballot_bytes();
}

} // namespace ciphertally::server
