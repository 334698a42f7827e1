#include "crypto/arithmetic/packed.hpp"

#include <algorithm>
#include <utility>

namespace ciphertally {

PackedElements::PackedElements(const Group& group, std::span<const Element> elements)
    : PackedElements(group, elements.size()) {
    group.pack(elements, words_.data());
}

void PackedElements::assign(std::size_t i, const Group::Word* element) {
    std::copy_n(element, stride_, (*this)[i]);
}

ListMultiplier::ListMultiplier(const Group& group, const Progress& progress)
    : group_(group), progress_(progress), batch_size_(std::max<std::size_t>(8 * group.lanes(), 16)) {}

Group::Word* ListMultiplier::free_slot() {
    if (free_.empty()) {
        PackedElements& slots = storage_.emplace_back(group_, batch_size_);
        for (std::size_t i = 0; i < batch_size_; ++i) {
            free_.push_back(slots[i]);
        }
    }
    Group::Word* slot = free_.back();
    free_.pop_back();
    return slot;
}

ListMultiplier::Term ListMultiplier::enqueue(Term left, Term right) {
    Group::Word* slot = left.slot != nullptr ? left.slot : right.slot != nullptr ? right.slot : free_slot();
    if (left.slot != nullptr && right.slot != nullptr) {
        free_after_batch_.push_back(right.slot);
    }
    batch_.emplace_back() = {slot, left.factor.words, right.factor.words,
                             left.factor.inverted != right.factor.inverted};
    return {{slot, left.factor.inverted}, slot};
}

std::vector<Factor> ListMultiplier::multiply(const FactorLists& lists) {
    return multiply(std::vector<std::span<const Factor>>(lists.begin(), lists.end()));
}

std::vector<Factor> ListMultiplier::multiply(std::span<const std::span<const Factor>> lists) {
    struct OpenList {
        std::size_t index;
        std::vector<Term> terms;
    };
    std::vector<Factor> products(lists.size());
    std::vector<OpenList> open;
    std::vector<Term> partial_products;
    std::vector<std::vector<Term>> spare; // The memory of finished lists.

    const auto take_pairs = [&](OpenList& list) {
        std::vector<Term>& terms = list.terms;
        partial_products.clear();
        for (; terms.size() >= 2 && batch_.size() < batch_size_; terms.resize(terms.size() - 2)) {
            partial_products.push_back(enqueue(terms[terms.size() - 2], terms.back()));
        }
        terms.insert(terms.end(), partial_products.begin(), partial_products.end());
        if (terms.size() == 1) {
            products[list.index] = terms.front().factor;
        }
    };

    for (std::size_t next = 0; next < lists.size() || !open.empty();) {
        std::ranges::for_each(open, take_pairs);
        for (; next < lists.size() && batch_.size() < batch_size_; ++next) {
            if (lists[next].size() < 2) {
                products[next] = lists[next].empty() ? Factor() : lists[next].front();
                continue;
            }
            OpenList& list = open.emplace_back(OpenList{next, {}});
            if (!spare.empty()) {
                list.terms = std::move(spare.back());
                spare.pop_back();
            }
            list.terms.reserve(lists[next].size());
            for (const Factor& factor : lists[next]) {
                if (factor.words != nullptr) {
                    list.terms.push_back({factor});
                }
            }
            take_pairs(list);
        }
        progress_.check();
        group_.multiply_many(batch_);
        batch_.clear();
        free_.insert(free_.end(), free_after_batch_.begin(), free_after_batch_.end());
        free_after_batch_.clear();
        for (OpenList& list : open) {
            if (list.terms.size() < 2) {
                spare.emplace_back(std::exchange(list.terms, {})).clear();
            }
        }
        std::erase_if(open, [](const OpenList& list) { return list.terms.empty(); });
    }
    return products;
}

Accumulators::Accumulators(const Group& group, std::size_t count)
    : group_(group), storage_(group, count), values_(count) {}

void Accumulators::square() {
    batch_.clear();
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (values_[i].words != nullptr) {
            batch_.push_back({storage_[i], storage_[i], storage_[i]});
        }
    }
    group_.square_many(batch_);
}

void Accumulators::multiply(std::span<const Factor> factors) {
    batch_.clear();
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (factors[i].words == nullptr) {
            continue;
        }
        if (values_[i].words == nullptr) {
            storage_.assign(i, factors[i].words);
            values_[i] = {storage_[i], factors[i].inverted};
        } else {
            batch_.push_back({storage_[i], storage_[i], factors[i].words, values_[i].inverted != factors[i].inverted});
        }
    }
    group_.multiply_many(batch_);
}

std::vector<Element> Accumulators::elements() const {
    std::vector<Element> elements(values_.size());
    for (std::size_t first = 0; first < values_.size();) {
        std::size_t end = first;
        while (end < values_.size() && values_[end].words != nullptr) {
            ++end;
        }
        group_.unpack(storage_[first], std::span(elements).subspan(first, end - first));
        if (end < values_.size()) {
            elements[end] = group_.identity();
        }
        first = end + 1;
    }
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (values_[i].inverted) {
            elements[i] = group_.invert(elements[i]);
        }
    }
    return elements;
}

double product_cost(const Group& group, std::size_t count) {
    const auto alone = static_cast<double>(std::min<std::size_t>(group.lanes(), 8));
    return std::clamp(static_cast<double>(group.lanes()) / static_cast<double>(std::max<std::size_t>(count, 1)), 1.0,
                      alone);
}

} // namespace ciphertally
