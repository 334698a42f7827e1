#include "app/compare/figures/conditions.hpp"

#include "app/text/numbers.hpp"
#include "app/text/words.hpp"

#include <functional>
#include <set>

namespace ciphertally::compare {
namespace {

void add_clause(std::string& text, const std::string& clause) {
    text += (text.empty() ? "" : ", ") + clause;
}

/// Across the levels, a paper that gives a scheme one message size at each gets the range of those.
std::string messages_text(const RunEntry& entry, bool across_levels) {
    std::set<std::size_t> sizes;
    std::multiset<std::size_t> levels;
    for (const Measurement& other : entry.run->measurements) {
        if (other.operation == entry.one->operation && other.scheme == entry.one->scheme) {
            sizes.insert(other.message_bits);
            levels.insert(other.security);
        }
    }
    if (across_levels && !entry.run->paper.empty() && sizes.size() > 1 &&
        std::ranges::adjacent_find(levels) == levels.end()) {
        return "messages of " + with_commas(*sizes.begin()) + " to " + counted(*sizes.rbegin(), "bit");
    }
    return "messages of " + counted(entry.one->message_bits, "bit");
}

} // namespace

Conditions::Conditions(std::span<const RunEntry> entries, std::optional<Against> against) : own_(entries.size()) {
    const auto describe = [&](const std::function<std::string(const RunEntry&)>& words_for) {
        std::vector<std::string> words(entries.size());
        std::ranges::transform(entries, words.begin(), words_for);
        if (std::ranges::count(words, words.front()) == std::ssize(words)) {
            return add_clause(shared_, words.front());
        }
        for (std::size_t i = 0; i < words.size(); ++i) {
            add_clause(own_[i], words[i]);
        }
    };
    if (against != Against::security) {
        describe([](const RunEntry& entry) { return "level " + std::to_string(entry.one->security); });
    }
    const Operation operation = entries.front().one->operation;
    if (uses_ballots(operation)) {
        describe([](const RunEntry& entry) {
            return counted(entry.one->options, "option") + ", " + counted(entry.one->voters, "voter");
        });
        return;
    }
    if (against != Against::message_bits) {
        describe([&](const RunEntry& entry) { return messages_text(entry, against.has_value()); });
    }
    if (operation == Operation::encrypt || operation == Operation::encrypt_one) {
        describe([](const RunEntry& entry) { return "tables for " + counted(entry.one->voters, "encryption"); });
    }
}

} // namespace ciphertally::compare
