#include "app/compare/estimate.hpp"
#include "app/compare/estimates/calibration.hpp"
#include "app/compare/listing.hpp"
#include "app/election/mock/mock.hpp"
#include "app/election/trustees/key_holder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <cmath>

namespace ciphertally {
namespace {

Plan plan_for(const std::string& scheme, std::uint64_t voters, std::size_t security = default_security) {
    const Definition definition = made_up_votes(1, 5, 1).definition;
    return {definition, electorate_of(definition, voters), parse_choice(scheme, security)};
}

TEST_CASE("The estimated record is as long as a real one") {
    const testing::ScratchFolder folder;
    const Plan plan = plan_for("cl-hsm", 60, 112);
    (void)run_mock(folder / "mock.db", made_up_votes(60, 5, 1), {plan.choice()}, no_progress());
    double real = 0;
    BoardLines(folder / "mock.db", no_progress()).read({}, [&](const BoardLine& line) {
        real += static_cast<double>(line.text.size() + 1);
        return true;
    });
    CHECK(std::abs(static_cast<double>(estimate(plan, no_progress()).record_bytes) / real - 1) < 0.02);
}

TEST_CASE("An outline has the groups of the real key") {
    const std::string scheme = GENERATE("cl-hsm", "cl-basic,primes=3,crt=3", "paillier", "camenisch-shoup", "ou",
                                        "elgamal-linear,group=ristretto255");
    CAPTURE(scheme);
    const Plan plan = plan_for(scheme, 1000, 112);
    const PublicKeyPointer key =
        plan.scheme().generate_key({plan.layout().message_bits()}, system_random(), no_progress())->public_key();
    const KeyOutline outline = outline_of(plan.scheme(), plan.layout().message_bits());
    CHECK(outline.elements == key->groups().size());
    const GroupPointer stand_in = compare::costs_of(outline.group).stand_in;
    const auto size = static_cast<double>(key->groups().back()->encoded_size());
    CHECK(std::abs(static_cast<double>(stand_in->encoded_size()) / size - 1) < 0.08);
}

TEST_CASE("Every scheme of the catalogue outlines a key of the sizes that it states") {
    constexpr std::size_t message_bits = 20;
    for (const CatalogueEntry& entry : catalogue()) {
        CAPTURE(entry.name);
        const SchemePointer scheme = make_scheme(parse_choice(entry.name, security_levels.back()));
        REQUIRE(dynamic_cast<const OutlinedScheme*>(scheme.get()) != nullptr);
        const KeyOutline outline = outline_of(*scheme, message_bits);
        const Sizes sizes = scheme->sizes(message_bits);
        CHECK(outline.exponent_bits == bit_length(sizes.randomness.front().bound - 1));
        CHECK(outline.tabled.empty() == (outline.untabled_bits > 0));
        const double share = outline.group.kind == GroupShape::Kind::forms                ? 0.75
                             : outline.group.kind == GroupShape::Kind::residues_of_square ? 2
                                                                                          : 1;
        const double bytes = share * static_cast<double>(outline.elements * outline.group.bits) / 8;
        CHECK(std::abs(bytes / static_cast<double>(sizes.ciphertext_bytes) - 1) < 0.01);
    }
}

TEST_CASE("A scheme that does not outline its keys is never taken for another kind") {
    struct Foreign final : Scheme {
        SchemePointer inner = make_scheme(parse_choice(default_scheme));

        Standing standing() const override { return inner->standing(); }
        std::size_t widest_message_bits() const override { return inner->widest_message_bits(); }
        Sizes sizes(std::size_t message_bits) const override { return inner->sizes(message_bits); }
        SecretKeyPointer generate_key(const KeyRequest& request, Random& random, Progress& progress) const override {
            return inner->generate_key(request, random, progress);
        }
        PublicKeyPointer load_public_key(const KeyRequest& request, ByteView bytes) const override {
            return inner->load_public_key(request, bytes);
        }
        SecretKeyPointer load_secret_key(const PublicKeyPointer& key, ByteView bytes) const override {
            return inner->load_secret_key(key, bytes);
        }
    };
    CHECK_ERROR(outline_of(Foreign(), 20), "does not describe its keys");
}

TEST_CASE("A ranking has every scheme, in order or with the reason why not") {
    const Plan plan = plan_for("cl-hsm", 5000);
    std::vector<Choice> choices = default_choices(default_security);
    choices.push_back(parse_choice("paillier-3,noise=table"));
    const Ranking ranking = rank_schemes(plan.definition(), plan.by_style(), choices, no_progress());
    REQUIRE(ranking.unfit.size() == 3);
    CHECK(ranking.unfit[0].scheme == "ou-multiprime");
    CHECK_THAT(ranking.unfit[2].reason, testing::says("comparison only"));
    CHECK(ranking.estimates.size() == choices.size() - 3);
    CHECK(std::ranges::is_sorted(ranking.estimates, {}, &Estimate::election_seconds));
    for (const Estimate& one : ranking.estimates) {
        CAPTURE(one.choice.text());
        for (const double seconds : {one.key_seconds, one.vote_seconds, one.encrypt_seconds, one.collect_seconds,
                                     one.decrypt_seconds, one.audit_seconds}) {
            CHECK((std::isfinite(seconds) && seconds > 0));
        }
        CHECK(one.record_bytes > 5000 * one.ballot_bytes);
    }
    CHECK_ERROR(rank_schemes(plan.definition(), {{0, 0}}, choices, no_progress()), "at least one voter");
}

TEST_CASE("More voters cost more, within one calibration") {
    const Estimate small = estimate(plan_for("paillier", 1000), no_progress());
    const Estimate large = estimate(plan_for("paillier", 50'000'000), no_progress());
    CHECK(large.audit_seconds > 1000 * small.audit_seconds);
    CHECK(large.vote_seconds == small.vote_seconds);
}

TEST_CASE("The listing says where each scheme exists") {
    const std::vector<Listing> listings = list_schemes();
    CHECK(listings.size() == catalogue().size());
    for (const Listing& listing : listings) {
        CAPTURE(listing.entry->name);
        CHECK(listing.levels.size() == (listing.entry->name.ends_with("multiprime") ? 2 : 4));
        CHECK(listing.standing.fit_for_elections);
    }
}

} // namespace
} // namespace ciphertally
