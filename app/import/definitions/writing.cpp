#include "app/import/definitions/definition_file.hpp"
#include "app/model/method.hpp"

#include <nlohmann/json.hpp>

namespace ciphertally {
namespace {

using Json = nlohmann::ordered_json;

void put_text(Json& object, const char* key, std::string_view text) {
    if (!text.empty()) {
        object[key] = text;
    }
}

Json option_of(const Contest& contest, std::size_t index) {
    Json option = {{"name", contest.options[index]}};
    put_text(option, "description", contest.description_of(index));
    if (index < contest.costs.size()) {
        option["cost"] = contest.costs[index];
    }
    return option.size() > 1 ? option : option["name"];
}

Json json_of(const Contest& contest) {
    Json json = {{"name", contest.name}};
    put_text(json, "description", contest.description);
    if (contest.method != Method::points) {
        json["method"] = name_of(contest.method);
    }
    json["options"] = Json::array();
    for (std::size_t i = 0; i < contest.options.size(); ++i) {
        json["options"].push_back(option_of(contest, i));
    }
    if (summary_of(contest.method).has_limits) {
        json.update({{"min", contest.min}, {"max", contest.max}, {"mark", contest.mark}, {"blank", contest.blank}});
    }
    if (summary_of(contest.method).has_seats) {
        json["seats"] = contest.seats;
    }
    if (contest.method == Method::budget) {
        json["budget"] = contest.budget;
    }
    if (contest.shuffle) {
        json["shuffle"] = true;
    }
    if (const std::optional<Motion>& motion = contest.motion) {
        json["motion"] = {{"for", contest.options.at(motion->in_favour)},
                          {"against", contest.options.at(motion->against)},
                          {motion->inclusive ? "at_least" : "more_than", share_text(motion->share)}};
    }
    return json;
}

} // namespace

std::string definition_to_json(const Definition& definition) {
    Json json = {{"title", definition.title}};
    put_text(json, "description", definition.description);
    put_text(json, "contact", definition.contact);
    if (definition.closes) {
        json["closes"] = moment_stamp(*definition.closes);
    }
    if (definition.quorum) {
        json["quorum"] = share_text(definition.quorum->share);
        json["quorum_of"] = definition.quorum->by_weight ? "weight" : "voters";
    }
    json["revote"] = definition.revote;
    json["contests"] = Json::array();
    for (const Contest& contest : definition.contests) {
        json["contests"].push_back(json_of(contest));
    }
    json["styles"] = Json::object();
    for (const Style& style : definition.styles) {
        Json& names = json["styles"][style.name] = Json::array();
        for (const std::size_t index : style.contests) {
            require(index < definition.contests.size(), ErrorCode::invalid_input,
                    "a style lists a contest that does not exist");
            names.push_back(definition.contests[index].name);
        }
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ciphertally
