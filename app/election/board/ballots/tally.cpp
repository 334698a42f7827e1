#include "app/election/board/ballots/tally.hpp"

#include "app/text/reasons/board.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/schemes/ciphertexts.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t run_bytes = 2'000'000;

} // namespace

Tally::Tally(const ElectionState& state)
    : plan_(state.plan), key_(state.key), sums_(plan_->layout().limits().size(), empty_sum(*key_)) {}

void Tally::add_to(std::size_t index, const Ciphertext& ciphertext) {
    const std::scoped_lock lock(mutex_);
    sums_[index] = ciphertally::add(*key_, sums_[index], ciphertext);
}

void Tally::add(std::span<const Term> terms) {
    std::vector<std::vector<const Ciphertext*>> columns(sums_.size());
    std::vector<std::vector<Integer>> weights(sums_.size());
    for (const Term& term : terms) {
        const std::vector<std::size_t>& indices = plan_->layout().ciphertexts_of(term.style);
        for (std::size_t j = 0; j < indices.size(); ++j) {
            columns[indices[j]].push_back(&term.ciphertexts->at(j));
            weights[indices[j]].emplace_back(term.weight);
        }
    }
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (!columns[index].empty()) {
            add_to(index, weighted_sum(*key_, columns[index], weights[index]));
        }
    }
}

void Tally::queue(Ballot ballot, std::uint64_t weight, Progress& progress) {
    queued_.emplace_back(std::move(ballot), weight);
    if (queued_.size() * plan_->ballot_bytes() >= run_bytes * thread_count()) {
        flush(progress);
    }
}

void Tally::flush(Progress& progress) {
    parallel_runs(queued_.size(), queued_.size() + 1, [&](std::size_t first, std::size_t count) {
        add_queued(first, count);
        progress.step(count);
    });
    queued_.clear();
}

void Tally::add_queued(std::size_t first, std::size_t count) {
    const auto run = std::span(queued_).subspan(first, count);
    const auto width_of = [&](const Ballot& ballot) {
        require(ballot.header().style < plan_->by_style().size(), ErrorCode::malformed, reason::stored_ballot_damaged);
        return plan_->layout().ciphertexts_of(ballot.header().style).size();
    };
    std::vector<ByteView> encodings;
    for (const auto& queued : run) {
        Reader reader(queued.first.proved());
        std::generate_n(std::back_inserter(encodings), width_of(queued.first),
                        [&] { return reader.raw(ciphertext_size(*key_)); });
    }
    std::vector<std::optional<Ciphertext>> decoded = decode_ciphertexts(*key_, encodings);
    auto next = decoded.begin();
    std::vector<std::vector<Ciphertext>> ciphertexts(count);
    std::vector<Term> terms;
    for (const auto& [ballot, weight] : run) {
        std::vector<Ciphertext>& own = ciphertexts[terms.size()];
        for (; own.size() < width_of(ballot); ++next) {
            require(next->has_value(), ErrorCode::malformed, reason::stored_ballot_damaged);
            own.push_back(std::move(**next));
        }
        terms.push_back({ballot.header().style, weight, &own});
    }
    add(terms);
}

void Tally::add(ByteView encoded) {
    Reader reader(encoded);
    for (std::size_t index = 0; index < sums_.size(); ++index) {
        add_to(index, decode_ciphertext(*key_, reader.raw(ciphertext_size(*key_))));
    }
    reader.finish();
}

void Tally::subtract(const Tally& other) {
    for (std::size_t index = 0; index < sums_.size(); ++index) {
        add_to(index, negate(*key_, other.sums_[index]));
    }
}

Bytes Tally::encode() const {
    Writer writer;
    for (const Ciphertext& sum : sums_) {
        writer.raw(encode_ciphertext(*key_, sum));
    }
    return writer.bytes();
}

} // namespace ciphertally
