#include "app/lab/keys/lab_key.hpp"

#include "app/text/reasons/lab.hpp"
#include "crypto/arithmetic/transcript.hpp"

namespace ciphertally::lab {
namespace {

/// A laptop factors such a modulus in minutes.
constexpr std::size_t most_toy_modulus_bits = 256;

} // namespace

SchemePointer Recipe::scheme() const {
    return is_toy ? make_toy_scheme(choice) : make_scheme(choice);
}

KeyRequest Recipe::request() const {
    const std::size_t most = is_toy ? most_toy_message_bits : most_message_bits;
    if (message_bits < 1 || message_bits > most) {
        reject((is_toy ? reason::lab_toy_bits : reason::lab_message_bits)(most));
    }
    return {message_bits, Transcript("laboratory").absorb("nonce", nonce).draw_digest("seed")};
}

bool LabKey::is_toy() const {
    return recipe ? recipe->is_toy : bit_length(key->capacity()) <= most_toy_modulus_bits;
}

std::optional<Message> LabKey::weakness() const {
    if (is_toy()) {
        return reason::lab_toy();
    }
    const Standing standing = recipe ? recipe->scheme()->standing() : Standing();
    return standing.fit_for_elections ? std::nullopt : std::optional(reason::lab_unfit(standing.explanation));
}

std::vector<Symbol> LabKey::secret_symbols() const {
    return secret ? symbols_of(*secret) : std::vector<Symbol>();
}

std::size_t default_message_bits(const Choice& choice, bool is_toy) {
    return is_toy ? default_toy_message_bits : std::min(usual_message_bits, make_scheme(choice)->widest_message_bits());
}

LabKey make_key(const Choice& choice, bool is_toy, std::size_t message_bits, Random& random, Progress& progress) {
    Recipe recipe{choice, is_toy, message_bits};
    random.fill(recipe.nonce);
    const KeyRequest request = recipe.request();
    const SecretKeyPointer secret = recipe.scheme()->generate_key(request, random, progress);
    return {recipe, secret->public_key(), secret};
}

} // namespace ciphertally::lab
