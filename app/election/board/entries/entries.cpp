#include "app/election/board/entries/entries.hpp"

namespace ciphertally {

std::string_view name_of(TrusteeAct act) {
    static constexpr std::array<std::string_view, 8> names = {"join",  "dealing",   "acceptance", "complaint",
                                                              "share", "rehearsal", "handover",   "opening"};
    return names.at(static_cast<std::size_t>(act));
}

std::string_view type_of(const Entry& entry) {
    static constexpr std::array<std::string_view, std::variant_size_v<Entry>> types = {
        "election", "voters", "ceremony", "",           "split",  "key",      "open",
        "ballot",   "close",  "tally",    "decryption", "result", "revision", "amendment"};
    const auto* message = std::get_if<TrusteeEntry>(&entry);
    return message != nullptr ? name_of(message->act) : types.at(entry.index());
}

} // namespace ciphertally
