#include "crypto/schemes/laboratory/notation.hpp"

#include <algorithm>

namespace ciphertally {
namespace {

laboratory::NotationPointer notation_of(const PublicKey& key) {
    for (const auto family :
         {laboratory::class_group_notation, laboratory::elgamal_notation, laboratory::residuosity_notation}) {
        if (laboratory::NotationPointer notation = family(key)) {
            return notation;
        }
    }
    throw Error(ErrorCode::invalid_input, "this key is of no scheme of the catalogue");
}

} // namespace

std::vector<Symbol> symbols_of(const PublicKey& key) {
    const laboratory::NotationPointer notation = notation_of(key);
    std::vector<Symbol> symbols = notation->parameters();
    std::ranges::move(notation->key(), std::back_inserter(symbols));
    return symbols;
}

std::vector<Symbol> symbols_of(const SecretKey& key) {
    const PublicKeyPointer public_key = key.public_key();
    return notation_of(*public_key)->secret(key);
}

std::vector<Symbol> symbols_of(const JointParameters& parameters) {
    const PublicKeyPointer any_key = parameters.public_key(parameters.base());
    return notation_of(*any_key)->parameters();
}

std::vector<Symbol> symbols_of(const PublicKey& key, const Ciphertext& ciphertext) {
    std::vector<Numbers> values = numbers_of(key, ciphertext);
    std::vector<Symbol> symbols = notation_of(key)->ciphertext();
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        symbols[i].value = std::move(values[i]);
    }
    return symbols;
}

std::optional<Integer> plaintext_modulus(const PublicKey& key) {
    return notation_of(key)->plaintext_modulus();
}

} // namespace ciphertally
