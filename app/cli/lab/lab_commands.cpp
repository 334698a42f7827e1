#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/lab/decimals.hpp"
#include "app/lab/keys/lab_files.hpp"
#include "app/lab/keys/operations.hpp"
#include "app/text/reasons/lab.hpp"

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

lab::LabKey key_in(const Invocation& in) {
    return lab::read_key(in.path("KEY"));
}

Randomness randomness_in(const Invocation& in) {
    Randomness values;
    values.reserve(in.texts("--randomness").size());
    for (const std::string& typed : in.texts("--randomness")) {
        values.push_back(lab::parse_natural(typed, reason::lab_the_randomness()));
    }
    return values;
}

Exit print_key(const lab::LabKey& key, bool with_secret) {
    print_exactly(lab::description_json(key, with_secret));
    if (const std::optional<Message> weakness = key.weakness()) {
        warn_of({*weakness});
    }
    return Exit::done;
}

Exit print_ciphertext(const lab::LabKey& key, const lab::Computed& computed) {
    print_exactly(lab::ciphertext_json(key, computed.ciphertext));
    if (key.is_toy() && !computed.randomness.empty()) {
        note("With a toy key, and the randomness " + lab::decimal(computed.randomness) + ".");
    }
    warn_of(computed.cautions);
    return Exit::done;
}

Exit lab_keygen(const Invocation& in) {
    const Choice choice = in.choice();
    const bool is_toy = in.has("--toy");
    require(!is_toy || !in.has("--security"), ErrorCode::invalid_input, "a toy key has no security level");
    const Path file = in.output("--out");
    const std::size_t bits = in.number("--message-bits", lab::default_message_bits(choice, is_toy));
    const lab::LabKey key = lab::make_key(choice, is_toy, bits, system_random(), in.progress());
    lab::write_key(key, file, in.overwrite());
    note(reason::lab_plain_secret().sentence());
    return print_key(key, false);
}

Exit lab_show(const Invocation& in) {
    return print_key(key_in(in), true);
}

Exit lab_encrypt(const Invocation& in) {
    const Integer message = lab::parse_natural(in.text("M"), reason::lab_the_message());
    const lab::LabKey key = key_in(in);
    return print_ciphertext(key, lab::encrypt(key, message, randomness_in(in), in.progress()));
}

Exit lab_add(const Invocation& in) {
    const lab::LabKey key = key_in(in);
    const Ciphertext first = lab::read_ciphertext(key, in.path("A"));
    return print_ciphertext(key, lab::sum(key, first, lab::read_ciphertext(key, in.path("B"))));
}

Exit lab_scale(const Invocation& in) {
    const Integer factor = lab::parse_natural(in.text("K"), reason::lab_the_factor());
    const lab::LabKey key = key_in(in);
    return print_ciphertext(key, lab::multiple(key, lab::read_ciphertext(key, in.path("A")), factor));
}

Exit lab_rerandomise(const Invocation& in) {
    const lab::LabKey key = key_in(in);
    const Ciphertext before = lab::read_ciphertext(key, in.path("A"));
    return print_ciphertext(key, lab::rerandomise(key, before, randomness_in(in), in.progress()));
}

Exit lab_decrypt(const Invocation& in) {
    const lab::LabKey key = key_in(in);
    const lab::Decrypted decrypted = lab::decrypt(key, lab::read_ciphertext(key, in.path("A")));
    print_line(lab::decimal(decrypted.message));
    warn_of(decrypted.cautions);
    return Exit::done;
}

} // namespace

std::vector<Command> lab_commands() {
    const Argument key{"KEY", "FILE", "The laboratory's key, or Paillier's n, p and q, as JSON", Count::required};
    const Argument first{"A", "FILE", "A ciphertext, as JSON", Count::required};
    const Argument randomness{"--randomness", "R",
                              "Use this in place of a random value; repeat it if the scheme takes several", Count::any};
    return {
        {"lab", "Experiment with any scheme, on keys that are never an election's",
         "lab keygen --scheme paillier-1 --toy --out key.json"},
        {"lab keygen",
         "Make a key, and print its public parameters",
         "lab keygen --scheme cl-hsm --message-bits 64 --out key.json",
         {scheme_argument(),
          security_argument(),
          {"--message-bits", "B", "The key holds every message below 2^B (default: up to 64, and 4 for a toy)"},
          {"--toy", "", "Use numbers small enough to check by hand, which hide nothing"},
          {"--out", "FILE", "The key to write, with its secret unencrypted", Count::required}},
         lab_keygen},
        {"lab show",
         "Print a key's public and secret values under the paper's symbols",
         "lab show key.json",
         {key},
         lab_show},
        {"lab encrypt",
         "Print a ciphertext of a number",
         "lab encrypt key.json 3 > a.json",
         {key, {"M", "N", "The message, a whole number", Count::required}, randomness},
         lab_encrypt},
        {"lab add",
         "Print a ciphertext of the sum of two messages",
         "lab add key.json a.json b.json > sum.json",
         {key, first, {"B", "FILE", "Another ciphertext, or the same", Count::required}},
         lab_add},
        {"lab scale",
         "Print a ciphertext of a multiple of a message",
         "lab scale key.json a.json 5 > multiple.json",
         {key, first, {"K", "N", "The factor, a whole number", Count::required}},
         lab_scale},
        {"lab rerandomise",
         "Print another ciphertext of the same message",
         "lab rerandomise key.json a.json > again.json",
         {key, first, randomness},
         lab_rerandomise},
        {"lab decrypt",
         "Print the message of a ciphertext",
         "lab decrypt key.json sum.json",
         {key, first},
         lab_decrypt},
    };
}

} // namespace ciphertally::cli
