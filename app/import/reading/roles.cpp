#include "app/import/reading/roles.hpp"

#include <algorithm>
#include <array>

namespace ciphertally {
namespace {

constexpr auto role_names = std::to_array<RoleNames>({
    {Role::ignore, "ignore", "Left out"},
    {Role::name, "name", "Name"},
    {Role::id, "id", "Id"},
    {Role::weight, "weight", "Weight"},
    {Role::style, "style", "Ballot style"},
    {Role::choice, "choice", "One choice"},
    {Role::list, "list", "Several choices"},
    {Role::ranking, "ranking", "Choices, best first"},
    {Role::preference, "preference", "Choice at one rank"},
    {Role::mark, "mark", "An option's mark"},
    {Role::rank, "rank", "An option's rank"},
    {Role::count, "count", "Number of voters"},
    {Role::submitted, "submitted", "Whether submitted"},
});

} // namespace

std::vector<RoleNames> roles_in(FileKind kind) {
    std::vector<RoleNames> roles;
    std::ranges::copy_if(role_names, std::back_inserter(roles), [&](const RoleNames& names) {
        return names.role == Role::ignore || (names.role <= Role::style) == (kind == FileKind::roll);
    });
    return roles;
}

const RoleNames& names_of(Role role) {
    return *std::ranges::find(role_names, role, &RoleNames::role);
}

} // namespace ciphertally
