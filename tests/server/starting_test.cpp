#include "app/server/ballot_server.hpp"
#include "app/text/reasons/links.hpp"
#include "app/text/reasons/server.hpp"
#include "app/web/embedded/web_files.hpp"
#include "tests/server/served.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/reasons.hpp"

using namespace ciphertally;
using namespace ciphertally::testing;

namespace {

/// Writes NAME.pem and NAME.key.
void make_certificate(const Office& office, const std::string& name, const std::string& names) {
    Arguments command =
        split("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=box -out " + name +
                  ".pem -keyout " + name + ".key -addext subjectAltName=" + names,
              ' ');
    command.insert(command.begin(), OPENSSL);
    REQUIRE(Process(command, office.path()).wait().status == 0);
}

} // namespace

TEST_CASE("with a certificate, ballots go over TLS and nothing goes without") {
    const PlainPoll poll(1);
    make_certificate(poll, "box", "IP:127.0.0.1");
    const Served served(poll, "--certificate box.pem --private-key box.key");
    CHECK(served.url() == "https://127.0.0.1:" + std::to_string(served.port) + "/");
    CHECK(served.cast(poll.ballots[0]).status == 0);
    const Client silent(served.port);
    poll.write("ballot", poll.ballots[0]);
    CHECK(run_curl(poll, {"--cacert", "box.pem", "--data-binary", "@ballot", "-o", "answer", "-w", "%{http_code}",
                          served.url() + "api/v1/ballots"})
              .out == "201");
    poll.ok("export e.db record.jsonl");
    CHECK(run_curl(poll, {"--cacert", "box.pem", served.url() + "api/v1/record"}).out == poll.read("record.jsonl"));
    CHECK_THAT(served.process.errors(), !gives(reason::certificate_of_other_host));
}

TEST_CASE("a server that cannot start says why") {
    const Office office;
    office.create_plain(1);
    make_certificate(office, "box", "IP:127.0.0.1");
    make_certificate(office, "other", "DNS:vote.example.org");
    const Served served(office);
    const std::string serve = "serve e.db --listen 127.0.0.1:0 ";
    office.refuses("serve e.db --listen 127.0.0.1:" + std::to_string(served.port), 2, reason::port_taken);
    for (const char* address :
         {"8420", "127.0.0.1", "127.0.0.1:", ":80", "127.0.0.1:65536", "127.0.0.1:-1", "::1:80"}) {
        office.refuses("serve e.db --listen " + std::string(address), 2, reason::not_a_listening_address);
    }
    office.refuses("serve codes.csv --listen 127.0.0.1:0", 2, "not a CipherTally election");
    office.refuses(serve + "--public-url vote.example.org", 2, reason::not_a_booth_url);
    office.refuses(serve + "--certificate box.pem", 2, reason::half_an_identity);
    office.refuses(serve + "--certificate missing.pem --private-key box.key", 2, "missing.pem");
    office.refuses(serve + "--certificate e.db --private-key box.key", 2, "e.db");
    office.refuses(serve + "--certificate box.key --private-key box.key", 2, reason::not_a_certificate);
    office.refuses(serve + "--certificate box.pem --private-key box.pem", 2, reason::not_a_private_key);
    office.refuses(serve + "--certificate box.pem --private-key other.key", 2, reason::key_of_other_certificate);
    office.write("later", "");
    CHECK_THAT(office.run_with("later", serve + "--certificate box.pem --private-key box.key").err,
               gives(reason::certificate_out_of_date));
}

TEST_CASE("the official is told what voters must trust, and what phones cannot do") {
    const Office office;
    office.create_plain(1, "bcp");
    make_certificate(office, "box", "DNS:vote.example.org");
    const auto cautions = [&](const std::string& url, bool has_certificate) {
        const BallotServer server(ElectionFile(office / "e.db", ElectionFile::Access::read, no_progress()),
                                  {{"127.0.0.1", 0},
                                   has_certificate ? office / "box.pem" : Path(),
                                   has_certificate ? office / "box.key" : Path(),
                                   BoothUrl(url)},
                                  [](const Message& trouble) { FAIL_CHECK(trouble.text()); });
        std::string said;
        for (const Message& caution : server.cautions()) {
            said += caution.sentence();
        }
        return said;
    };
    CHECK_THAT(cautions("http://192.0.2.1:8420", false),
               gives(reason::trust_in_the_page) && gives(reason::trust_in_the_network));
    CHECK_THAT(cautions("https://vote.example.org", true), gives(reason::trust_in_the_page) &&
                                                               !gives(reason::trust_in_the_network) &&
                                                               !gives(reason::certificate_of_other_host));
    CHECK_THAT(cautions("https://example.org", true), gives(reason::certificate_of_other_host));
    CHECK_THAT(cautions("http://localhost", false), gives(reason::only_this_machine));
    CHECK(obstacle_to_phones(parse_choice("bcp"), newest_format));
    CHECK(obstacle_to_phones(parse_choice("cl-hsm"), oldest_format));
    CHECK(obstacle_to_phones(parse_choice("cl-hsm"), newest_format).has_value() == web_files().empty());
    CHECK(Served(office, "--public-url https://vote.example.org/agm").url() == "https://vote.example.org/agm/");
}

TEST_CASE("a booth's URL leaves room for the fingerprint and the code") {
    const VoterCode code(system_random());
    CHECK(BoothUrl("http://[::1]:80").link(Digest{}, code) ==
          "http://[::1]:80/#" + std::string(64, '0') + "/" + code.text());
    CHECK(BoothUrl("http://[::1]:80").is_loopback());
    CHECK_FALSE(BoothUrl("http://127.example.org").is_loopback());
    for (const std::string& url :
         Arguments{"", "https://", "javascript:alert(1)", "https://a/#x", "https://a/?x", "https://a b",
                   "https://me@a/", "https://a/\"", "https://a/\n", "https://" + std::string(300, 'a')}) {
        CHECK_REFUSAL(BoothUrl(url), reason::not_a_booth_url);
    }
}
