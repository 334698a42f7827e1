#include "app/election/inspection/backdrop.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/election/board/rules/ceremony.hpp"
#include "app/model/revisions.hpp"

namespace ciphertally {
namespace {

/// What is wrong with such an entry is told where that entry is shown.
template <typename Kind>
void if_readable(std::string_view line, FormatVersion version, const std::function<void(const Kind&)>& take) {
    (void)fault_of([&] {
        const Entry entry = parse_line(line, version).entry;
        if (const auto* wanted = std::get_if<Kind>(&entry)) {
            take(*wanted);
        }
    });
}

} // namespace

std::optional<Message> fault_of(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const Error& error) {
        return cause_of(error);
    }
}

std::shared_ptr<const Plan> plan_of(const ElectionEntry& entry) {
    return std::make_shared<const Plan>(entry.definition, entry.by_style, parse_choice(entry.scheme, entry.security),
                                        entry.reserve, entry.version);
}

Backdrop::Backdrop(const Lines& lines) {
    const auto& [election_line, ceremony_line, key_line, revision_line] = lines;
    if (election_line.find(R"(,"version":1,)") != std::string::npos) { // Even if the rest of it is lost.
        version = FormatVersion::one;
    }
    id = sha256(bytes_of(election_line));
    if_readable<ElectionEntry>(election_line, version, [&](const ElectionEntry& entry) {
        version = entry.version;
        plan = plan_of(entry);
    });
    if (!plan) {
        return;
    }
    if_readable<CeremonyEntry>(ceremony_line, version, [&](const CeremonyEntry& entry) {
        require_sound(entry.quorum, entry.names);
        ceremony = entry;
        joint = plan->scheme().load_joint_parameters(key_request(), entry.parameters);
    });
    if_readable<KeyEntry>(key_line, version, [&](const KeyEntry& entry) {
        key = plan->scheme().load_public_key(key_request(), entry.key);
    });
    if_readable<RevisionEntry>(revision_line, version, [&](const RevisionEntry& entry) {
        if (have_one_structure(plan->definition(), entry.definition)) {
            plan = plan->revised(entry.definition);
        }
    });
}

std::string Backdrop::style_text(std::uint32_t style) const {
    const bool is_named = plan && style < plan->definition().styles.size();
    return std::to_string(style) + (is_named ? " (" + plan->definition().styles[style].name + ")" : "");
}

} // namespace ciphertally
