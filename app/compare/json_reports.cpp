#include "app/compare/reports.hpp"
#include "crypto/schemes/options.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const OptionSpec& option) {
    Json json = {
        {"name", option.name}, {"meaning", option.meaning}, {"default", option.fallback}, {"words", option.words}};
    if (option.most == any_length) {
        json["least"] = option.least;
    } else if (option.most > 0) {
        json.update({{"least", option.least}, {"most", option.most}});
    }
    return json;
}

Json json_of(const Standing& standing, bool has_joint_keys) {
    return {{"fit_for_elections", standing.fit_for_elections},
            {"trusts_key_maker", standing.trusts_key_maker},
            {"joint_keys", has_joint_keys},
            {"standing", standing.explanation}};
}

} // namespace

std::string listings_json(std::span<const Listing> listings) {
    Json array = Json::array();
    for (const Listing& listing : listings) {
        const CatalogueEntry& entry = *listing.entry;
        Json json = {{"name", entry.name},
                     {"family", entry.family},
                     {"paper", entry.paper},
                     {"summary", entry.summary},
                     {"default", entry.name == default_scheme},
                     {"levels", listing.levels},
                     {"options", Json::array()}};
        for (const OptionSpec& option : entry.options) {
            json["options"].push_back(json_of(option));
        }
        json.update(json_of(listing.standing, listing.has_joint_keys));
        array.push_back(std::move(json));
    }
    return array.dump(2) + "\n";
}

std::string ranking_json(const Ranking& ranking) {
    Json array = Json::array();
    for (const Estimate& estimate : ranking.estimates) {
        Json json = {{"scheme", estimate.choice.text()},
                     {"security", estimate.choice.security},
                     {"ballot_bytes", estimate.ballot_bytes},
                     {"record_bytes", estimate.record_bytes},
                     {"election_seconds", estimate.election_seconds()},
                     {"key_seconds", estimate.key_seconds},
                     {"vote_seconds", estimate.vote_seconds},
                     {"encrypt_seconds", estimate.encrypt_seconds},
                     {"collect_seconds", estimate.collect_seconds},
                     {"decrypt_seconds", estimate.decrypt_seconds},
                     {"audit_seconds", estimate.audit_seconds}};
        json.update(json_of(estimate.standing, estimate.has_joint_keys));
        array.push_back(std::move(json));
    }
    return array.dump(2) + "\n";
}

std::string sweep_json(const Sweep& sweep) {
    Json array = Json::array();
    for (const SweepPoint& point : sweep.points) {
        Json json = {{"scheme", point.scheme},
                     {"security", sweep.request.choices.front().security},
                     {"voters", point.voters},
                     {"options", point.options},
                     {"capacity_bits", point.capacity_bits},
                     {"key_bytes", point.key_bytes},
                     {"ciphertexts", point.ciphertexts},
                     {"ciphertext_bytes", point.ciphertext_bytes},
                     {"ballot_bytes", point.ballot_bytes},
                     {"record_bytes", point.record_bytes}};
        if (sweep.request.with_times) {
            json["election_seconds"] = point.election_seconds;
        }
        array.push_back(std::move(json));
    }
    return array.dump(2) + "\n";
}

} // namespace ciphertally
