#include "crypto/schemes/elgamal/message_space.hpp"

#include "crypto/arithmetic/curve/ristretto_group.hpp"
#include "crypto/arithmetic/error.hpp"
#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/wire.hpp"

#include <mutex>

namespace ciphertally {
namespace {

/// The elements start·step^i, a row at a time.
class Walk {
public:
    static constexpr std::size_t width = 32;

    Walk(const Group& group, const Element& step) : group_(group), offsets_{group.identity()}, stride_(step) {
        while (offsets_.size() < width) {
            offsets_.push_back(stride_);
            stride_ = group.multiply(stride_, step);
        }
    }

    /// The row that begins at `start`, which moves on to the next row.
    [[nodiscard]] std::vector<Element> row(Element& start) const {
        std::vector<Element> row = multiply_many(group_, offsets_, std::vector(width, start));
        start = group_.multiply(start, stride_);
        return row;
    }

private:
    const Group& group_;
    std::vector<Element> offsets_;
    Element stride_;
};

class ExponentMessages final : public MessageSpace {
public:
    ExponentMessages(GroupPointer group, Element base, std::size_t bits)
        : MessageSpace(power_of_two(bits)), group_(std::move(group)), base_(std::move(base)),
          baby_count_(std::max(Walk::width, std::size_t{2} << bits / 2)) {}

    Element embed(const Integer& message) const override { return power(*group_, base_, message); }
    std::optional<Element> base() const override { return base_; }

private:
    /// An element's lowest word, and its logarithm.
    using BabyStep = std::pair<std::uint64_t, std::uint64_t>;

    void build_table() const {
        const Walk walk(*group_, base_);
        babies_.resize(baby_count_);
        parallel_runs(baby_count_ / Walk::width, 256, [&](std::size_t first_row, std::size_t rows) {
            std::size_t i = first_row * Walk::width;
            for (Element start = embed(i); rows-- > 0;) {
                for (const Element& x : walk.row(start)) {
                    babies_[i] = {x.a.get_ui(), i};
                    ++i;
                }
            }
        });
        std::ranges::sort(babies_);
        giant_steps_.emplace(*group_, group_->invert(embed(baby_count_)));
    }

    /// The logarithm of x, if `lowered`, which is x / base^offset, is a baby step.
    [[nodiscard]] std::optional<Integer> look_up(const Element& x, const Element& lowered, std::uint64_t offset) const {
        for (const BabyStep& baby : std::ranges::equal_range(babies_, lowered.a.get_ui(), {}, &BabyStep::first)) {
            if (embed(offset + baby.second) == x) {
                return offset + baby.second;
            }
        }
        return std::nullopt;
    }

    std::optional<Integer> find(const Element& x) const override {
        std::call_once(built_, [&] { build_table(); });
        if (std::optional<Integer> message = look_up(x, x, 0)) {
            return message;
        }
        Element start = x;
        for (std::uint64_t offset = 0; offset < capacity();) {
            for (const Element& lowered : giant_steps_->row(start)) {
                if (std::optional<Integer> message = look_up(x, lowered, offset)) {
                    return message;
                }
                offset += baby_count_;
            }
        }
        return std::nullopt;
    }

    GroupPointer group_;
    Element base_;
    std::size_t baby_count_;
    mutable std::once_flag built_;
    mutable std::vector<BabyStep> babies_;
    mutable std::optional<Walk> giant_steps_;
};

class BinomialMessages final : public MessageSpace {
public:
    using MessageSpace::MessageSpace;

    Element embed(const Integer& message) const override { return {1 + mod(message, capacity()) * capacity()}; }

private:
    std::optional<Integer> find(const Element& x) const override {
        const Integer& n = capacity();
        const Integer square = mod(x.a * x.a, n * n);
        if (square % n != 1) {
            return std::nullopt;
        }
        const Integer twice = square / n;
        return (twice % 2 == 0 ? twice : Integer(twice + n)) / 2;
    }
};

class SignedMessages final : public MessageSpace {
public:
    explicit SignedMessages(const Integer& p) : MessageSpace(p / 2), p_(p) {}

    Element embed(const Integer& message) const override {
        require(message >= 0 && message < capacity(), ErrorCode::invalid_input, "a message does not fit this key");
        const Integer& x = message == 0 ? capacity() : message;
        return {mpz_jacobi(x.get_mpz_t(), p_.get_mpz_t()) == 1 ? x : Integer(p_ - x)};
    }

private:
    std::optional<Integer> find(const Element& x) const override {
        return (x.a <= capacity() ? x.a : Integer(p_ - x.a)) % capacity();
    }

    Integer p_;
};

class PointMessages final : public MessageSpace {
public:
    PointMessages() : MessageSpace(power_of_two(point_message_bits)) {}

    /// An encoding's lowest and highest bits are zero, and one candidate in four is a point.
    Element embed(const Integer& message) const override {
        require(message >= 0 && message < capacity(), ErrorCode::invalid_input, "a message does not fit this key");
        for (unsigned counter = 0; counter < 128 * 128; ++counter) {
            Writer candidate;
            candidate.u8(counter % 128 * 2).fixed(message, point_message_bits / 8).u8(counter / 128);
            if (auto point = ristretto_group()->decode_many(std::array{candidate.view()}).front()) {
                return std::move(*point);
            }
        }
        throw Error(ErrorCode::invalid_input, "no point holds this message");
    }

private:
    std::optional<Integer> find(const Element& x) const override {
        const Integer message = (x.a >> 8) % capacity();
        return embed(message) == x ? std::optional(message) : std::nullopt;
    }
};

} // namespace

Integer MessageSpace::solve(const Element& x) const {
    std::optional<Integer> message = find(x);
    require(message && *message < capacity_, ErrorCode::malformed,
            "the ciphertext holds no message within the key's capacity");
    return std::move(*message);
}

MessageSpacePointer messages_in_exponent(GroupPointer group, Element base, std::size_t bits) {
    return std::make_shared<ExponentMessages>(std::move(group), std::move(base), bits);
}

MessageSpacePointer binomial_messages(const Integer& n) {
    return std::make_shared<BinomialMessages>(n);
}

MessageSpacePointer signed_messages(const Integer& p) {
    return std::make_shared<SignedMessages>(p);
}

MessageSpacePointer point_messages() {
    return std::make_shared<PointMessages>();
}

} // namespace ciphertally
