#include "app/election/board/entries/lines.hpp"
#include "app/model/limits.hpp"
#include "tests/elections/forgeries.hpp"

namespace ciphertally::testing {
namespace {

/// These records end where their fault is sure to show, since the second verifier is slow.
Deviation changed(Deviation deviation, const char* last_type) {
    deviation.with_changes = true;
    deviation.last_type = last_type;
    return deviation;
}

Deviation in_format_1(Deviation deviation, const char* last_type) {
    deviation.version = FormatVersion::one;
    deviation.last_type = last_type;
    return deviation;
}

Deviation announced(const std::function<void(ElectionEntry&)>& change) {
    return changed(at<ElectionEntry>("election", [change](Forger&, auto& entry) { change(entry); }), "voters");
}

Deviation revised(const std::function<void(Definition&)>& change) {
    return changed(at<RevisionEntry>("revision", [change](Forger&, auto& entry) { change(entry.definition); }), "open");
}

/// Something more, ahead of an entry of this type. The record ends with that entry.
Deviation ahead_of(const char* type, const std::function<void(Forger&)>& act) {
    return changed({.type = type,
                    .edit =
                        [act](Forger& f, Entry& entry) {
                            act(f);
                            if (auto* open = std::get_if<OpenEntry>(&entry);
                                open != nullptr && f.state.phase == Phase::ready) {
                                *open = f.state.opening(present_moment());
                            }
                        }},
                   type);
}

void revise_nothing(Forger& f) {
    f.append(RevisionEntry{f.state.plan->definition()}, FormatVersion::two);
}

void add_the_spare(Forger& f) {
    f.append(AmendmentEntry{f.listing_of(6)}, FormatVersion::two);
}

void cast_as(Forger& f, std::size_t voter) {
    f.append(BallotEntry{f.honest_ballot(f.header_of(voter), f.key_of(voter))});
}

/// Gives a voter's place to another credential.
AmendmentEntry replacement(const Forger& f, std::size_t voter, std::size_t by) {
    AmendmentEntry entry{f.listing_of(voter), f.listing_of(voter).credential};
    entry.voter.credential = f.listing_of(by).credential;
    return entry;
}

Deviation replacing(const std::function<void(AmendmentEntry&)>& change) {
    return ahead_of("open", [change](Forger& f) {
        AmendmentEntry entry = replacement(f, 3, 6);
        change(entry);
        f.append(entry);
    });
}

Deviation adding(const std::function<void(Forger&, ListedVoter&)>& change) {
    return ahead_of("open", [change](Forger& f) {
        AmendmentEntry entry{f.listing_of(6)};
        change(f, entry.voter);
        f.append(entry);
    });
}

Deviation replacing_text(const char* type, const std::string& text, const std::string& by) {
    return changed(respelled(type, [=](std::string& line) { line.replace(line.find(text), text.size(), by); }), type);
}

std::vector<Forgery> of_the_announcement() {
    const auto with_motion = [](const Motion& motion, std::uint32_t max = 1) {
        return announced([=](ElectionEntry& e) {
            e.definition.contests[1].motion = motion;
            e.definition.contests[1].max = max;
        });
    };
    const auto with_reserve = [](Reserve reserve) { return announced([=](ElectionEntry& e) { e.reserve = reserve; }); };
    return {
        {"a reserve past the limit", Check::election, with_reserve({limits::new_codes + 1, 1})},
        {"a reserve of weight alone", Check::election, with_reserve({0, 1})},
        {"a reserve that takes the weight past its limit", Check::election,
         with_reserve({1, limits::total_weight - 14})},
        {"a reserve that wraps the weight round", Check::election, with_reserve({1, UINT64_MAX - 14})},
        {"a quorum above all", Check::election,
         announced([](auto& e) { e.definition.quorum = TurnoutQuorum{{4, 3}}; })},
        {"a majority of nothing", Check::election, with_motion({0, 1, {0, 1}})},
        {"a majority with too fine a denominator", Check::election, with_motion({0, 1, {1, limits::denominator + 1}})},
        {"a majority of more than all", Check::election, with_motion({0, 1, {1, 1}, false})},
        {"a motion against itself", Check::election, with_motion({1, 1})},
        {"a motion for an option that is not there", Check::election, with_motion({2, 1})},
        {"a motion with a tick for each side", Check::election, with_motion({0, 1}, 2)},
        {"a description too few", Check::election,
         announced([](auto& e) { e.definition.contests[0].descriptions = {"a", "b"}; })},
        {"a contact past the limit", Check::election,
         announced([](auto& e) { e.definition.contact.resize(limits::description_bytes + 1, 'a'); })},
    };
}

std::vector<Forgery> of_a_revision() {
    const auto of_the_chair = [](const std::function<void(Contest&)>& change) {
        return revised([change](Definition& d) { change(d.contests[0]); });
    };
    return {
        {"a revision of re-voting", Check::election, revised([](auto& d) { d.revote = false; })},
        {"a revision with another contest", Check::election, revised([](auto& d) {
             d.contests.push_back({"More", {"a"}});
             d.styles[1].contests = {1, 2};
         })},
        {"a revision with another option", Check::election,
         of_the_chair([](auto& c) { c.options.emplace_back("Dan"); })},
        {"a revision of min", Check::election, of_the_chair([](auto& c) { c.min = 0; })},
        {"a revision of max", Check::election, of_the_chair([](auto& c) { c.max = 2; })},
        {"a revision of mark", Check::election, of_the_chair([](auto& c) { c.mark = 2; })},
        {"a revision of blank votes", Check::election, of_the_chair([](auto& c) { c.blank = true; })},
        {"a revision of the method", Check::election, revised([](auto& d) {
             d.contests[1].motion.reset();
             d.contests[1].method = Method::schulze;
         })},
        {"a revision of a style's contests", Check::election, revised([](auto& d) { d.styles[1].contests = {0, 1}; })},
        {"a revision with another style", Check::election, revised([](auto& d) { d.styles.push_back({"more", {1}}); })},
        {"a revision to two options of one name", Check::election, of_the_chair([](auto& c) { c.options[1] = "Ada"; })},
        {"a revision to an impossible majority", Check::election,
         revised([](auto& d) { d.contests[1].motion->share = {3, 2}; })},
        {"a revision too many", Check::election,
         ahead_of("open",
                  [](Forger& f) {
                      while (f.state.revisions.size() <= limits::revisions) {
                          revise_nothing(f);
                      }
                  })},
        {"a revision that names the reserve", Check::entries,
         replacing_text("revision", R"("weight"}})", R"("weight"},"reserve":{"codes":9,"weight":9}})")},
        {"a revision before the key", Check::order, ahead_of("key", revise_nothing)},
        {"a revision inside a ceremony", Check::order, trustees(ahead_of("acceptance", revise_nothing), "acceptance")},
        {"a revision while voting is open", Check::order, ahead_of("ballot", revise_nothing)},
        {"a revision after the close", Check::order, ahead_of("tally", revise_nothing)},
    };
}

std::vector<Forgery> of_the_opening() {
    const auto opened = [](const std::function<void(Forger&, OpenEntry&)>& change) {
        return changed(at<OpenEntry>("open", change), "open");
    };
    Deviation unrevised = opened([](Forger& f, auto& open) { open.revision = f.state.id; });
    unrevised.with_changes = false;
    return {
        {"an opening that names the revision as the election", Check::election,
         opened([](Forger&, auto& open) { open.election = *open.revision; })},
        {"an opening that hides the revision", Check::election,
         opened([](Forger&, auto& open) { open.revision.reset(); })},
        {"an opening on an earlier revision", Check::election, opened([](Forger& f, auto&) { revise_nothing(f); })},
        {"an opening on a revision that is not on the board", Check::election, unrevised},
        {"an opening on another key", Check::election, opened([](Forger&, auto& open) { open.key[0] ^= 1U; })},
        {"an opening that names the ceremony for the key", Check::election,
         trustees(opened([](Forger& f, auto& open) { open.key = f.state.ceremony->id(); }), "open")},
        {"an opening in the year 10000", Check::entries, opened([](Forger&, auto& open) { open.time = end_of_time; })},
    };
}

std::vector<Forgery> of_an_amendment() {
    return {
        {"a code past the reserve", Check::roll,
         ahead_of("open",
                  [](Forger& f) {
                      f.append(replacement(f, 0, 5));
                      f.append(replacement(f, 1, 6));
                      f.append(AmendmentEntry{{Digest{9}}});
                  })},
        {"a weight past the reserve", Check::roll, adding([](Forger&, auto& voter) { ++voter.weight; })},
        {"a code without a reserve", Check::roll,
         changed(at<ElectionEntry>("election", [](Forger&, auto& e) { e.reserve = {}; }), "open")},
        {"a late voter of no weight", Check::roll, adding([](Forger&, auto& voter) { voter.weight = 0; })},
        {"a late voter of an unknown style", Check::roll, adding([](Forger&, auto& voter) { voter.style = 2; })},
        {"a listed credential added again", Check::roll,
         adding([](Forger& f, auto& voter) { voter = f.listing_of(1); })},
        {"a late credential added again", Check::roll,
         adding([](Forger& f, auto& voter) { voter.credential = f.listing_of(4).credential; })},
        {"a withdrawn credential added again", Check::roll, adding([](Forger& f, auto& voter) {
             f.append(replacement(f, 0, 5));
             voter = f.listing_of(0);
         })},
        {"a credential that replaces itself", Check::roll,
         replacing([](auto& entry) { entry.voter.credential = *entry.withdrawn; })},
        {"a replacement for nobody", Check::roll, replacing([](auto& entry) { entry.withdrawn = Digest{9}; })},
        {"a heavier replacement", Check::roll, replacing([](auto& entry) { ++entry.voter.weight; })},
        {"a lighter replacement", Check::roll, replacing([](auto& entry) { --entry.voter.weight; })},
        {"a replacement of another style", Check::roll, replacing([](auto& entry) { entry.voter.style = 1; })},
        {"one credential replaced twice", Check::roll,
         ahead_of("open",
                  [](Forger& f) {
                      f.append(replacement(f, 3, 5));
                      f.append(replacement(f, 3, 6));
                  })},
        {"an amendment before the key", Check::order, ahead_of("key", add_the_spare)},
        {"an amendment inside a ceremony", Check::order, trustees(ahead_of("acceptance", add_the_spare), "acceptance")},
        {"an amendment after the close", Check::order, ahead_of("tally", add_the_spare)},
    };
}

/// The ballot's voter packs the totals as if there were no reserve, so that late voters would make them carry.
void cast_without_room(Forger& f) {
    const std::shared_ptr<const Plan> plan = f.state.plan;
    f.state.plan = std::make_shared<const Plan>(plan->definition(), plan->by_style(), plan->choice());
    const Bytes ballot = f.honest_ballot(f.header_of(3), f.key_of(3));
    f.state.plan = plan;
    f.append(BallotEntry{ballot});
}

std::vector<Forgery> of_an_amended_roll() {
    const auto after_a_ballot = [](const std::function<void(Forger&)>& act) {
        return changed(at<BallotEntry>("ballot",
                                       [act](Forger& f, BallotEntry& ballot) {
                                           f.append(ballot);
                                           f.drop();
                                           act(f);
                                       }),
                       "ballot");
    };
    return {
        {"a vote struck by withdrawing its credential", Check::roll,
         after_a_ballot([](Forger& f) { f.append(replacement(f, 0, 6)); })},
        {"a ballot of a withdrawn credential", Check::eligibility, after_a_ballot([](Forger& f) {
             f.append(replacement(f, 3, 6));
             cast_as(f, 3);
         })},
        {"a ballot of a late credential that was withdrawn", Check::eligibility, after_a_ballot([](Forger& f) {
             f.append(replacement(f, 4, 5));
             cast_as(f, 4);
         })},
        {"a ballot before its amendment", Check::eligibility, after_a_ballot([](Forger& f) {
             cast_as(f, 6);
             add_the_spare(f);
         })},
        {"a ballot with no room for the reserve", Check::ballot_proofs, after_a_ballot(cast_without_room)},
        {"a turnout without the late voter", Check::turnout,
         changed(at<CloseEntry>("close", [](Forger&, auto& close) { close.by_style[0] = {2, 3}; }), "close")},
    };
}

std::vector<Forgery> of_the_names() {
    const auto named = [](const std::vector<std::string>& names) {
        return trustees(at<CeremonyEntry>("ceremony", [names](Forger&, auto& entry) { entry.names = names; }));
    };
    return {
        {"a trustee without a name", Check::key_holders, named({"Ines", "Jo"})},
        {"a name without a trustee", Check::key_holders, named({"Ines", "Jo", "Kim", "Lee"})},
        {"two trustees of one name", Check::key_holders, named({"Ines", "Jo", "Ines"})},
        {"an empty name", Check::key_holders, named({"Ines", "", "Kim"})},
        {"a name past the limit", Check::key_holders, named({"Ines", "Jo", std::string(limits::name_bytes + 1, 'k')})},
    };
}

std::vector<Forgery> of_the_other_format() {
    const auto spelled_in = [](FormatVersion version) {
        return at<OpenEntry>("open", [version](Forger& f, auto& open) {
            f.append(open, version);
            f.drop();
        });
    };
    const auto cast_in = [](FormatVersion version) {
        return at<BallotEntry>("ballot", [version](Forger& f, auto& ballot) {
            BallotHeader header = f.header_of(0);
            header.version = version;
            ballot.data = f.honest_ballot(header, f.key_of(0));
        });
    };
    const auto before_opening = [](const std::function<void(Forger&)>& act) {
        return at<OpenEntry>("open", [act](Forger& f, auto&) { act(f); });
    };
    return {
        {"a revision in format 1", Check::entries, in_format_1(before_opening(revise_nothing), "open")},
        {"an amendment in format 1", Check::entries, in_format_1(before_opening(add_the_spare), "open")},
        {"an opening of format 2 in format 1", Check::entries, in_format_1(spelled_in(FormatVersion::two), "open")},
        {"an opening of format 1 in format 2", Check::entries, changed(spelled_in(FormatVersion::one), "open")},
        {"a ballot of format 2 in format 1", Check::ballot_format, in_format_1(cast_in(FormatVersion::two), "ballot")},
        {"a ballot of format 1 in format 2", Check::ballot_format, changed(cast_in(FormatVersion::one), "ballot")},
        {"an impossible election whose other lines are still of its format", Check::election,
         changed(at<ElectionEntry>("election",
                                   [](Forger& f, auto& e) {
                                       e.reserve.codes = 0;
                                       f.append(e);
                                       f.append(OpenEntry{});
                                       f.drop();
                                   }),
                 "election")},
    };
}

} // namespace

std::vector<Forgery> forgeries_of_format_2() {
    std::vector<Forgery> all;
    for (const auto& part : {of_the_announcement, of_a_revision, of_the_opening, of_an_amendment, of_an_amended_roll,
                             of_the_names, of_the_other_format}) {
        std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
}

} // namespace ciphertally::testing
