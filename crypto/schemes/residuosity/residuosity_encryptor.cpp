#include "crypto/schemes/residuosity/residuosity_encryptor.hpp"

#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/fixed_base.hpp"
#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/residues/remainders.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

// The methods are those of Jost, Lam, Maximov and Smeets, "Encryption Performance Improvements of the Paillier
// Cryptosystem", whose sections are cited.

namespace ciphertally {
namespace {

/// The two factors of a ciphertext, modulo the key's modulus or the square of one of its primes.
class Factors {
public:
    Factors(const ResiduosityKeyPointer& key, GroupPointer group, const Workload& workload, const Progress& progress)
        : key_(key), group_(std::move(group)) {
        const ResiduosityKey::Description& scheme = key->description();
        if (scheme.noise_root) {
            noise_base_ = power(*group_, *scheme.noise_root, scheme.n);
        }
        if (scheme.method.power_tables && scheme.g) {
            message_table_.emplace(group_, *scheme.g, scheme.message_bits + workload.extra_exponent_bits,
                                   workload.encryptions, progress);
        }
        if (scheme.method.power_tables && noise_base_) {
            const bool all_made_ahead = scheme.method.noise == EncryptionMethod::Noise::table;
            noise_table_.emplace(group_, *noise_base_, scheme.exponent_bits + workload.extra_exponent_bits,
                                 all_made_ahead ? scheme.method.stored_noises : workload.encryptions, progress);
        }
    }

    [[nodiscard]] std::vector<Element> message_powers(std::span<const Integer> messages) const {
        if (const std::optional<Element>& g = key_->description().g) {
            return powers(*g, message_table_, messages);
        }
        std::vector<Element> binomials;
        for (const Integer& message : messages) {
            binomials.push_back(key_->message_power(message));
        }
        return binomials;
    }

    [[nodiscard]] std::vector<Element> noises(std::span<const Integer> randomness) const {
        if (noise_base_) {
            return powers(*noise_base_, noise_table_, randomness);
        }
        std::vector<Element> units;
        for (const Integer& unit : randomness) {
            units.push_back({unit});
        }
        return power_many(*group_, units, key_->n());
    }

    [[nodiscard]] std::size_t table_bytes() const {
        return (message_table_ ? message_table_->table_bytes() : 0) + (noise_table_ ? noise_table_->table_bytes() : 0);
    }

private:
    [[nodiscard]] std::vector<Element> powers(const Element& base, const std::optional<FixedBase>& table,
                                              std::span<const Integer> exponents) const {
        return table ? table->power_many(exponents)
                     : power_many(*group_, std::vector(exponents.size(), base), exponents);
    }

    ResiduosityKeyPointer key_;
    GroupPointer group_;
    std::optional<Element> noise_base_;
    std::optional<FixedBase> message_table_;
    std::optional<FixedBase> noise_table_;
};

std::vector<Ciphertext> as_ciphertexts(std::vector<Element> residues) {
    std::vector<Ciphertext> ciphertexts(residues.size());
    for (std::size_t i = 0; i < residues.size(); ++i) {
        ciphertexts[i].push_back(std::move(residues[i]));
    }
    return ciphertexts;
}

class FreshNoiseEncryptor : public KeyEncryptor {
public:
    FreshNoiseEncryptor(const ResiduosityKeyPointer& key, const Workload& workload, const Progress& progress)
        : KeyEncryptor(key), key_(key) {
        std::vector<Integer> squares;
        for (const Integer& prime : key->description().method.primes) {
            sides_.emplace_back(key, std::make_shared<Units>(prime, 2), workload, progress);
            squares.emplace_back(prime * prime);
        }
        if (sides_.empty()) {
            sides_.emplace_back(key, key->groups().front(), workload, progress);
        } else {
            remainders_.emplace(squares);
        }
    }

    std::vector<Ciphertext> encrypt_many(std::span<const Integer> messages,
                                         std::span<const Randomness> randomness) const final {
        std::vector<Integer> values;
        for (const Randomness& one : randomness) {
            require(one.size() == 1, ErrorCode::invalid_input, "an encryption under this key takes one random value");
            values.push_back(one.front());
        }
        return masked(messages, joined(&Factors::noises, values));
    }

    std::size_t table_bytes() const override {
        std::size_t bytes = 0;
        for (const Factors& side : sides_) {
            bytes += side.table_bytes();
        }
        return bytes;
    }

protected:
    [[nodiscard]] const Units& group() const { return key_->group(); }

    [[nodiscard]] std::vector<Element> message_powers(std::span<const Integer> messages) const {
        return key_->description().g ? joined(&Factors::message_powers, messages)
                                     : sides_.front().message_powers(messages);
    }

    [[nodiscard]] std::vector<Element> fresh_noises(std::size_t count, Random& random) const {
        std::vector<Integer> values;
        while (values.size() < count) {
            values.push_back(std::move(draw_randomness(key_->randomness(), random).front()));
        }
        return joined(&Factors::noises, values);
    }

    [[nodiscard]] std::vector<Ciphertext> masked(std::span<const Integer> messages,
                                                 std::span<const Element> noises) const {
        return as_ciphertexts(multiply_many(group(), message_powers(messages), noises));
    }

private:
    /// A factor modulo the key's modulus, from its values modulo p² and q² if those are known (section 3.1).
    [[nodiscard]] std::vector<Element> joined(decltype(&Factors::noises) factor,
                                              std::span<const Integer> values) const {
        std::vector<Element> results = (sides_.front().*factor)(values);
        if (remainders_) {
            const std::vector<Element> others = (sides_.back().*factor)(values);
            for (std::size_t i = 0; i < results.size(); ++i) {
                results[i].a = remainders_->combine(std::array{results[i].a, others[i].a});
            }
        }
        return results;
    }

    ResiduosityKeyPointer key_;
    std::vector<Factors> sides_;
    std::optional<ChineseRemainders> remainders_;
};

/// Section 3.3: new noise is a product of a few stored ones.
class NoiseTableEncryptor final : public FreshNoiseEncryptor {
public:
    NoiseTableEncryptor(const ResiduosityKeyPointer& key, const Workload& workload, const Progress& progress)
        : FreshNoiseEncryptor(key, workload, progress), entries_(key->description().method.stored_noises),
          factors_(key->description().method.factors), noises_(group(), entries_) {
        parallel_runs(entries_, 64, [&](std::size_t first, std::size_t count) {
            progress.check();
            group().pack(fresh_noises(count, system_random()), noises_[first]);
        });
    }

    std::vector<Ciphertext> encrypt_fresh(std::span<const Integer> messages, Random& random) const override {
        require_fit(messages);
        const SecretBytes choices = random.bytes(sizeof(std::uint32_t) * factors_ * messages.size());
        Reader next_choice(choices);
        FactorLists lists(messages.size());
        for (std::vector<Factor>& list : lists) {
            while (list.size() < factors_) {
                list.push_back({noises_[next_choice.u32() % entries_]}); // Uniform, as entries_ is a power of two.
            }
        }
        ListMultiplier multiplier(group());
        std::vector<const Group::Word*> noises;
        for (const Factor& noise : multiplier.multiply(lists)) {
            noises.push_back(noise.words);
        }
        return as_ciphertexts(group().multiply_mixed(message_powers(messages), noises));
    }

    std::size_t table_bytes() const override { return FreshNoiseEncryptor::table_bytes() + noises_.bytes(); }

private:
    std::size_t entries_;
    std::size_t factors_;
    PackedElements noises_;
};

/// Section 3.5: a background thread keeps a store of noise topped up. A burst that empties it makes the rest itself.
class NoisePoolEncryptor final : public FreshNoiseEncryptor {
public:
    NoisePoolEncryptor(const ResiduosityKeyPointer& key, const Workload& workload, const Progress& progress)
        : FreshNoiseEncryptor(key, workload, progress),
          size_(std::min(key->description().method.stored_noises, workload.encryptions)),
          filler_([this] { keep_full(); }) {}

    ~NoisePoolEncryptor() override {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
        }
        changed_.notify_one();
        filler_.join();
    }

    std::vector<Ciphertext> encrypt_fresh(std::span<const Integer> messages, Random& random) const override {
        require_fit(messages);
        std::vector<Element> noises;
        {
            const std::scoped_lock lock(mutex_);
            for (; noises.size() < messages.size() && !pool_.empty(); pool_.pop_back()) {
                noises.push_back(std::move(pool_.back()));
            }
        }
        changed_.notify_one();
        std::ranges::move(fresh_noises(messages.size() - noises.size(), random), std::back_inserter(noises));
        return masked(messages, noises);
    }

    std::size_t table_bytes() const override {
        const std::scoped_lock lock(mutex_);
        return FreshNoiseEncryptor::table_bytes() + pool_.size() * group().encoded_size();
    }

private:
    void keep_full() {
        for (std::unique_lock lock(mutex_);;) {
            changed_.wait(lock, [&] { return closing_ || pool_.size() < size_; });
            if (closing_) {
                return;
            }
            lock.unlock();
            std::vector<Element> noises = fresh_noises(group().lanes(), system_random());
            lock.lock();
            std::ranges::move(noises, std::back_inserter(pool_));
        }
    }

    std::size_t size_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    mutable std::vector<Element> pool_;
    bool closing_ = false;
    std::thread filler_;
};

} // namespace

std::unique_ptr<const Encryptor> residuosity_encryptor(const ResiduosityKeyPointer& key, const Workload& workload,
                                                       const Progress& progress) {
    switch (key->description().method.noise) {
    case EncryptionMethod::Noise::table:
        return std::make_unique<NoiseTableEncryptor>(key, workload, progress);
    case EncryptionMethod::Noise::pool:
        return std::make_unique<NoisePoolEncryptor>(key, workload, progress);
    case EncryptionMethod::Noise::fresh:
        break;
    }
    return std::make_unique<FreshNoiseEncryptor>(key, workload, progress);
}

} // namespace ciphertally
