#include "crypto/arithmetic/packed.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/wire.hpp"
#include "crypto/classgroup/class_group.hpp"
#include "crypto/classgroup/euclid.hpp"
#include "crypto/classgroup/lanes/dispatch.hpp"
#include "tests/crypto/classgroup/known_answers.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/seeded_random.hpp"
#include "tests/support/vector_levels.hpp"

#include <cfenv>
#include <map>

using namespace ciphertally;
using namespace ciphertally::classgroup;
using namespace ciphertally::testing;

namespace {

struct Pairs {
    std::vector<Element> left;
    std::vector<Element> right;

    void add(const Element& x, const Element& y) {
        left.push_back(x);
        right.push_back(y);
    }
};

/// Runs the pairs, in place and in batches of every size, at a level and in the scalar code.
void check_level(VectorLevel tested, const Integer& discriminant, const Pairs& pairs) {
    const std::size_t count = pairs.left.size();
    std::vector<Group::Word> expected;
    for (const VectorLevel level : {VectorLevel::portable, tested}) {
        CAPTURE(name_of(level), bit_length(discriminant));
        const ClassGroup group(discriminant, {}, level);
        std::vector<Group::Word> words;
        for (const int operation : {0, 1, 2}) {
            PackedElements left(group, pairs.left);
            const PackedElements right(group, pairs.right);
            std::vector<Group::Product> batch;
            for (std::size_t i = 0, size = 33; i < count; ++i) {
                batch.push_back({left[i], left[i], right[i], operation == 1});
                if (batch.size() == size || i + 1 == count) {
                    operation == 2 ? group.square_many(batch) : group.multiply_many(batch);
                    batch.clear();
                    size = size * 7 % 41;
                }
            }
            words.insert(words.end(), left[0], left[0] + count * group.packed_words());
        }
        if (level == VectorLevel::portable) {
            expected = words;
        }
        REQUIRE((words == expected));
    }
}

/// Forms of a new discriminant of this size, of which the first has a and b as given.
std::pair<Integer, Element> group_around(const Integer& a, const Integer& b, std::size_t bits, Random& random) {
    Integer c = (power_of_two(bits - 1) + random.bits(bits - 2)) / (4 * a) + 1;
    while (gcd(gcd(a, b), c) != 1 || b * b >= 4 * a * c) {
        ++c;
    }
    const Integer discriminant = b * b - 4 * a * c;
    return {discriminant, reduced(a, b, discriminant)};
}

Pairs random_walk(const Integer& discriminant, const Element& start, std::size_t count) {
    const ClassGroup group(discriminant);
    Pairs pairs;
    pairs.add(group.multiply(start, start), start);
    while (pairs.left.size() < count) {
        const Element product = group.multiply(pairs.left.back(), pairs.right.back());
        pairs.add(group.multiply(product, pairs.left.back()), product);
    }
    return pairs;
}

/// The fields of compression.hpp for any a, b, t and sign of s, and for a g that need not be their greatest factor.
/// Empty if they do not fit.
Bytes encoding_of(std::size_t bits, const Element& x, const Integer& t, bool s_is_negative, const Integer& g) {
    const std::size_t t_bits = ((bits + 1) / 2 + 1) / 2;
    const std::size_t length = bit_length(g);
    Integer fields = x.a / g;
    bool fits = length <= t_bits;
    const auto push = [&](const Integer& value, std::size_t width) {
        fits = fits && bit_length(value) <= width;
        fields = fits ? Integer((fields << width) + value) : Integer(0);
    };
    push(t / g, t_bits + 1 - length);
    push(abs(x.b) / (x.a / g), length);
    push(g, length);
    push(x.b < 0 ? 1 : 0, 1);
    push(s_is_negative ? 1 : 0, 1);
    push(length, bit_length(t_bits));
    const std::size_t size = Compression(bits).size();
    return fits && bit_length(fields) <= 8 * size ? Writer().fixed(fields, size).bytes() : Bytes();
}

/// A form's encoding among its near misses: other short multiples of b, other factors, and forms that are not reduced.
void add_near_misses(const Integer& discriminant, const Element& x, std::vector<Bytes>& encodings) {
    const Integer c = form_of(x, discriminant).c;
    for (const Element& form : {x, Element{c, -x.b}, Element{x.a, x.b - sgn(x.b) * 2 * x.a}, Element{x.a, x.b + x.a}}) {
        Euclid euclid;
        (void)euclid.first_remainder_within(form.a, mod(abs(form.b), form.a), sqrt(form.a - 1));
        for (const auto& [i, j] : {std::pair{1, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 1}, {1, 2}, {2, 1}}) {
            const Integer t = i * euclid.u[0] + j * euclid.u[1];
            for (const Integer& g : {Integer(gcd(form.a, t)), Integer(1)}) {
                encodings.push_back(encoding_of(bit_length(discriminant), form, t, false, g));
                encodings.push_back(encoding_of(bit_length(discriminant), form, t, true, g));
            }
        }
    }
}

void check_random_forms(VectorLevel level) {
    SeededRandom random;
    std::vector<std::size_t> sizes = {1348, 2086, 2339, 3205, 6484, 12001, 40000};
    for (std::size_t bits = 8; bits < 420; bits += 1 + random.index(3)) {
        sizes.push_back(bits);
    }
    for (const std::size_t bits : sizes) {
        const Integer a = random.bits(bits / 2 - 1) + 1;
        const auto [discriminant, form] = group_around(a, random.below(a), bits, random);
        check_level(level, discriminant, random_walk(discriminant, form, bits > 10000 ? 40 : 300));
    }
}

void check_awkward_forms(VectorLevel level) {
    SeededRandom random;
    std::map<std::string, Pairs> known;
    for (const auto& row : known_answers("forms.jsonl")) {
        known[row["disc"]].add(form_in(row["x"]), form_in(row["y"]));
        known[row["disc"]].add(form_in(row["x_e"]), form_in(row["xy"]));
    }
    for (const auto& [discriminant, pairs] : known) {
        check_level(level, Integer(discriminant), pairs);
    }

    // Around the limits of the lanes: short leading coefficients, common factors, huge quotients, extreme limbs, and
    // results at the edge of being reduced.
    for (std::size_t k = 1; k < 34; ++k) {
        const std::size_t bits = k % 8 == 0 ? 7300 + k : 800 + k;
        const std::size_t half = bits / 2 - 1;
        const Integer factor = power_of_two(k) + random.bits(k);
        const Integer part = random.bits(half - k - 1) + 2;
        const Integer a = power_of_two(half - 1) + random.bits(half - 1);
        const Integer extreme = (power_of_two(half / 24 * 24) - 1) / (power_of_two(24) - 1) * (power_of_two(23) - 1);
        const std::vector<Element> shapes = {{part, random.below(part)},
                                             {factor * part, factor * random.below(part)},
                                             {factor * part, random.below(part * factor)},
                                             {a, random.bits(half - k)},
                                             {a, a / 3 + random.bits(half - k)},
                                             {a, a - random.bits(half - 3 * k)},
                                             {extreme, extreme - random.bits(half - 30 - k)}};
        for (const Element& shape : shapes) {
            const auto [discriminant, form] = group_around(shape.a, shape.b, bits, random);
            const ClassGroup group(discriminant);
            Pairs pairs = random_walk(discriminant, form, 6);
            const Element other = pairs.left.back();
            pairs.add(form, other);
            pairs.add(other, form);
            pairs.add(form, form);
            pairs.add(other, group.identity());
            pairs.add(group.multiply(form, group.invert(other)), other);
            if (shape.a % factor == 0 && shape.a == form.a) {
                // A long form that shares exactly this factor with the first.
                const Element small = reduced(factor, shape.b, discriminant);
                if (gcd(gcd(small.a, small.b), form_of(small, discriminant).c) == 1) {
                    for (std::size_t i = 0; i < 6; ++i) {
                        pairs.add(form, group.multiply(small, pairs.left[i]));
                    }
                }
            }
            check_level(level, discriminant, pairs);
        }
    }
}

void check_share_of_products(VectorLevel level) {
    SeededRandom random;
    const auto [discriminant, form] = group_around(2 * 3 * 5 * 7 * random.bits(600), 1, 1348, random);
    const Pairs pairs = random_walk(discriminant, form, 2048);
    std::size_t sharing = 0;
    for (std::size_t i = 0; i < pairs.left.size(); ++i) {
        sharing += gcd(pairs.left[i].a, pairs.right[i].a) != 1 ? 1 : 0;
    }
    REQUIRE(sharing > 500);

    const ClassGroup group(discriminant);
    const PackedElements left(group, pairs.left);
    const PackedElements right(group, pairs.right);
    PackedElements results(group, pairs.left.size());
    std::vector<Group::Product> batch;
    batch.reserve(pairs.left.size());
    for (std::size_t i = 0; i < pairs.left.size(); ++i) {
        batch.push_back({results[i], left[i], right[i]});
    }
    const lanes::Dispatcher dispatcher(discriminant, {group.packed_words() / 2}, level);
    for (const auto operation : {lanes::Operation::multiply, lanes::Operation::square}) {
        const std::size_t unfinished = dispatcher.run(operation, batch).size();
        CHECK(unfinished < 10);
    }
}

void check_decoding(VectorLevel level) {
    SeededRandom random;
    std::vector<std::size_t> sizes = {100, 1348, 2339, 7000};
    for (std::size_t bits = 380; bits < 480; bits += 1 + random.index(4)) {
        sizes.push_back(bits);
    }
    for (const std::size_t bits : sizes) {
        const auto [discriminant, form] =
            group_around(2 * 3 * 5 * random.bits(bits / 2 - 7) + 30, 1 + bits % 2, bits, random);
        const ClassGroup scalar(discriminant, {}, VectorLevel::portable);
        std::vector<Bytes> encodings;
        for (const Element& x : random_walk(discriminant, form, 24).left) {
            add_near_misses(discriminant, x, encodings);
            Bytes& damaged = encodings.emplace_back(scalar.encode(x));
            damaged[random.index(damaged.size())] ^= 1U << random.index(8);
            const SecretBytes noise = random.bytes(damaged.size());
            encodings.emplace_back(noise.begin(), noise.end()).back() = scalar.encode(x).back();
        }
        const std::vector<ByteView> views(encodings.begin(), encodings.end());
        const std::vector<std::optional<Element>> expected = scalar.decode_many(views);
        REQUIRE(std::ranges::count_if(expected, [](const auto& x) { return x.has_value(); }) >= 24);
        CAPTURE(name_of(level), bits);
        REQUIRE((ClassGroup(discriminant, {}, level).decode_many(views) == expected));
    }
}

void check_share_of_decoding(VectorLevel level) {
    SeededRandom random;
    const std::size_t bits = GENERATE(400, 1348, 2110, 2339, 6484);
    const auto [discriminant, form] = group_around(2 * 3 * 5 * 7 * random.bits(bits / 2 - 10), 1, bits, random);
    const ClassGroup group(discriminant);
    const std::vector<Element> forms = random_walk(discriminant, form, 300).left;
    std::vector<FormFields> fields(forms.size());
    for (std::size_t i = 0; i < forms.size(); ++i) {
        Compression(bit_length(discriminant)).read(group.encode(forms[i]), fields[i]);
    }
    const auto found = lanes::Dispatcher(discriminant, {group.packed_words() / 2}, level).expand(fields);
    const auto left = static_cast<std::size_t>(std::ranges::count(found, std::optional<Element>()));
    CAPTURE(name_of(level), bits, left);
    CHECK(left < 5);
}

void check_environments(VectorLevel level) {
    SeededRandom random;
    const auto [discriminant, form] = group_around(random.bits(600), 1, 1348, random);
    const Pairs pairs = random_walk(discriminant, form, 100);
    const auto products = [&, delta = discriminant](VectorLevel used) {
        return ClassGroup(delta, {}, used).multiply_pairs(pairs.left, pairs.right);
    };
    const std::vector<Element> expected = products(VectorLevel::portable);
    constexpr int traps = FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW | FE_UNDERFLOW;
    const std::array roundings = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

    std::array<bool, roundings.size()> right{};
    parallel_for(roundings.size(), [&](std::size_t i) {
        std::fenv_t before;
        std::fegetenv(&before);
        std::fesetround(roundings[i]);
        std::feclearexcept(FE_ALL_EXCEPT);
        feenableexcept(traps);
        const volatile double one = 1;
        const volatile double tenth = one / 10;
        const volatile double minus_tenth = -one / 10;
        right[i] = products(level) == expected && std::fetestexcept(traps) == 0 && one / 10 == tenth &&
                   -one / 10 == minus_tenth;
        std::fesetenv(&before);
    });
    CAPTURE(name_of(level));
    CHECK(right == std::array{true, true, true, true});
}

} // namespace

LANE_TEST_CASES("The lanes agree with the scalar code on random forms of any size", check_random_forms)
LANE_TEST_CASES("The lanes agree with the scalar code on awkward forms", check_awkward_forms)
LANE_TEST_CASES("The lanes finish nearly all random products themselves", check_share_of_products)
LANE_TEST_CASES("The lanes decode what the scalar code does and nothing else", check_decoding)
LANE_TEST_CASES("The lanes decode nearly all random forms themselves", check_share_of_decoding)
LANE_TEST_CASES("The lanes work in any floating-point environment and leave it as it was", check_environments)
