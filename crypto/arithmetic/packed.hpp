#pragma once

#include "crypto/arithmetic/group.hpp"
#include "crypto/arithmetic/progress.hpp"

// Storage for a group's packed elements, and the two schedules that turn long computations into full batches.

namespace ciphertally {

/// A packed element or its inverse. Without words it is the identity, which so never costs a product.
struct Factor {
    const Group::Word* words = nullptr;
    bool inverted = false;
};

using FactorLists = std::vector<std::vector<Factor>>;

/// An array of packed elements, wiped when it is freed.
class PackedElements {
public:
    PackedElements(const Group& group, std::size_t count) : stride_(group.packed_words()), words_(count * stride_) {}
    PackedElements(const Group& group, std::span<const Element> elements);

    [[nodiscard]] Group::Word* operator[](std::size_t i) { return words_.data() + i * stride_; }
    [[nodiscard]] const Group::Word* operator[](std::size_t i) const { return words_.data() + i * stride_; }
    void assign(std::size_t i, const Group::Word* element);

    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Group::Word); }

private:
    std::size_t stride_;
    std::vector<Group::Word, WipingAllocator<Group::Word>> words_;
};

/// Multiplies out many lists at once. Every batch takes pairs from the first unfinished lists until it is full, so one
/// long list fills the lanes as well as many short ones do, and few partial products are alive at a time.
class ListMultiplier {
public:
    /// `progress` is checked before every batch.
    explicit ListMultiplier(const Group& group, const Progress& progress = no_progress());

    /// The product of each list. It lives as long as this object and the lists' own factors do.
    [[nodiscard]] std::vector<Factor> multiply(std::span<const std::span<const Factor>> lists);
    [[nodiscard]] std::vector<Factor> multiply(const FactorLists& lists);

private:
    struct Term {
        Factor factor;
        Group::Word* slot = nullptr; ///< The factor's words, if they are a partial product that may be overwritten.
    };

    Term enqueue(Term left, Term right);
    Group::Word* free_slot();

    const Group& group_;
    const Progress& progress_;
    std::size_t batch_size_;
    std::vector<PackedElements> storage_;
    std::vector<Group::Word*> free_;
    std::vector<Group::Word*> free_after_batch_;
    std::vector<Group::Product> batch_;
};

/// Running products that advance in step, one batch for each call. All start as the identity.
class Accumulators {
public:
    Accumulators(const Group& group, std::size_t count);

    void square();
    /// Multiplies accumulator i by factors[i].
    void multiply(std::span<const Factor> factors);

    [[nodiscard]] std::vector<Element> elements() const;

private:
    const Group& group_;
    PackedElements storage_;
    std::vector<Factor> values_;
    std::vector<Group::Product> batch_;
};

/// About what one product costs in a batch of `count`, counted in products of a full batch.
[[nodiscard]] double product_cost(const Group& group, std::size_t count);

} // namespace ciphertally
