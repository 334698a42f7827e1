#include "app/model/method.hpp"

namespace ciphertally {

// Each is one file in the folder `methods`.
std::unique_ptr<const VotingMethod> points_method(const Contest& contest);

namespace {

struct ListedMethod {
    Method method;
    std::string_view name;
    std::unique_ptr<const VotingMethod> (*make)(const Contest&);
};

constexpr std::array methods = {
    ListedMethod{Method::points, "points", points_method},
};

const ListedMethod& listing_of(Method method) {
    return methods.at(static_cast<std::size_t>(method));
}

} // namespace

std::string_view name_of(Method method) {
    return listing_of(method).name;
}

std::optional<Method> method_named(std::string_view name) {
    const auto* const found = std::ranges::find(methods, name, &ListedMethod::name);
    return found == methods.end() ? std::nullopt : std::optional(found->method);
}

std::unique_ptr<const VotingMethod> method_of(const Contest& contest) {
    return listing_of(contest.method).make(contest);
}

} // namespace ciphertally
