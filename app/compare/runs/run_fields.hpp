#pragma once

#include <cstdint>
#include <string_view>

namespace ciphertally::compare {

inline constexpr std::string_view run_format_name = "ciphertally-comparison";
inline constexpr std::uint64_t run_format_version = 2;

// Each list of fields serves writing and reading alike, so the two cannot part ways.

void trial_fields(auto& trial, auto& field) {
    field("scheme", trial.scheme);
    field("security", trial.security);
    field("operation", trial.operation);
    field("message_bits", trial.message_bits);
}

void figure_fields(auto& measurement, auto& field) {
    field("options", measurement.options);
    field("voters", measurement.voters);
    field("threads", measurement.threads);
    field("seconds", measurement.seconds);
    field("low_seconds", measurement.low_seconds);
    field("high_seconds", measurement.high_seconds);
    field("samples", measurement.samples);
    field("batch", measurement.batch);
    field("table_seconds", measurement.table_seconds);
    field("table_bytes", measurement.table_bytes);
    field("key_bytes", measurement.key_bytes);
    field("ciphertext_bytes", measurement.ciphertext_bytes);
    field("ballot_bytes", measurement.ballot_bytes);
    field("fit_for_elections", measurement.standing.fit_for_elections);
    field("trusts_key_maker", measurement.standing.trusts_key_maker);
    field("standing", measurement.standing.explanation);
}

/// From format 2 on.
void round_fields(auto& rounds, auto& field) {
    field("rounds", rounds.count);
    field("fastest_round_seconds", rounds.fastest_seconds);
    field("slowest_round_seconds", rounds.slowest_seconds);
    field("span_seconds", rounds.span_seconds);
}

void published_fields(auto& published, auto& field) {
    field("published_source", published.source);
    field("published_seconds", published.seconds);
    field("published_table_seconds", published.table_seconds);
    field("published_ciphertext_bits", published.ciphertext_bits);
}

void machine_fields(auto& machine, auto& field) {
    field("cpu", machine.cpu);
    field("vector_level", machine.vector_level);
    field("version", machine.version);
    field("date", machine.date);
}

} // namespace ciphertally::compare
