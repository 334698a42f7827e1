#include "crypto/arithmetic/exponentiation.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/easy_subgroup.hpp"
#include "crypto/classgroup/euclid.hpp"
#include "crypto/classgroup/orders.hpp"
#include "tests/crypto/classgroup/known_answers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"

#include <numeric>
#include <set>

using namespace ciphertally;
using namespace ciphertally::classgroup;
using namespace ciphertally::testing;

namespace {

/// A class group straight from the definitions, sharing no code with the real one.
class TinyGroup {
public:
    explicit TinyGroup(long discriminant) : delta_(discriminant) {
        for (long a = 1; 3 * a * a <= -delta_; ++a) {
            for (long b = 1 - a; b <= a; ++b) {
                const long c = c_of(a, b);
                if (b * b - 4 * a * c == delta_ && (a < c || (a == c && b >= 0)) && std::gcd(std::gcd(a, b), c) == 1) {
                    forms.push_back({a, b});
                }
            }
        }
    }

    /// Dirichlet's composition, by search: move y until its a is prime to x's, and look for a common b.
    [[nodiscard]] Element multiply(const Element& x, const Element& y) const {
        const long a1 = x.a.get_si();
        const auto [a2, b2] = prime_to(a1, y.a.get_si(), y.b.get_si());
        long b = b2;
        while ((b - x.b.get_si()) % (2 * a1) != 0) {
            b += 2 * a2;
        }
        return reduce(a1 * a2, b);
    }

    std::vector<Element> forms;

private:
    [[nodiscard]] long c_of(long a, long b) const { return (b * b - delta_) / (4 * a); }

    [[nodiscard]] std::pair<long, long> prime_to(long n, long a, long b) const {
        const long c = c_of(a, b);
        for (long k = 0;; ++k) {
            if (const long value = a + b * k + c * k * k; std::gcd(value, n) == 1) {
                return {value, b + 2 * c * k};
            }
            if (const long value = c + b * k + a * k * k; std::gcd(value, n) == 1) {
                return {value, -b - 2 * a * k};
            }
        }
    }

    [[nodiscard]] Element reduce(long a, long b) const {
        b = (b % (2 * a) + 2 * a) % (2 * a);
        b -= b > a ? 2 * a : 0;
        const long c = c_of(a, b);
        return a < c || (a == c && b >= 0) ? Element{a, b} : reduce(c, -b);
    }

    long delta_;
};

Integer next_prime(const Integer& start, unsigned residue_mod_4) {
    Integer prime = start;
    do {
        mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
    } while (prime % 4 != residue_mod_4);
    return prime;
}

} // namespace

TEST_CASE("Lehmer's method stops exactly where plain Euclid does") {
    SeededRandom random;
    Euclid euclid;
    for (int trial = 0; trial < 3000; ++trial) {
        // Built backwards from quotients, some of them huge, and a common factor.
        Integer a = random.bits(random.index(trial % 3 == 0 ? 200 : 3)) + 1;
        Integer b = 0;
        for (std::size_t steps = 1 + random.index(300); steps > 0; --steps) {
            b += a * (1 + random.bits(random.index(40) == 0 ? random.index(140) : random.index(3)));
            a.swap(b);
        }
        const Integer bound = random.bits(random.index(bit_length(a)));
        Integer before = a;
        Integer remainder = b;
        Integer t_before = 0;
        Integer t = 1;
        while (remainder > bound) {
            const Integer quotient = before / remainder;
            before = std::exchange(remainder, Integer(before - quotient * remainder));
            t_before = std::exchange(t, Integer(t_before - quotient * t));
        }
        const auto [found, cofactor] = euclid.first_remainder_within(a, b, bound);
        REQUIRE(found == remainder);
        REQUIRE((cofactor == t || (remainder == 0 && cofactor == -t)));
    }
}

TEST_CASE("Composition agrees with a brute-force class group") {
    for (long delta = -3; delta > -1200; delta -= delta % 4 == 0 ? 3 : 1) {
        CAPTURE(delta);
        const TinyGroup tiny(delta);
        const ClassGroup group(delta);
        REQUIRE(group.identity() == tiny.forms.front());
        for (const Element& x : tiny.forms) {
            REQUIRE(tiny.multiply(x, group.invert(x)) == group.identity());
            REQUIRE(std::ranges::count(tiny.forms, group.invert(x)) == 1);
            REQUIRE(std::ranges::all_of(tiny.forms,
                                        [&](const Element& y) { return group.multiply(x, y) == tiny.multiply(x, y); }));
        }
    }
    CHECK_ERROR(ClassGroup(5), "negative");
    CHECK_ERROR(ClassGroup(-6), "modulo 4");
}

TEST_CASE("Composition, squares and powers agree with PARI/GP") {
    const auto rows = known_answers("forms.jsonl");
    REQUIRE(rows.size() == 111);
    for (const auto& row : rows) {
        CAPTURE(row["case"], row["disc"]);
        const ClassGroup group(integer_in(row["disc"]));
        const Element x = form_in(row["x"]);
        CHECK(group.multiply(x, form_in(row["y"])) == form_in(row["xy"]));
        CHECK(group.multiply(x, x) == form_in(row["xx"]));
        CHECK(power(group, x, integer_in(row["e"])) == form_in(row["x_e"]));
        for (const char* name : {"x", "y", "xy", "xx", "x_e"}) {
            CHECK(group.decode(group.encode(form_in(row[name]))) == form_in(row[name]));
        }
    }
}

TEST_CASE("Of all byte strings, exactly one for each member is decoded") {
    // 5²·(-5·7) has forms that are not primitive and forms that are not squares.
    const long delta = GENERATE(-875, -255, -256, -420, -1003);
    const TinyGroup tiny(delta);
    std::vector<Element> members = tiny.forms;
    Membership membership;
    if (delta == -875) {
        membership = {0, 5, {5}};
        std::erase_if(members, [&](const Element& x) {
            return std::ranges::none_of(tiny.forms, [&](const Element& y) { return tiny.multiply(y, y) == x; });
        });
    }
    const ClassGroup group(delta, membership);
    REQUIRE(group.encoded_size() == 2);
    std::size_t accepted = 0;
    std::set<std::string> reasons;
    for (unsigned value = 0; value < 1U << 16U; ++value) {
        const Bytes bytes = {static_cast<std::uint8_t>(value >> 8U), static_cast<std::uint8_t>(value)};
        reasons.insert(error_of([&] {
            const Element x = group.decode(bytes);
            REQUIRE(std::ranges::count(members, x) == 1);
            REQUIRE(group.encode(x) == bytes);
            ++accepted;
        }));
    }
    CHECK(accepted == members.size());
    if (delta == -875) {
        CHECK(reasons == std::set<std::string>{
                             "no error", "a form's fields are out of range", "a form is not of the key's discriminant",
                             "a form's common factor is misstated", "a form is not reduced",
                             "a form is not in its one encoding", "a form is not primitive", "a form is not a square"});
    }
}

TEST_CASE("Damaged encodings of long forms are refused") {
    const auto row = known_answers("forms.jsonl").back();
    const ClassGroup group(integer_in(row["disc"]));
    const Element x = form_in(row["x_e"]);
    const Bytes good = group.encode(x);
    CHECK(8 * good.size() < bit_length(group.discriminant()) * 3 / 4 + 24);
    for (std::size_t bit = 0; bit < 8 * good.size(); ++bit) {
        Bytes bytes = good;
        bytes[bit / 8] ^= 1U << (bit % 8);
        const auto decoded = group.decode_many(std::vector<ByteView>{bytes}).front();
        REQUIRE((!decoded || *decoded == group.invert(x)));
    }
    CHECK_ERROR(group.decode(ByteView(good).subspan(1)), "wrong length");
    CHECK_ERROR(group.decode({}), "wrong length");
    CHECK_ERROR(group.decode(Bytes(good.size(), 0)), "out of range");
    CHECK_ERROR(group.decode(Bytes(good.size(), 255)), "out of range");
    CHECK_ERROR(group.encode({0, 0}), "reduced");
}

TEST_CASE("The maps between orders and the easy subgroup, on every class of tiny groups") {
    struct Setting {
        long fundamental, radix;
        std::size_t digits;
    };
    const auto [fundamental, radix, digits] = GENERATE(
        Setting{-35, 5, 1}, Setting{-35, 5, 3}, Setting{-515, 5, 1}, Setting{-7, 7, 2}, Setting{-455, 65, 1},
        Setting{-915, 15, 1}, Setting{-120, 2, 1}, Setting{-120, 2, 4}, Setting{-1144, 2, 3}, Setting{-1144, 2, 5});
    CAPTURE(fundamental, radix, digits);
    const Integer order = integer_power(radix, digits);
    const Integer conductor = EasySubgroup::conductor_for(order);
    const auto group = std::make_shared<const ClassGroup>(conductor * conductor * fundamental);
    const EasySubgroup easy(group, radix, digits);

    const Element f = reduced(order * order, conductor, group->discriminant());
    std::vector<Element> powers = {group->identity()};
    for (Integer m = 0; m < order; ++m) {
        REQUIRE(easy.power(m + 3 * order) == powers.back());
        REQUIRE(easy.logarithm(powers.back()) == m);
        powers.push_back(group->multiply(powers.back(), f));
    }

    const ClassGroup maximal(fundamental);
    const auto down = [&, delta = fundamental](const Element& x) { return to_maximal_order(x, delta, conductor); };
    const std::vector<Element> forms = TinyGroup(group->discriminant().get_si()).forms;
    for (const Element& x : forms) {
        REQUIRE(down(group->multiply(x, forms.back())) == maximal.multiply(down(x), down(forms.back())));
        if (std::ranges::count(powers, x) == 0) {
            CHECK_ERROR(easy.logarithm(x), "does not decrypt");
        }
    }

    const std::vector<Element> classes = TinyGroup(fundamental).forms;
    const std::vector<Element> lifts = easy.lift_many(classes);
    for (std::size_t i = 0; i < classes.size(); ++i) {
        REQUIRE(down(to_suborder(classes[i], fundamental, conductor)) == classes[i]);
        for (std::size_t j = 0; j < classes.size(); ++j) {
            const std::vector product = {maximal.multiply(classes[i], classes[j])};
            REQUIRE(easy.lift_many(product).front() == group->multiply(lifts[i], lifts[j]));
        }
    }
}

TEST_CASE("The easy subgroup takes moduli far beyond the fundamental discriminant") {
    SeededRandom random;
    const Integer q = next_prime(random.bits(90), 1);
    const Integer fundamental = -q * next_prime(random.bits(100), 3);
    for (const std::size_t digits : {1, 2, 7}) {
        const Integer order = integer_power(q, digits);
        const auto group = std::make_shared<const ClassGroup>(order * order * fundamental);
        const EasySubgroup easy(group, q, digits);
        const Element f = reduced(order * order, order, group->discriminant());
        for (const Integer& m : {random.below(order), Integer(order - 1), Integer(order / q), Integer(0)}) {
            CHECK(easy.power(m) == power(*group, f, m));
            CHECK(easy.logarithm(easy.power(m)) == m);
        }
    }
}
