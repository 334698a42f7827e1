#include "crypto/proofs/ciphertext_equations.hpp"

#include "crypto/proofs/batch_search.hpp"
#include "crypto/proofs/response.hpp"

namespace ciphertally {
namespace {

constexpr std::size_t ciphertext_weight_bits = 64;

/// φ(m, u_1, u_2, ...) = Enc(m; u).
class Encryption final : public Homomorphism {
public:
    Encryption(const PublicKey& key, const Encryptor& encryptor) : key_(key), encryptor_(&encryptor) {}

    std::span<const GroupPointer> groups() const override { return key_.groups(); }

    void add(Response& sum, const Integer& weight, const Response& z) const override {
        const std::span<const RandomnessKind> kinds = key_.randomness();
        if (sum.empty()) {
            sum.emplace_back(0);
            for (const RandomnessKind& kind : kinds) {
                sum.emplace_back(kind.law == RandomnessKind::Law::unit ? 1 : 0);
            }
        }
        sum.front() += weight * z.front();
        for (std::size_t slot = 0; slot < kinds.size(); ++slot) {
            sum[slot + 1] = respond(kinds[slot], sum[slot + 1], weight, z[slot + 1]);
        }
    }

    std::vector<Ciphertext> at(std::span<const Response> responses, const Progress& progress) const override {
        // An encryptor cannot be stopped, so it gets no more at once than fills the lanes.
        const std::size_t run = groups().front()->lanes();
        std::vector<Ciphertext> values;
        while (values.size() < responses.size()) {
            progress.check();
            std::vector<Integer> messages;
            std::vector<Randomness> u;
            for (const Response& z :
                 responses.subspan(values.size(), std::min(run, responses.size() - values.size()))) {
                messages.push_back(z.front());
                u.emplace_back(z.begin() + 1, z.end());
            }
            std::ranges::move(encryptor_->encrypt_many(messages, u), std::back_inserter(values));
        }
        return values;
    }

    /// The caller's tables suit a few batches. A search makes its own, of up to some megabytes.
    void expect(std::size_t values, const Progress& progress) override {
        constexpr std::size_t most_values = 2048;
        values = std::min(values, most_values);
        if (values >= 4 * sized_for_) {
            sized_for_ = values;
            own_ = key_.encryptor({values, response_bits + 16}, progress);
            encryptor_ = own_.get();
        }
    }

private:
    const PublicKey& key_;
    const Encryptor* encryptor_;
    std::unique_ptr<const Encryptor> own_;
    std::size_t sized_for_ = 12;
};

/// Element number g of every c and then of every T, ballot by ballot.
PackedElements pack_column(const Group& group, std::size_t g, std::span<const ProvedBallot* const> ballots) {
    std::vector<Element> column;
    const auto take = [&](const std::vector<Ciphertext>& ciphertexts) {
        for (const Ciphertext& ciphertext : ciphertexts) {
            column.push_back(ciphertext[g]);
        }
    };
    for (const ProvedBallot* ballot : ballots) {
        take(ballot->c);
        for (const ProvedBallot::Round& round : ballot->rounds) {
            take(round.T);
        }
    }
    return {group, column};
}

} // namespace

bool can_batch(const PublicKey& key, Rigour rigour) {
    return rigour == Rigour::batched && key.rounds() == 1;
}

Workload verifying_workload(const PublicKey& key, std::size_t ciphertexts_each, std::size_t ballots, std::size_t batch,
                            Rigour rigour) {
    if (!can_batch(key, rigour)) {
        return {ballots * ciphertexts_each * key.rounds(), response_bits};
    }
    return {ballots / batch + 2, response_bits + ciphertext_weight_bits + bit_length(batch * ciphertexts_each)};
}

CiphertextEquations::CiphertextEquations(const PublicKey& key, std::span<const ProvedBallot* const> ballots) {
    for (const GroupPointer& group : key.groups()) {
        elements_.push_back(pack_column(*group, elements_.size(), ballots));
    }
    std::size_t row = 0;
    for (const ProvedBallot* ballot : ballots) {
        const std::size_t first_c = row;
        row += ballot->c.size();
        for (const ProvedBallot::Round& round : ballot->rounds) {
            for (std::size_t j = 0; j < ballot->c.size(); ++j, ++row) {
                Equation& equation = equations_.emplace_back(Equation{Response(1 + round.u[j].size()), round.e});
                equation.z.front() = ballot->relation->plaintexts[j].at(round.z);
                std::ranges::copy(round.u[j], equation.z.begin() + 1);
                for (const PackedElements& column : elements_) {
                    equation.elements.push_back({column[row], column[first_c + j]});
                }
            }
        }
        owners_.resize(equations_.size(), ballots_++);
    }
}

void CiphertextEquations::append(CiphertextEquations other) {
    std::ranges::move(other.elements_, std::back_inserter(elements_));
    std::ranges::move(other.equations_, std::back_inserter(equations_));
    for (const std::size_t owner : other.owners_) {
        owners_.push_back(ballots_ + owner);
    }
    ballots_ += other.ballots_;
}

std::size_t CiphertextEquations::bytes_per_ballot(const PublicKey& key, std::size_t ciphertexts_each) {
    constexpr std::size_t bookkeeping = 768;
    std::size_t packed = 0;
    for (const GroupPointer& group : key.groups()) {
        packed += group->packed_words() * sizeof(Group::Word);
    }
    std::size_t response = bytes_below(key.capacity());
    for (const RandomnessKind& kind : key.randomness()) {
        response += response_size(kind);
    }
    return ciphertexts_each * (packed + key.rounds() * (packed + response + bookkeeping));
}

void CiphertextEquations::check(const PublicKey& key, const Encryptor& encryptor, Random& random, Rigour rigour,
                                Threads threads, const Progress& progress,
                                const std::function<void(std::size_t, bool)>& on_verdict) const {
    struct Verdict {
        std::size_t open = 0;
        bool holds = true;
    };
    std::vector<Verdict> verdicts(ballots_);
    for (const std::size_t owner : owners_) {
        ++verdicts[owner].open;
    }
    const auto on_equation = [&](std::size_t index, bool holds) {
        Verdict& verdict = verdicts[owners_[index]];
        verdict.holds = verdict.holds && holds;
        if (--verdict.open == 0) {
            on_verdict(owners_[index], verdict.holds);
        }
    };
    Encryption phi(key, encryptor);
    const std::size_t weight_bits = can_batch(key, rigour) ? ciphertext_weight_bits : 0;
    EquationCheck{phi, weight_bits, random, threads, progress, on_equation}.run(equations_);
}

} // namespace ciphertally
