#include "app/gui/parts/facts_list.hpp"

namespace ciphertally::gui {

QBoxLayout* facts_list(std::span<const Fact> facts) {
    QBoxLayout* lines = column({});
    lines->setSpacing(6);
    for (const Fact& fact : facts) {
        const auto* hash = std::get_if<Digest>(&fact.value);
        lines->addLayout(row({{label(shown(fact.label), Look::quiet), 1},
                              {hash != nullptr ? label(hash_text(*hash), Look::code, "fact")
                                               : label(shown(fact.text()), Look::body, "fact"),
                               4}}));
    }
    return lines;
}

} // namespace ciphertally::gui
