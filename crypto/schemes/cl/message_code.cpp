#include "crypto/schemes/cl/message_code.hpp"

namespace ciphertally::cl {

using classgroup::QuadraticUnit;
using classgroup::QuadraticUnits;

MessageCode::MessageCode(ParametersPointer parameters)
    : parameters_(std::move(parameters)), splitting_(parameters_->size.design.splitting) {
    if (splitting_ == Splitting::none) {
        return;
    }
    const Integer& order = parameters_->easy.order();
    const Integer fundamental = parameters_->group->discriminant() / (order * order);
    for (const Integer& prime : parameters_->primes) {
        const QuadraticUnits units(fundamental, prime, parameters_->size.power);
        const Integer others = order / units.order();
        parts_.push_back({.units = units,
                          .base = {1, splitting_ == Splitting::solving ? Integer(1) : others},
                          .idempotent = others * inverse_mod(others, units.order())});
    }
}

QuadraticUnit MessageCode::power_of(const Part& part, const Integer& message) const {
    return parameters_->easy.units().power(part.base, mod(message, part.units.order()));
}

Element MessageCode::encode(const Integer& message, std::size_t index) const {
    const classgroup::EasySubgroup& easy = parameters_->easy;
    if (splitting_ == Splitting::ciphertexts) {
        return easy.class_of(power_of(parts_.at(index), message));
    }
    if (splitting_ == Splitting::generators) {
        QuadraticUnit product{1, 0};
        for (const Part& part : parts_) {
            product = easy.units().multiply(product, power_of(part, message));
        }
        return easy.class_of(product);
    }
    return easy.power(message);
}

Integer MessageCode::solve(std::span<const Element> factors) const {
    const classgroup::EasySubgroup& easy = parameters_->easy;
    if (splitting_ == Splitting::none) {
        return easy.logarithm(factors.front());
    }
    Integer message = 0;
    QuadraticUnit unit;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
        const Part& part = parts_[i];
        if (i < factors.size()) {
            unit = easy.unit_of(factors[i]);
        }
        require(splitting_ != Splitting::ciphertexts || unit.y % part.base.y == 0, ErrorCode::malformed,
                "a ciphertext does not decrypt to any message under this key");
        message += part.units.logarithm(part.base, unit) * part.idempotent;
    }
    return mod(message, easy.order());
}

} // namespace ciphertally::cl
