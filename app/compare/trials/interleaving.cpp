#include "app/compare/trials/interleaving.hpp"

namespace ciphertally::compare {
namespace {

/// An allowance for a job's key, inputs and results.
constexpr std::size_t bytes_beside_tables = 2U << 20;

struct Seat {
    const Contender* contender = nullptr;
    ReadyJob ready;
    std::unique_ptr<Sampler> sampler;
};

void take_turn(Seat& seat, const Sampling& sampling, Progress& progress) {
    progress.check();
    try {
        if (!seat.sampler) {
            seat.ready = seat.contender->prepare();
            seat.sampler = std::make_unique<Sampler>(*seat.ready.job, seat.contender->pace, sampling, progress);
        }
        if (!seat.sampler->is_done()) {
            seat.sampler->take_round();
            seat.contender->report(seat.sampler->timing());
        }
    } catch (const Error& error) {
        progress.check();
        throw Error(error.code(), seat.contender->title + ": " + error.what());
    }
    progress.step();
}

} // namespace

void interleave(std::span<const Contender> contenders, const Sampling& sampling, Progress& progress) {
    while (!contenders.empty()) {
        std::vector<Seat> cohort;
        for (std::size_t bytes = 0; !contenders.empty() && bytes < cohort_bytes; contenders = contenders.subspan(1)) {
            Seat& seat = cohort.emplace_back(Seat{&contenders.front()});
            take_turn(seat, sampling, progress);
            bytes += seat.ready.table_bytes + bytes_beside_tables;
        }
        for (std::size_t round = 1; round < sampling.rounds; ++round) {
            for (Seat& seat : cohort) {
                take_turn(seat, sampling, progress);
            }
        }
    }
}

} // namespace ciphertally::compare
