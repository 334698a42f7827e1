#include "app/election/inspection/fields.hpp"
#include "app/text/words.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/key_shapes.hpp"

namespace ciphertally {
namespace {

std::string secret_prefix(const ExponentKey& key, std::size_t relation) {
    return key.relations().size() == 1 ? "" : "Secret " + std::to_string(relation + 1) + ": ";
}

void dissect_powers(Dissection& data, const ExponentKey& key) {
    for (std::size_t i = 0; i < key.relations().size(); ++i) {
        const SecretRelation& relation = key.relations()[i];
        const Group& group = *key.groups()[relation.component];
        const std::string element = "the ciphertext's element " + std::to_string(relation.component + 1);
        data.element(
            {secret_prefix(key, i) + "d", element + " to the power of the secret; the message follows from it"}, group);
        data.exponent_proof(secret_prefix(key, i), group, std::array<std::string, 2>{"the key's base", element},
                            relation.bound, key.rounds());
    }
}

void dissect_root(Dissection& data, const RootKey& key) {
    constexpr std::size_t length_bytes = 4;
    const std::size_t length = data.rest().size() < length_bytes ? 0 : Reader(data.rest()).u32();
    data.part({"m", "the message, whose digits are the totals"}, length_bytes + length,
              [&](ByteView bytes) { return Reader(bytes).integer(2 * bit_length(key.n())).get_str(); });
    data.element({"A", "the proof's commitment: a random unit to the power n"}, *key.groups()[0]);
    data.response({"z", "the proof's response, for which z^n should be A·(c / g^m)^e"},
                  {RandomnessKind::Law::unit, key.n()});
}

} // namespace

void add_symbols(InspectedEntry& out, ByteView data, const Backdrop& backdrop,
                 const std::function<std::vector<Symbol>()>& load) {
    if (!backdrop.plan) {
        return Dissection(out, data).give_up("election");
    }
    out.add("Scheme", backdrop.plan->choice().text());
    out.add("Seed", to_hex(backdrop.id),
            "the hash of the election's entry; parameters without a trapdoor derive from it");
    out.add("Message size", counted(backdrop.key_request().message_bits, "bit"), "what the election's totals need");
    const auto fault = fault_of([&] {
        for (const Symbol& symbol : load()) {
            out.add(symbol.symbol, numbers_text(symbol.value), symbol.meaning);
        }
    });
    if (fault) {
        out.add("Data", to_hex(data)).fault = fault;
    }
}

void add_fields(InspectedEntry& out, const KeyEntry& entry, const Backdrop& backdrop) {
    PublicKeyPointer key;
    out.begin("Public key");
    add_symbols(out, entry.key, backdrop, [&] {
        key = backdrop.plan->scheme().load_public_key(backdrop.key_request(), entry.key);
        return symbols_of(*key);
    });
    if (key) {
        out.add("What is trusted", backdrop.plan->scheme().standing().explanation);
    }
    const auto* shaped = dynamic_cast<const ExponentKey*>(key.get());
    if (entry.proof.empty() && (shaped == nullptr || backdrop.joint)) {
        return;
    }
    Dissection proof(out, entry.proof);
    proof.begin("Proof that its maker knows the secret");
    if (shaped == nullptr) {
        return proof.hex({"Proof", ""}, entry.proof.size());
    }
    for (std::size_t i = 0; i < shaped->relations().size(); ++i) {
        const SecretRelation& relation = shaped->relations()[i];
        proof.exponent_proof(secret_prefix(*shaped, i), *key->groups()[relation.component],
                             std::array<std::string, 1>{"the key's base"}, relation.bound, key->rounds());
    }
    proof.finish();
}

void add_fields(InspectedEntry& out, const TallyEntry& entry, const Backdrop& backdrop) {
    Dissection data(out, entry.data);
    data.begin("The ballots' sum, still encrypted");
    if (!backdrop.key) {
        return data.give_up("key");
    }
    const std::size_t count = backdrop.plan->layout().limits().size();
    for (std::size_t j = 0; j < count; ++j) {
        data.ciphertext({indexed("c", j, count), "stands for the product over the last ballots, each to its weight"},
                        *backdrop.key);
    }
    data.finish();
}

void add_fields(InspectedEntry& out, const DecryptionEntry& entry, const Backdrop& backdrop) {
    Dissection data(out, entry.data);
    if (!backdrop.key) {
        data.begin("Decryption");
        return data.give_up("key");
    }
    const std::size_t count = backdrop.plan->layout().limits().size();
    for (std::size_t j = 0; j < count; ++j) {
        data.begin("Decryption of the tally's " + indexed("c", j, count));
        if (const auto* shaped = dynamic_cast<const ExponentKey*>(backdrop.key.get())) {
            dissect_powers(data, *shaped);
        } else {
            dissect_root(data, dynamic_cast<const RootKey&>(*backdrop.key));
        }
    }
    data.finish();
}

} // namespace ciphertally
