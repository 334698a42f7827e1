#pragma once

#include "app/election/board/entries/entries.hpp"
#include "app/election/board/rules/plan.hpp"

#include <functional>

namespace ciphertally {

/// The earlier entries without which a later one is only bytes. Each part is empty if its entry is missing or cannot be
/// read. Unlike an ElectionState it follows no rule of order and checks no proof, so it serves a broken record too.
struct Backdrop {
    /// The kinds that it is made from. The first election counts, and the latest of each other kind.
    static constexpr std::array<std::string_view, 4> kinds = {"election", "ceremony", "key", "revision"};
    using Lines = std::array<std::string, kinds.size()>;

    Backdrop() = default;
    /// Loading a key can take seconds.
    explicit Backdrop(const Lines& lines);

    FormatVersion version = newest_format;
    Digest id{};
    std::shared_ptr<const Plan> plan;
    std::optional<CeremonyEntry> ceremony;
    JointParametersPointer joint;
    PublicKeyPointer key;

    /// Needs the plan.
    [[nodiscard]] KeyRequest key_request() const { return {plan->layout().message_bits(), id}; }
    /// Its number, and its name if it has one.
    [[nodiscard]] std::string style_text(std::uint32_t style) const;
};

/// Throws for an election that cannot be held.
[[nodiscard]] std::shared_ptr<const Plan> plan_of(const ElectionEntry& entry);

/// Runs the action, and returns why it failed if it did.
[[nodiscard]] std::optional<Message> fault_of(const std::function<void()>& action);

} // namespace ciphertally
