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

Timing TrialKeys::time_generation(const Choice& choice, std::size_t message_bits, double seconds, Progress& progress) {
    std::vector<double> samples;
    for (double spent = 0; !enough_samples(samples.size(), spent, seconds); progress.check()) {
        spent += samples.emplace_back(seconds_for([&] { generate(choice, message_bits, progress); }));
    }
    require(reloaded(choice, message_bits) != nullptr, ErrorCode::refused, "a key failed its checks");
    return timing_of(std::move(samples), 1);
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
