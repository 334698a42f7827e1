#include "app/compare/trials/jobs.hpp"

#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>

namespace ciphertally::compare {
namespace {

constexpr std::size_t most_specimens = 64;

template <typename Value>
void store(std::vector<Value> values, std::vector<Value>& results, std::size_t first) {
    std::ranges::move(values, std::span(results).subspan(first).begin());
}

/// Ciphertexts of known messages, as the input of other operations. They are made as needed, since one can take
/// seconds.
class Specimens {
public:
    Specimens(const Subject& subject, std::size_t message_bits, const Progress& progress)
        : message_bits_(message_bits), progress_(progress),
          encryptor_(subject.secret->public_key()->encryptor({most_specimens}, progress)) {}

    /// Makes so many, or most_specimens if that is fewer.
    void grow_to(std::size_t count) {
        const std::size_t known = size();
        while (size() < std::min(count, most_specimens)) {
            messages_.push_back(system_random().bits(message_bits_));
        }
        ciphertexts_.resize(size());
        parallel_for(size() - known, [&](std::size_t i) {
            progress_.check();
            store(encryptor_->encrypt_fresh({&messages_[known + i], 1}, system_random()), ciphertexts_, known + i);
        });
    }

    [[nodiscard]] std::size_t size() const { return messages_.size(); }
    /// Indices wrap around.
    [[nodiscard]] const Integer& message(std::size_t i) const { return messages_[i % size()]; }
    [[nodiscard]] const Ciphertext& ciphertext(std::size_t i) const { return ciphertexts_[i % size()]; }

private:
    std::size_t message_bits_;
    const Progress& progress_;
    std::unique_ptr<const Encryptor> encryptor_;
    std::vector<Integer> messages_;
    std::vector<Ciphertext> ciphertexts_;
};

class Encryption final : public Job {
public:
    Encryption(Subject subject, std::unique_ptr<const Encryptor> encryptor)
        : subject_(std::move(subject)), encryptor_(std::move(encryptor)) {}

    [[nodiscard]] std::size_t full_run() const override { return 256; }

    void prepare(std::size_t count) override {
        messages_.resize(count);
        std::ranges::generate(messages_, [&] { return system_random().bits(subject_.message_bits); });
        results_.assign(count, {});
    }

    void run(std::size_t first, std::size_t count) override {
        store(encryptor_->encrypt_fresh(std::span(messages_).subspan(first, count), system_random()), results_, first);
    }

    [[nodiscard]] bool results_hold() override {
        const std::size_t i = random_index(results_.size());
        return decrypts_to(subject_, results_[i], messages_[i]);
    }

private:
    Subject subject_;
    std::unique_ptr<const Encryptor> encryptor_;
    std::vector<Integer> messages_;
    std::vector<Ciphertext> results_;
};

class Addition final : public Job {
public:
    // Terms of one bit less keep every sum within the capacity.
    Addition(const Subject& subject, const Progress& progress)
        : subject_(subject), key_(subject.secret->public_key()), terms_(subject, subject.message_bits - 1, progress) {}

    [[nodiscard]] std::size_t full_run() const override { return 256; }

    void prepare(std::size_t count) override {
        terms_.grow_to(count + 1);
        left_.resize(count);
        right_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            left_[i] = terms_.ciphertext(i);
            right_[i] = terms_.ciphertext(partner_of(i));
        }
        results_.assign(count, {});
    }

    void run(std::size_t first, std::size_t count) override {
        store(add_many(*key_, std::span(left_).subspan(first, count), std::span(right_).subspan(first, count)),
              results_, first);
    }

    [[nodiscard]] bool results_hold() override {
        const std::size_t i = random_index(results_.size());
        if (subject_.adds_messages) {
            return decrypts_to(subject_, results_[i], terms_.message(i) + terms_.message(partner_of(i)));
        }
        // A product of messages need not be a message, so one factor is taken out again.
        return decrypts_to(subject_, add(*key_, results_[i], negate(*key_, right_[i])), terms_.message(i));
    }

private:
    /// Runs through all pairs, but never pairs a term with itself: that would be a squaring.
    [[nodiscard]] std::size_t partner_of(std::size_t i) const {
        return i + 1 + i / terms_.size() % (terms_.size() - 1);
    }

    Subject subject_;
    PublicKeyPointer key_;
    Specimens terms_;
    std::vector<Ciphertext> left_;
    std::vector<Ciphertext> right_;
    std::vector<Ciphertext> results_;
};

class Decryption final : public Job {
public:
    Decryption(const Subject& subject, const Progress& progress)
        : secret_(subject.secret), specimens_(subject, subject.message_bits, progress) {}

    [[nodiscard]] std::size_t full_run() const override { return 64; }

    void prepare(std::size_t count) override {
        // Each sample moves on to other ciphertexts, since the time of ElGamal's search depends on the message.
        start_ += inputs_.size();
        specimens_.grow_to(start_ + count);
        inputs_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            inputs_[i] = specimens_.ciphertext(start_ + i);
        }
        results_.assign(count, -1);
    }

    void run(std::size_t first, std::size_t count) override {
        store(secret_->decrypt_many(std::span(inputs_).subspan(first, count)), results_, first);
    }

    [[nodiscard]] bool results_hold() override {
        std::size_t i = start_;
        return std::ranges::all_of(results_, [&](const Integer& result) { return result == specimens_.message(i++); });
    }

private:
    SecretKeyPointer secret_;
    Specimens specimens_;
    std::size_t start_ = 0;
    std::vector<Ciphertext> inputs_;
    std::vector<Integer> results_;
};

/// Each sample multiplies neighbours in a ring of forms, and the products are the next sample's ring, so no pair comes
/// twice.
class Composition final : public Job {
public:
    Composition(const Subject& subject, const Progress& progress)
        : group_(subject.secret->public_key()->groups().back()), progress_(progress),
          steps_(subject, subject.message_bits, progress), ring_(*group_, 0), results_(*group_, 0) {}

    [[nodiscard]] std::size_t full_run() const override { return 256; }

    void prepare(std::size_t count) override {
        if (count == products_.size() && count >= least_ring) {
            std::swap(ring_, results_);
        } else {
            ring_ = PackedElements(*group_, random_walk(count + 1));
            results_ = PackedElements(*group_, count);
        }
        products_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            products_[i] = {results_[i], ring_[i], ring_[(i + 1) % std::max(count, least_ring)]};
        }
    }

    void run(std::size_t first, std::size_t count) override {
        group_->multiply_many(std::span(products_).subspan(first, count));
    }

    [[nodiscard]] bool results_hold() override {
        const Group::Product& product = products_[random_index(products_.size())];
        return group_->multiply(unpacked(product.result), group_->invert(unpacked(product.right))) ==
               unpacked(product.left);
    }

private:
    /// The forms of a smaller ring would all become equal.
    static constexpr std::size_t least_ring = 3;

    [[nodiscard]] std::vector<Element> random_walk(std::size_t count) {
        steps_.grow_to(8);
        std::vector<Element> forms = {steps_.ciphertext(0).back()};
        while (forms.size() < count) {
            progress_.check();
            forms.push_back(group_->multiply(forms.back(), steps_.ciphertext(random_index(steps_.size())).back()));
        }
        return forms;
    }

    [[nodiscard]] Element unpacked(const Group::Word* words) const {
        Element element;
        group_->unpack(words, {&element, 1});
        return element;
    }

    GroupPointer group_;
    const Progress& progress_;
    Specimens steps_;
    PackedElements ring_;
    PackedElements results_;
    std::vector<Group::Product> products_;
};

} // namespace

bool decrypts_to(const Subject& subject, const Ciphertext& ciphertext, const Integer& message) {
    try {
        return subject.secret->decrypt_many({&ciphertext, 1}).front() == message;
    } catch (const Error&) {
        return false;
    }
}

ReadyJob encryption_job(const Subject& subject, std::size_t expected, const Progress& progress) {
    std::unique_ptr<const Encryptor> encryptor;
    const double seconds =
        seconds_for([&] { encryptor = subject.secret->public_key()->encryptor({expected}, progress); });
    const std::size_t bytes = encryptor->table_bytes();
    return {std::make_unique<Encryption>(subject, std::move(encryptor)), seconds, bytes};
}

ReadyJob addition_job(const Subject& subject, const Progress& progress) {
    return {std::make_unique<Addition>(subject, progress)};
}

ReadyJob decryption_job(const Subject& subject, const Progress& progress) {
    return {std::make_unique<Decryption>(subject, progress)};
}

ReadyJob composition_job(const Subject& subject, const Progress& progress) {
    return {std::make_unique<Composition>(subject, progress)};
}

} // namespace ciphertally::compare
