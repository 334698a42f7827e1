#include "app/compare/run.hpp"

#include "app/compare/doubts.hpp"
#include "app/compare/papers.hpp"
#include "app/compare/runs/run_fields.hpp"
#include "app/text/escaping.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ciphertally {
namespace {

using namespace compare;
using Json = nlohmann::ordered_json;

/// Collects fields in a JSON object.
struct ObjectWriter {
    Json object = Json::object();

    void operator()(const char* name, const auto& value) { object[name] = value; }
    void operator()(const char* name, Operation operation) { object[name] = name_of(operation); }

    /// A whole number goes without ".0", so that a figure which is absent reads 0.
    void operator()(const char* name, double number) {
        const bool is_whole = number >= 0 && number < 1e15 && number == std::floor(number);
        object[name] = is_whole ? Json(static_cast<std::uint64_t>(number)) : Json(number);
    }
};

ObjectWriter fields_of(const Measurement& measurement, bool with_published) {
    ObjectWriter field;
    trial_fields(measurement, field);
    field("per_second", measurement.per_second());
    field("spread", measurement.spread());
    figure_fields(measurement, field);
    if (with_published) {
        const Published published = measurement.published.value_or(Published{});
        published_fields(published, field);
    }
    return field;
}

/// A measurement that can be understood away from its run.
Json standalone_object(const Run& run, const Measurement& measurement, bool with_published) {
    ObjectWriter field = fields_of(measurement, with_published);
    if (with_published) {
        field("paper", run.paper);
        field("published_on", run.paper.empty() ? "" : paper_named(run.paper).hardware);
    }
    machine_fields(run.machine, field);
    round_fields(measurement.rounds, field);
    field("doubts", names_of(doubts_about(measurement, run)));
    return std::move(field.object);
}

template <typename CellOf>
std::string csv_line(const Json& object, const CellOf& cell_of) {
    std::vector<std::string> cells;
    for (auto member = object.begin(); member != object.end(); ++member) {
        cells.push_back(cell_of(member.key(), member.value()));
    }
    return fmt::format("{}\n", fmt::join(cells, ","));
}

std::string file_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace

std::string to_csv(std::span<const Run> runs) {
    const bool with_published = std::ranges::any_of(runs, [](const Run& run) { return !run.paper.empty(); });
    const auto heading = [](const std::string& name, const Json&) { return name; };
    const auto cell = [](const std::string&, const Json& value) {
        return value.is_string()         ? csv_cell(value.get<std::string>())
               : value.is_number_float() ? fmt::to_string(value.get<double>())
                                         : value.dump();
    };
    std::string text = csv_line(standalone_object({}, {.seconds = 1}, with_published), heading);
    for (const Run& run : runs) {
        for (const Measurement& measurement : run.measurements) {
            text += csv_line(standalone_object(run, measurement, with_published), cell);
        }
    }
    return text;
}

std::string measurements_to_json(std::span<const Run> runs) {
    Json array = Json::array();
    for (const Run& run : runs) {
        for (const Measurement& one : run.measurements) {
            array.push_back(standalone_object(run, one, one.published.has_value()));
        }
    }
    return file_text(array);
}

std::string to_saved_run(const Run& run) {
    ObjectWriter saved;
    saved("format", run_format_name);
    saved("format_version", run_format_version);
    saved("paper", run.paper);
    machine_fields(run.machine, saved);
    Json measurements = Json::array();
    for (const Measurement& one : run.measurements) {
        ObjectWriter field = fields_of(one, one.published.has_value());
        round_fields(one.rounds, field);
        measurements.push_back(std::move(field.object));
    }
    Json omissions = Json::array();
    for (const Omission& omission : run.omissions) {
        ObjectWriter field;
        trial_fields(omission, field);
        field("reason", omission.reason);
        omissions.push_back(std::move(field.object));
    }
    saved("measurements", measurements);
    saved("omissions", omissions);
    return file_text(saved.object);
}

} // namespace ciphertally
