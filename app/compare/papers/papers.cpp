#include "app/compare/papers.hpp"
#include "app/compare/papers/experiments.hpp"
#include "app/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ciphertally {
namespace {

using namespace compare;

struct Source {
    Paper paper;
    void (*fill)(Experiment& experiment);
};

const std::vector<Source>& sources() {
    static const std::vector<Source> all = {
        {{"cl-extended-conductors",
          "Improved Efficiency of a Linearly Homomorphic Cryptosystem (Das, Jacobson and Scheidler)",
          "Tables 2 to 5: the fastest CL variant for each message size, against Paillier and BCP.",
          "Intel Core i5-2400 at 3.10 GHz",
          {"The variants and conductors with published figures are those that the authors found fastest; bench "
           "--search repeats their search.",
           "Our encryption uses tables of powers, and the authors' does not.",
           "Our paillier-1 has g = 1 + n, so its time does not grow with the message, and our paillier-3 has short "
           "exponents.",
           "The longest Paillier and BCP messages have one bit less than the modulus."},
          {128},
          {192, 256}},
         extended_conductors},
        {{"cl-hsm-bicycl",
          "I want to ride my BICYCL (Bouvier, Castagnos, Imbert and Laguillaumie)",
          "Table 3: CL-HSM modulo q and modulo 2^64, against Paillier and Camenisch-Shoup, and the compact variants.",
          "Intel Core i7-8665U at 1.90 GHz",
          {"The published keygen is the sum of the paper's setup and key generation, since ours does both.",
           "Our paillier-1 decrypts modulo p² and q²; their Paillier takes as long to decrypt as to encrypt.",
           "The authors encrypt with two threads, except for Paillier, and we with one.",
           "For the compact variants the paper prints sizes, and what they add to the plain times.",
           "Modulo q they add 35% to 55% to encryption, and 4% to 15% to decryption.",
           "Modulo 2^64 they add 6% to 9%, and 3% to 6%. We lift the key once, and not in each encryption.",
           "Their times include compressing or decompressing a ciphertext, under 1% by their account; ours do not."},
          {112, 128},
          {192, 256}},
         bicycl},
        {{"paillier-fast-encryption",
          "Encryption Performance Improvements of the Paillier Cryptosystem (Jost, Lam, Maximov and Smeets)",
          "Tables 4 and 5: encrypting 32-bit messages with a noise table, against scheme 3 done plainly.",
          "Intel Core i7-4600U at 2.10 GHz",
          {"The paper's 1024-bit and 4096-bit keys match none of our security levels. They run with the levels 112 and "
           "128, under the option bits.",
           "The noise tables of 2^20 entries take a gigabyte or more, and run only together with the slow level."},
          {112},
          {128}},
         fast_paillier},
        {{"elgamal-linear-generalized",
          "Linear Generalized ElGamal Encryption Scheme (Lafourcade, Robert and Sow)",
          "Figures 1 to 6: ElGamal and linear ElGamal, each against its generalized form, as the key grows.",
          "a machine that the paper does not name, in SageMath",
          {"The paper draws curves and prints no numbers. It finds that both generalized forms decrypt faster, that "
           "generalized ElGamal also encrypts faster, and that linear generalized keys take longer to make.",
           "Its sizes run from 32 to 2048 bits, and ours start at 2048.",
           "Our groups come from published safe primes, so making a key searches for none."},
          {112, 128},
          {192}},
         linear_elgamal},
        {{"okamoto-uchiyama-variants",
          "The Case of Small Prime Numbers Versus the Okamoto-Uchiyama Cryptosystem (Teşeleanu)",
          "Tables 6 and 8: balanced, unbalanced and multiprime keys, with plain, precomputed and parallel decryption.",
          "Intel Core i7-4790 at 4.00 GHz",
          {"The multiprime keys exist only at the slow levels.",
           "Our encryption uses tables of powers, and our prime searches use every thread."},
          {128},
          {192, 256}},
         okamoto_uchiyama},
    };
    return all;
}

const Source& source_named(std::string_view name) {
    std::vector<std::string> names;
    for (const Source& source : sources()) {
        if (source.paper.name == name) {
            return source;
        }
        names.push_back(source.paper.name);
    }
    throw Error(ErrorCode::invalid_input, "there is no paper " + in_quotes(name) + "; there are " + listed(names));
}

} // namespace

const std::vector<Paper>& papers() {
    static const std::vector<Paper> all = [] {
        std::vector<Paper> list(sources().size());
        std::ranges::transform(sources(), list.begin(), &Source::paper);
        return list;
    }();
    return all;
}

const Paper& paper_named(std::string_view name) {
    return source_named(name).paper;
}

std::vector<Trial> trials_of(const Paper& paper, std::span<const std::size_t> levels) {
    if (levels.empty()) {
        levels = paper.quick_levels;
    }
    std::vector<std::size_t> known = paper.quick_levels;
    known.insert(known.end(), paper.slow_levels.begin(), paper.slow_levels.end());
    for (const std::size_t level : levels) {
        if (std::ranges::count(known, level) == 0) {
            std::vector<std::string> names(known.size());
            std::ranges::transform(known, names.begin(), [](std::size_t one) { return fmt::to_string(one); });
            throw Error(ErrorCode::invalid_input,
                        fmt::format("the experiment of {} has no security level {}; it has {}", paper.name, level,
                                    listed(names)));
        }
    }
    Experiment experiment{.with_slow_trials = std::ranges::find_first_of(levels, paper.slow_levels) != levels.end()};
    for (const std::size_t level : known) {
        if (std::ranges::count(levels, level) > 0) {
            experiment.level = level;
            source_named(paper.name).fill(experiment);
        }
    }
    return std::move(experiment.trials);
}

} // namespace ciphertally
