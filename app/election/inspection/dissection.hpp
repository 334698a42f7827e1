#pragma once

#include "app/election/inspection/inspected_entry.hpp"
#include "crypto/schemes/laboratory.hpp"

#include <functional>

namespace ciphertally {

/// A value as the laboratory writes it: one integer, or the (a, b, c) of a form.
[[nodiscard]] std::string numbers_text(const Numbers& numbers);

/// Takes binary data apart into the fields of an entry. Every part has a known length, so one that cannot be decoded is
/// shown as hex with the reason, and the next is read all the same. After the data's end, nothing more is added.
class Dissection {
public:
    struct Name {
        std::string label;
        std::string meaning;
    };
    using Decoder = std::function<std::string(ByteView)>;

    Dissection(InspectedEntry& entry, ByteView data) : entry_(entry), data_(data) {}

    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] ByteView rest() const { return data_.subspan(taken_); }
    void begin(std::string section);

    /// Returns whether the part is there and was decoded.
    bool part(Name name, std::size_t size, const Decoder& decode);
    void hex(Name name, std::size_t size);
    /// Big-endian. Nothing if the data ends first.
    std::optional<std::uint64_t> number(Name name, std::size_t size);
    void point(Name name);
    void scalar(Name name);
    void element(Name name, const Group& group);
    void response(Name name, const RandomnessKind& kind);
    /// A field for each element, under the scheme's symbol for it, after any label but a plain "c".
    void ciphertext(const Name& name, const PublicKey& key);
    /// The commitments and responses of an exponent proof, about bases with these symbols.
    void exponent_proof(const std::string& prefix, const Group& group, std::span<const std::string> bases,
                        const Integer& bound, std::size_t rounds);

    /// Shows the rest as hex, because an earlier entry of this kind is lacking.
    void give_up(std::string_view lacking);
    /// Shows any rest as a fault.
    void finish();

private:
    InspectedEntry& entry_;
    ByteView data_;
    std::size_t taken_ = 0;
    bool has_ended_ = false;
};

/// "z" if there is only one, and otherwise "z_3" for the index 2.
[[nodiscard]] std::string indexed(const std::string& symbol, std::size_t index, std::size_t count);

} // namespace ciphertally
