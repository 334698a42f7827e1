#include "app/compare/bench.hpp"

#include "app/compare/trials/interleaving.hpp"
#include "app/compare/trials/trial_keys.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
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
    if (operation == Operation::keygen) {
        return Pace::singly;
    }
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
    return pace_of(trial.operation) != Pace::one_by_one || splits_itself ? thread_count() : 1;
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

/// A trial that can exist, and what is known of it so far.
class Underway {
public:
    Underway(const Trial& trial, Setup setup)
        : trial_(trial), setup_(std::move(setup)),
          figures_{.scheme = trial.choice.text(),
                   .security = trial.choice.security,
                   .operation = trial.operation,
                   .message_bits = setup_.message_bits,
                   .options = setup_.plan ? trial.options : 0,
                   .threads = threads_of(trial, setup_),
                   .voters = trial.voters,
                   .ciphertext_bytes = setup_.sizes.ciphertext_bytes,
                   .ballot_bytes = setup_.plan ? setup_.plan->ballot_bytes() : 0,
                   .standing = setup_.scheme->standing(),
                   .published = trial.published} {}

    [[nodiscard]] const Measurement& figures() const { return figures_; }
    [[nodiscard]] bool disturbs_others() const {
        return outline_of(*setup_.scheme, setup_.message_bits).works_in_background;
    }

    [[nodiscard]] ReadyJob prepare(TrialKeys& keys, Progress& progress) {
        if (trial_.operation == Operation::keygen) {
            return {keys.generation_job(trial_.choice, setup_.message_bits, progress)};
        }
        ReadyJob ready = job_for(trial_, setup_, keys.key_for(trial_.choice, setup_.message_bits, progress), progress);
        figures_.table_seconds = ready.table_bytes > 0 ? ready.table_seconds : 0;
        figures_.table_bytes = ready.table_bytes;
        return ready;
    }

    void record(const Timing& timing, TrialKeys& keys, Progress& progress) {
        if (figures_.samples == 0) { // The latest key is still this trial's.
            figures_.key_bytes =
                keys.key_for(trial_.choice, setup_.message_bits, progress)->public_key()->encode().size();
        }
        figures_.seconds = timing.median;
        figures_.low_seconds = timing.first_quartile;
        figures_.high_seconds = timing.third_quartile;
        figures_.samples = timing.samples;
        figures_.batch = timing.batch;
        figures_.rounds = timing.rounds;
    }

private:
    const Trial& trial_;
    Setup setup_;
    Measurement figures_;
};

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

class Bench {
public:
    Bench(const BenchOptions& options, Progress& progress) : options_(options), progress_(progress), inner_(progress) {}

    void enter(const Trial& trial) {
        std::variant<Setup, Omission> setup = setup_of(trial);
        if (const auto* omission = std::get_if<Omission>(&setup)) {
            run_.omissions.push_back(*omission);
            return;
        }
        Underway& one = underway_.emplace_back(trial, std::get<Setup>(std::move(setup)));
        (one.disturbs_others() ? loners_ : together_)
            .push_back({title_of(trial), pace_of(trial.operation), [this, &one] { return one.prepare(keys_, inner_); },
                        [this, &one](const Timing& timing) {
                            one.record(timing, keys_, inner_);
                            update();
                        }});
    }

    [[nodiscard]] bool is_empty() const { return underway_.empty(); }
    [[nodiscard]] const Run& run() const { return run_; }

    void measure() {
        const Sampling sampling{options_.trial_seconds, options_.rounds};
        progress_.begin("Measuring", underway_.size() * options_.rounds);
        interleave(together_, sampling, progress_);
        for (const Contender& loner : loners_) {
            interleave({&loner, 1}, sampling, progress_);
        }
    }

private:
    void update() {
        run_.measurements.clear();
        for (const Underway& one : underway_) {
            if (one.figures().samples > 0) {
                run_.measurements.push_back(one.figures());
            }
        }
        if (options_.on_update) {
            options_.on_update(run_);
        }
    }

    const BenchOptions& options_;
    Progress& progress_;
    Cancellation inner_;
    TrialKeys keys_;
    std::deque<Underway> underway_;
    std::vector<Contender> together_;
    std::vector<Contender> loners_;
    Run run_{this_machine()};
};

} // namespace

Run run_trials(std::span<const Trial> trials, const BenchOptions& options, Progress& progress) {
    require(options.trial_seconds >= 0 && options.trial_seconds <= most_trial_seconds, ErrorCode::invalid_input,
            "a trial can be sampled for 0 to 3600 seconds");
    require(options.rounds >= 1 && options.rounds <= most_rounds, ErrorCode::invalid_input,
            "a trial can be sampled in 1 to 100 rounds");
    require(!trials.empty(), ErrorCode::invalid_input, "there is nothing to measure");
    Bench bench(options, progress);
    for (const Trial& trial : trials) {
        progress.check();
        bench.enter(trial);
    }
    if (bench.is_empty()) {
        throw Error(ErrorCode::invalid_input, title_of(trials.front()) + ": " + bench.run().omissions.front().reason);
    }
    bench.measure();
    return bench.run();
}

} // namespace ciphertally
