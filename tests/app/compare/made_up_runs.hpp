#pragma once

#include "app/compare/papers.hpp"
#include "app/compare/run.hpp"

// Runs whose times are chosen, so that no test depends on a machine's.

namespace ciphertally::testing {

/// A figure that gives no cause for doubt.
inline Measurement steady(const std::string& scheme, std::size_t level, std::size_t bits, double seconds) {
    return {.scheme = scheme,
            .security = level,
            .message_bits = bits,
            .threads = 2,
            .voters = 100,
            .seconds = seconds,
            .low_seconds = 0.95 * seconds,
            .high_seconds = 1.05 * seconds,
            .samples = 30,
            .batch = 8,
            .key_bytes = 300,
            .ciphertext_bytes = 600,
            .rounds = {3, 0.98 * seconds, 1.02 * seconds, 10}};
}

inline Run run_of(std::vector<Measurement> measurements, const std::string& cpu = "Chip A", std::size_t number = 1) {
    return {.machine = {cpu, "avx2", "1.0." + std::to_string(number), "2027-01-31T09:30:00Z"},
            .measurements = std::move(measurements),
            .number = number};
}

/// At level 128, Paillier overtakes cl-hsm between 256 and 1,024 bits.
inline Run crossing_run() {
    return run_of({steady("cl-hsm", 128, 64, 0.0005), steady("cl-hsm", 128, 256, 0.001),
                   steady("cl-hsm", 128, 1024, 0.004), steady("paillier", 128, 64, 0.002),
                   steady("paillier", 128, 256, 0.002), steady("paillier", 128, 1024, 0.002)});
}

/// Every trial of a paper, in half the published time.
inline Run paper_run(const std::string& name) {
    Run run = run_of({});
    run.paper = name;
    for (const Trial& trial : trials_of(paper_named(name))) {
        Measurement& one =
            run.measurements.emplace_back(steady(trial.choice.text(), trial.choice.security, trial.message_bits,
                                                 trial.published->seconds > 0 ? trial.published->seconds / 2 : 1));
        one.operation = trial.operation;
        one.standing = make_scheme(trial.choice)->standing();
        one.published = trial.published;
    }
    return run;
}

/// Means something to LaTeX, Markdown, XML and Qt.
inline const std::string hostile_name = R"(<b>&amp;\input{x}|*a_b* $%1 #[x](y))";

} // namespace ciphertally::testing
