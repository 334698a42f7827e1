#pragma once

#include "crypto/arithmetic/vector_level.hpp"
#include "crypto/classgroup/compression.hpp"
#include "crypto/classgroup/lanes/kernels.hpp"

namespace ciphertally::classgroup::lanes {

/// Deals the products of one class group out to the kernels of one vector level. Immutable.
class Dispatcher {
public:
    /// The processor must have the level.
    Dispatcher(const Integer& discriminant, PackedLayout layout, VectorLevel level);

    /// The lanes of the widest kernel; 1 without any.
    [[nodiscard]] std::size_t width() const { return kernels_.empty() ? 1 : kernels_.back().lanes; }

    /// Computes the products that suit the lanes, and returns the others untouched.
    [[nodiscard]] std::vector<Group::Product> run(Operation operation, std::span<const Group::Product> products) const;

    /// The form of each set of fields, if the lanes find it to be the one encoding of a reduced form. They leave out
    /// all others, and a few that are.
    [[nodiscard]] std::vector<std::optional<Element>> expand(std::span<const FormFields> fields) const;

private:
    [[nodiscard]] bool suits_lanes(const FormFields& fields) const;
    [[nodiscard]] const Kernel& kernel_for(std::size_t count) const;
    [[nodiscard]] bool is_long(const Group::Word* form) const;
    void run_kernel(Operation operation, std::span<const Group::Product> products,
                    std::vector<Group::Product>& unfinished) const;

    Setting setting_;
    std::span<const Kernel> kernels_;
};

} // namespace ciphertally::classgroup::lanes
