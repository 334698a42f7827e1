#include "app/compare/trials/jobs.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <algorithm>

namespace ciphertally::compare {
namespace {

/// It scales encryptions of 1, so that every result stays within the capacity.
class Scaling final : public Job {
public:
    Scaling(const Subject& subject, const Progress& progress)
        : subject_(subject), key_(subject.secret->public_key()),
          ones_(key_->encryptor({different_ones}, progress)
                    ->encrypt_fresh(std::vector<Integer>(different_ones, 1), system_random())) {}

    [[nodiscard]] std::size_t full_run() const override { return 64; }

    void prepare(std::size_t count) override {
        inputs_.resize(count);
        factors_.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            inputs_[i] = ones_[i % different_ones];
            factors_[i] = system_random().bits(subject_.message_bits);
        }
        results_.assign(count, {});
    }

    void run(std::size_t first, std::size_t count) override {
        std::ranges::move(
            scale_many(*key_, std::span(inputs_).subspan(first, count), std::span(factors_).subspan(first, count)),
            std::span(results_).subspan(first).begin());
    }

    [[nodiscard]] bool results_hold() override {
        const std::size_t i = random_index(results_.size());
        if (!subject_.adds_messages) { // A power of a message need not be a message.
            return results_[i] == add(*key_, inputs_[i], scale(*key_, inputs_[i], factors_[i] - 1));
        }
        return decrypts_to(subject_, results_[i], factors_[i]);
    }

private:
    static constexpr std::size_t different_ones = 8;

    Subject subject_;
    PublicKeyPointer key_;
    std::vector<Ciphertext> ones_;
    std::vector<Ciphertext> inputs_;
    std::vector<Integer> factors_;
    std::vector<Ciphertext> results_;
};

} // namespace

ReadyJob scaling_job(const Subject& subject, const Progress& progress) {
    return {std::make_unique<Scaling>(subject, progress)};
}

} // namespace ciphertally::compare
