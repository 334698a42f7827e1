#include "app/election/inspection/dissection.hpp"

#include "app/election/inspection/backdrop.hpp"
#include "app/text/reasons/inspection.hpp"
#include "crypto/arithmetic/curve/ristretto.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/proofs/exponent_kind.hpp"
#include "crypto/proofs/response.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {

std::string numbers_text(const Numbers& numbers) {
    std::string text;
    for (const Integer& number : numbers) {
        text += (text.empty() ? "" : ", ") + number.get_str();
    }
    return numbers.size() == 1 ? text : "(" + text + ")";
}

std::string indexed(const std::string& symbol, std::size_t index, std::size_t count) {
    return count == 1 ? symbol : symbol + "_" + std::to_string(index + 1);
}

void Dissection::begin(std::string section) {
    if (!has_ended_) {
        entry_.begin(std::move(section));
    }
}

bool Dissection::part(Name name, std::size_t size, const Decoder& decode) {
    if (has_ended_) {
        return false;
    }
    const ByteView bytes = rest().first(std::min(size, rest().size()));
    taken_ += bytes.size();
    has_ended_ = bytes.size() < size;
    EntryField& field = entry_.add(std::move(name.label), {}, std::move(name.meaning));
    field.fault = has_ended_ ? reason::data_ends_within(taken_, bytes.size(), size)
                             : fault_of([&] { field.value = decode(bytes); });
    if (field.fault) {
        field.value = to_hex(bytes);
    }
    return !field.fault;
}

void Dissection::hex(Name name, std::size_t size) {
    part(std::move(name), size, to_hex);
}

std::optional<std::uint64_t> Dissection::number(Name name, std::size_t size) {
    std::optional<std::uint64_t> value;
    part(std::move(name), size,
         [&](ByteView bytes) { return std::to_string(value.emplace(integer_from_bytes(bytes).get_ui())); });
    return value;
}

void Dissection::point(Name name) {
    part(std::move(name), Point::size, [](ByteView bytes) {
        (void)Point::decode(bytes);
        return to_hex(bytes);
    });
}

void Dissection::scalar(Name name) {
    response(std::move(name), {RandomnessKind::Law::residue, Point::order()});
}

void Dissection::element(Name name, const Group& group) {
    part(std::move(name), group.encoded_size(),
         [&](ByteView bytes) { return numbers_text(numbers_of(group, group.decode(bytes))); });
}

void Dissection::response(Name name, const RandomnessKind& kind) {
    part(std::move(name), response_size(kind), [&](ByteView bytes) {
        Reader reader(bytes);
        return read_response(reader, kind).get_str();
    });
}

void Dissection::ciphertext(const Name& name, const PublicKey& key) {
    const std::vector<Symbol> symbols = symbols_of(key, empty_sum(key));
    const std::string prefix = name.label == "c" ? "" : name.label + ": ";
    for (std::size_t i = 0; i < symbols.size(); ++i) {
        element({symbols.size() == 1 ? name.label : prefix + symbols[i].symbol,
                 name.meaning.empty() ? symbols[i].meaning : name.meaning},
                *key.groups()[i]);
    }
}

void Dissection::exponent_proof(const std::string& prefix, const Group& group, std::span<const std::string> bases,
                                const Integer& bound, std::size_t rounds) {
    for (std::size_t t = 0; t < rounds; ++t) {
        for (std::size_t i = 0; i < bases.size(); ++i) {
            element({prefix + indexed(indexed("A", t, rounds), i, bases.size()),
                     "the proof's commitment: " + bases[i] + " to the power of a random mask"},
                    group);
        }
    }
    for (std::size_t t = 0; t < rounds; ++t) {
        response({prefix + indexed("z", t, rounds), "the proof's response: mask + challenge · secret exponent"},
                 exponent_kind(group, bound));
    }
}

void Dissection::give_up(std::string_view lacking) {
    hex({"Data", reason::lacks_earlier_entry(lacking).text()}, rest().size());
    has_ended_ = true;
}

void Dissection::finish() {
    if (!has_ended_ && !rest().empty()) {
        entry_.add("Left over", to_hex(rest())).fault = reason::data_left_over(taken_, rest().size());
    }
    has_ended_ = true;
}

} // namespace ciphertally
