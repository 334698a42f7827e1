#include "app/compare/trials/trial_keys.hpp"

namespace ciphertally::compare {

SecretKeyPointer TrialKeys::key_for(const Choice& choice, std::size_t message_bits, Progress& progress) {
    if (secret_ && choice.name == choice_.name && choice.security == choice_.security) {
        if (choice.options == choice_.options && message_bits == request_.message_bits) {
            return secret_;
        }
        if (SecretKeyPointer secret = reloaded(choice, message_bits)) {
            choice_ = choice;
            request_.message_bits = message_bits;
            return secret_ = std::move(secret);
        }
    }
    generate(choice, message_bits, progress);
    return secret_;
}

class TrialKeys::Generation final : public Job {
public:
    Generation(TrialKeys& keys, Choice choice, std::size_t message_bits, Progress& progress)
        : keys_(keys), choice_(std::move(choice)), message_bits_(message_bits), progress_(progress) {}

    [[nodiscard]] std::size_t full_run() const override { return 1; }
    void prepare(std::size_t /*count*/) override {}
    void run(std::size_t /*first*/, std::size_t /*count*/) override {
        keys_.generate(choice_, message_bits_, progress_);
    }
    [[nodiscard]] bool results_hold() override { return keys_.reloaded(choice_, message_bits_) != nullptr; }

private:
    TrialKeys& keys_;
    Choice choice_;
    std::size_t message_bits_;
    Progress& progress_;
};

std::unique_ptr<Job> TrialKeys::generation_job(const Choice& choice, std::size_t message_bits, Progress& progress) {
    return std::make_unique<Generation>(*this, choice, message_bits, progress);
}

void TrialKeys::generate(const Choice& choice, std::size_t message_bits, Progress& progress) {
    KeyRequest request{message_bits};
    system_random().fill(request.seed);
    secret_ = make_scheme(choice)->generate_key(request, system_random(), progress);
    choice_ = choice;
    request_ = request;
}

SecretKeyPointer TrialKeys::reloaded(const Choice& choice, std::size_t message_bits) const {
    const SchemePointer scheme = make_scheme(choice);
    try {
        return scheme->load_secret_key(
            scheme->load_public_key({message_bits, request_.seed}, secret_->public_key()->encode()), secret_->encode());
    } catch (const Error& error) {
        if (error.code() != ErrorCode::malformed) {
            throw;
        }
        return nullptr;
    }
}

} // namespace ciphertally::compare
