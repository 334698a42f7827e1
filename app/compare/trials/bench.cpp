#include "app/compare/bench.hpp"

#include "app/compare/trials/jobs.hpp"
#include "app/compare/trials/trial_keys.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

namespace ciphertally {
namespace {

using namespace compare;

/// Passes on a cancellation, but none of the stages of a trial's inner work.
class Cancellation final : public Progress {
public:
    explicit Cancellation(const Progress& outer) : outer_(outer) {}

    [[nodiscard]] bool cancelled() const override { return outer_.cancelled(); }

private:
    const Progress& outer_;
};

Pace pace_of(Operation operation) {
    return operation == Operation::encrypt_one || operation == Operation::decrypt_one ||
                   operation == Operation::compose_one
               ? Pace::one_by_one
               : Pace::batches;
}

/// What a trial will run on. Making it is quick, and throws ErrorCode::invalid_input if the trial cannot exist.
struct Setup {
    explicit Setup(const Trial& trial) : scheme(make_scheme(trial.choice)) {
        if (trial.operation == Operation::compose || trial.operation == Operation::compose_one) {
            require(outline_of(*scheme, 1).group.kind == GroupShape::Kind::forms, ErrorCode::invalid_input,
                    "only the class-group schemes compose forms");
        }
        if (uses_ballots(trial.operation)) {
            plan = trial_election(trial.choice, trial.options, trial.voters);
            message_bits = plan->layout().message_bits();
        } else if (trial.message_bits == usual_message_bits) {
            message_bits = std::min(default_message_bits, scheme->widest_message_bits());
        } else {
            message_bits = trial.message_bits;
        }
        sizes = scheme->sizes(message_bits);
    }

    SchemePointer scheme;
    std::shared_ptr<const Plan> plan; ///< Only where uses_ballots().
    std::size_t message_bits = 0;
    Sizes sizes;
};

std::size_t threads_of(const Trial& trial, const Setup& setup) {
    const bool splits_itself =
        trial.operation == Operation::decrypt_one && outline_of(*setup.scheme, setup.message_bits).decrypts_in_parallel;
    return pace_of(trial.operation) == Pace::batches || splits_itself ? thread_count() : 1;
}

ReadyJob job_for(const Trial& trial, const Setup& setup, const SecretKeyPointer& secret, const Progress& progress) {
    const Subject subject{secret, setup.message_bits, setup.scheme->adds_messages()};
    switch (trial.operation) {
    case Operation::encrypt:
    case Operation::encrypt_one:
        return encryption_job(subject, trial.voters, progress);
    case Operation::add:
        return addition_job(subject, progress);
    case Operation::scale:
        return scaling_job(subject, progress);
    case Operation::decrypt:
    case Operation::decrypt_one:
        return decryption_job(subject, progress);
    case Operation::ballot:
        return ballot_job(setup.plan, secret, progress);
    case Operation::verify:
        return verification_job(setup.plan, *secret, progress);
    case Operation::compose:
    case Operation::compose_one:
        return composition_job(subject, progress);
    case Operation::keygen:
        break;
    }
    return {};
}

Measurement measure(const Trial& trial, const Setup& setup, TrialKeys& keys, double seconds, Progress& progress) {
    Timing timing;
    if (trial.operation == Operation::keygen) {
        timing = keys.time_generation(trial.choice, setup.message_bits, seconds, progress);
    }
    const SecretKeyPointer secret = keys.key_for(trial.choice, setup.message_bits, progress);
    const ReadyJob ready = job_for(trial, setup, secret, progress);
    if (ready.job) {
        timing = time_job(*ready.job, pace_of(trial.operation), seconds, progress);
    }
    return {.scheme = trial.choice.text(),
            .security = trial.choice.security,
            .operation = trial.operation,
            .message_bits = setup.message_bits,
            .options = setup.plan ? trial.options : 0,
            .threads = threads_of(trial, setup),
            .voters = trial.voters,
            .seconds = timing.median,
            .low_seconds = timing.first_quartile,
            .high_seconds = timing.third_quartile,
            .samples = timing.samples,
            .batch = timing.batch,
            .table_seconds = ready.table_bytes > 0 ? ready.table_seconds : 0,
            .table_bytes = ready.table_bytes,
            .key_bytes = secret->public_key()->encode().size(),
            .ciphertext_bytes = setup.sizes.ciphertext_bytes,
            .ballot_bytes = setup.plan ? setup.plan->ballot_bytes() : 0,
            .standing = setup.scheme->standing(),
            .published = trial.published};
}

std::variant<Setup, Omission> setup_of(const Trial& trial) {
    try {
        return Setup(trial);
    } catch (const Error& error) {
        if (error.code() != ErrorCode::invalid_input) {
            throw;
        }
        return Omission{trial.choice.text(), trial.choice.security, trial.operation, trial.message_bits, error.what()};
    }
}

std::string title_of(const Trial& trial) {
    return fmt::format("{} at {} bits, {}", trial.choice.text(), trial.choice.security, name_of(trial.operation));
}

} // namespace

Run run_trials(std::span<const Trial> trials, const BenchOptions& options, Progress& progress) {
    require(options.trial_seconds >= 0 && options.trial_seconds <= 3600, ErrorCode::invalid_input,
            "a trial can be sampled for 0 to 3600 seconds");
    require(!trials.empty(), ErrorCode::invalid_input, "there is nothing to measure");
    if (std::ranges::all_of(trials,
                            [](const Trial& trial) { return std::holds_alternative<Omission>(setup_of(trial)); })) {
        throw Error(ErrorCode::invalid_input,
                    title_of(trials.front()) + ": " + std::get<Omission>(setup_of(trials.front())).reason);
    }

    Run run{this_machine()};
    TrialKeys keys;
    Cancellation inner(progress);
    progress.begin("Measuring", trials.size());
    for (const Trial& trial : trials) {
        progress.check();
        const std::variant<Setup, Omission> setup = setup_of(trial);
        if (const auto* omission = std::get_if<Omission>(&setup)) {
            run.omissions.push_back(*omission);
            if (options.on_omission) {
                options.on_omission(*omission);
            }
        } else {
            try {
                run.measurements.push_back(measure(trial, std::get<Setup>(setup), keys, options.trial_seconds, inner));
            } catch (const Error& error) {
                progress.check();
                throw Error(error.code(), title_of(trial) + ": " + error.what());
            }
            if (options.on_measurement) {
                options.on_measurement(run.measurements.back());
            }
        }
        progress.step();
    }
    return run;
}

} // namespace ciphertally
