#include "app/compare/search/conductors.hpp"

#include <algorithm>
#include <cmath>

namespace ciphertally::compare {
namespace {

/// Between the Euclid's algorithm of a composition, which is quadratic, and its overhead, which is linear.
double composition(std::size_t discriminant_bits) {
    return std::pow(static_cast<double>(discriminant_bits), 1.5);
}

double key_composition(const cl::Dimensions& size) {
    return composition(size.design.compact ? size.fundamental_bits : size.discriminant_bits());
}

} // namespace

bool has_conductor(const Choice& choice) {
    return std::ranges::count(conductor_variants, choice.name) > 0;
}

std::string conditions_of(const Choice& choice) {
    return with_conductor(choice, conductor_variants.back(), 1, 0).text();
}

Choice with_conductor(const Choice& choice, std::string_view variant, std::size_t primes, std::size_t power,
                      std::size_t crt) {
    Choice rival = parse_choice(variant, choice.security);
    for (auto& [option, value] : rival.options) {
        if (const auto given = choice.options.find(option); given != choice.options.end()) {
            value = given->second;
        }
    }
    rival.options["primes"] = std::to_string(primes);
    rival.options["power"] = power == 0 ? "auto" : std::to_string(power);
    rival.options["crt"] = std::to_string(crt);
    return rival;
}

std::optional<Candidate> Candidate::of(const Choice& choice, std::size_t message_bits) {
    try {
        return Candidate{choice, {cl::design_of(choice), message_bits}};
    } catch (const Error& error) {
        if (error.code() != ErrorCode::invalid_input) {
            throw;
        }
        return std::nullopt;
    }
}

bool Candidate::is_same_as(const Candidate& other) const {
    const auto shape = [](const cl::Dimensions& one) {
        return std::tie(one.design.compact, one.design.splitting, one.design.primes, one.power, one.prime_bits,
                        one.fundamental_bits);
    };
    return shape(size) == shape(other.size);
}

double Candidate::addition_cost() const {
    return key_composition(size) + static_cast<double>(size.masked_elements()) * composition(size.discriminant_bits());
}

double Candidate::round_trip_cost() const {
    // A table takes about an eighth of the compositions of a plain power.
    constexpr double table_share = 0.125;
    const auto exponent = static_cast<double>(size.exponent_bits());
    const double lift =
        size.design.compact ? static_cast<double>(size.order_bits()) * composition(size.discriminant_bits()) : 0;
    return table_share * exponent * addition_cost() +
           static_cast<double>(size.masked_elements()) * (exponent * key_composition(size) + lift);
}

} // namespace ciphertally::compare
