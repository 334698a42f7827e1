#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "crypto/schemes/catalogue.hpp"
#include "crypto/schemes/residuosity/residuosity_key.hpp"
#include "tests/peers/pari_forms.hpp"

#include <cstdio>
#include <ctime>

// Our speed beside PARI's and plain GMP's, on one thread in one run. Every result is checked against the peer's.

using namespace ciphertally;

namespace {

constexpr std::size_t batch = 256;

/// Microseconds of this thread's time for each of the `count` operations in `work`: the best of several runs.
double time_each(std::size_t count, const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
    };
    double best = std::numeric_limits<double>::infinity();
    double spent = 0;
    for (int runs = 0; runs < 3 || spent < 200'000; ++runs) {
        const double start = now();
        work();
        const double taken = now() - start;
        best = std::min(best, taken);
        spent += taken;
    }
    return best / static_cast<double>(count);
}

void report(const std::string& work, double ours, const char* peer, double theirs, bool agree) {
    require(agree, ErrorCode::refused, "a result differs from the peer's");
    std::printf("%-50s %9.2f  %-16s %9.2f %7.1fx\n", work.c_str(), ours, peer, theirs, theirs / ours);
}

SecretKeyPointer make_key(const char* choice, std::size_t security, std::size_t message_bits) {
    return make_scheme(parse_choice(choice, security))->generate_key({message_bits}, system_random(), no_progress());
}

std::vector<Integer> random_messages(std::size_t count, std::size_t bits) {
    std::vector<Integer> messages(count);
    std::ranges::generate(messages, [&] { return system_random().bits(bits); });
    return messages;
}

/// The products of the first half of a list with its second half, on packed elements.
class PackedProducts {
public:
    PackedProducts(const Group& group, std::span<const Element> elements)
        : group_(group), operands_(group, elements), results_(group, batch) {
        for (std::size_t i = 0; i < batch; ++i) {
            products_.push_back({results_[i], operands_[i], operands_[batch + i]});
        }
    }

    double time_in_batches_of(std::size_t size) {
        return time_each(batch, [&] {
            for (std::size_t first = 0; first < batch; first += size) {
                group_.multiply_many(std::span(products_).subspan(first, size));
            }
        });
    }

    [[nodiscard]] std::vector<Element> results() const {
        std::vector<Element> results(batch);
        group_.unpack(results_[0], results);
        return results;
    }

private:
    const Group& group_;
    PackedElements operands_;
    PackedElements results_;
    std::vector<Group::Product> products_;
};

void compare_composition() {
    const PublicKeyPointer key = make_key("cl-hsm", 128, 255)->public_key();
    const auto& group = dynamic_cast<const classgroup::ClassGroup&>(*key->groups().front());
    std::vector<Element> forms;
    for (const Ciphertext& ciphertext :
         key->encryptor({2 * batch}, no_progress())->encrypt_fresh(std::vector<Integer>(2 * batch), system_random())) {
        forms.push_back(ciphertext.front());
    }

    const peers::PariForms pari(group.discriminant(), forms);
    const double theirs = time_each(batch, [&] {
        for (std::size_t i = 0; i < batch; ++i) {
            pari.compose(i, batch + i);
        }
    });
    for (const std::size_t size : {std::size_t{1}, batch}) {
        PackedProducts products(group, forms);
        const double ours = products.time_in_batches_of(size);
        std::size_t i = 0;
        const bool agree = std::ranges::all_of(products.results(), [&](const Element& result) {
            ++i;
            return pari.composition_is(i - 1, batch + i - 1, result);
        });
        report("composition, " + std::to_string(bit_length(group.discriminant())) + " bits, " +
                   (size == 1 ? "alone" : "in a batch"),
               ours, "PARI qfbnucomp", theirs, agree);
    }
}

void compare_multiplication(std::size_t bits, std::size_t power) {
    const Units group(power_of_two(bits - 1) | system_random().bits(bits) | 1, power);
    std::vector<Element> residues(2 * batch);
    std::ranges::generate(residues, [&] { return Element{system_random().below(group.modulus())}; });

    std::vector<Element> expected(batch);
    Integer wide;
    const double theirs = time_each(batch, [&] {
        for (std::size_t i = 0; i < batch; ++i) {
            wide = residues[i].a * residues[batch + i].a;
            expected[i].a = wide % group.modulus();
        }
    });
    PackedProducts products(group, residues);
    const double ours = products.time_in_batches_of(batch);
    report(std::string("multiplication modulo ") + (power == 1 ? "n" : "n^2") + ", n of " + std::to_string(bits) +
               " bits",
           ours, "mpz_mul, mpz_mod", theirs, products.results() == expected);
}

/// Fresh encryptions, against g^m·h^r with mpz_powm and h worked out beforehand.
void compare_encryption(const std::string& work, const SecretKey& secret) {
    const ResiduosityKeyPointer key = as_residuosity_key(secret.public_key());
    const ResiduosityKey::Description& scheme = key->description();
    const std::vector<Integer> messages = random_messages(batch, scheme.message_bits);
    const auto encryptor = key->encryptor({1'000'000}, no_progress());
    std::vector<Ciphertext> ciphertexts;
    const double ours = time_each(batch, [&] { ciphertexts = encryptor->encrypt_fresh(messages, system_random()); });

    const Integer square = scheme.n * scheme.n;
    const Integer h = power_mod(scheme.noise_root->a, scheme.n, square);
    std::vector<Ciphertext> plain(16);
    const double theirs = time_each(plain.size(), [&] {
        for (std::size_t i = 0; i < plain.size(); ++i) {
            const Integer g_m = scheme.g ? power_mod(scheme.g->a, messages[i], square) : 1 + messages[i] * scheme.n;
            plain[i] = {{g_m * power_mod(h, system_random().bits(scheme.exponent_bits), square) % square}};
        }
    });
    report(work, ours, "mpz_powm", theirs,
           secret.decrypt_many(ciphertexts) == messages &&
               std::ranges::equal(secret.decrypt_many(plain), std::span(messages).first(plain.size())));
}

/// Against the same decryption by the Chinese remainder theorem, with mpz_powm.
void compare_decryption(std::size_t security) {
    const SecretKeyPointer secret = make_key("paillier", security, 64);
    const std::size_t bits = modulus_bits(security);
    const std::vector<Integer> messages = random_messages(64, bits - 1);
    const auto ciphertexts =
        secret->public_key()->encryptor({64}, no_progress())->encrypt_fresh(messages, system_random());
    std::vector<Integer> decrypted;
    const double ours = time_each(messages.size(), [&] { decrypted = secret->decrypt_many(ciphertexts); });

    const SecretBytes primes = secret->encode();
    Reader reader(primes);
    const Integer p = reader.fixed(bits / 16);
    const Integer q = reader.fixed(bits / 16);
    const Integer over_p = inverse_mod(p, q);
    const Integer over_q = inverse_mod(q, p);
    std::vector<Integer> plain(messages.size());
    const double theirs = time_each(plain.size(), [&] {
        for (std::size_t i = 0; i < plain.size(); ++i) {
            const Integer& c = ciphertexts[i].front().a;
            const Integer m_p = mod(-(power_mod(c, p - 1, p * p) / p) * over_q, p);
            const Integer m_q = mod(-(power_mod(c, q - 1, q * q) / q) * over_p, q);
            plain[i] = m_p + p * mod((m_q - m_p) * over_p, q);
        }
    });
    report("Paillier-" + std::to_string(bits) + " decryption", ours, "mpz_powm", theirs,
           decrypted == messages && plain == messages);
}

} // namespace

int main() {
    try {
        limit_threads(1);
        std::printf("Microseconds an operation on one thread, at the vector level %s.\n\n%-50s %9s  %-16s %9s %8s\n",
                    std::string(name_of(vector_level())).c_str(), "work", "ours", "peer", "theirs", "ratio");
        compare_composition();
        for (const std::size_t bits : {3072, 6144, 15360}) {
            compare_multiplication(bits, 1);
        }
        compare_multiplication(3072, 2);
        compare_encryption("Paillier-3072 encryption", *make_key("paillier", 128, 64));
        compare_decryption(112);
        compare_decryption(128);
        compare_encryption("scheme 3 at 2048 bits, with the noise table", *make_key("paillier-3,noise=table", 112, 32));
        compare_encryption("the same, with the paper's 320-bit exponents",
                           *make_key("paillier-3,noise=table,sizes=paper", 112, 32));
    } catch (const Error& error) {
        std::fprintf(stderr, "peer_benchmark: %s\n", error.what());
        return 1;
    }
}
