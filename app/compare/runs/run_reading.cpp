#include "app/compare/run.hpp"

#include "app/compare/papers.hpp"
#include "app/compare/runs/run_fields.hpp"
#include "app/input/json_tree.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"
#include "app/text/escaping.hpp"

#include <fmt/core.h>

#include <charconv>
#include <concepts>

namespace ciphertally {
namespace {

using namespace compare;
using input::JsonValue;
using Type = JsonValue::Type;

/// No real time lies outside these, and within them every quotient and logarithm of a chart is finite.
constexpr double least_seconds = 1e-15;
constexpr double most_seconds = 1e15;

/// Fills fields from a JSON object. Members that it does not ask for are ignored, so later versions may add some.
class ObjectReader {
public:
    explicit ObjectReader(const JsonValue& object) : object_(object) {
        if (object.type != Type::object) {
            object.refuse("an object in { } is expected here");
        }
    }

    [[nodiscard]] const JsonValue& member(std::string_view name, Type type, const char* wanted) const {
        const JsonValue* value = object_.find(name);
        if (value == nullptr) {
            object_.refuse(in_quotes(name) + " is missing");
        }
        if (value->type != type) {
            value->refuse(in_quotes(name) + " must be " + wanted);
        }
        return *value;
    }

    void operator()(std::string_view name, std::string& text) const {
        text = printable(member(name, Type::string, "text").text);
    }

    void operator()(std::string_view name, bool& flag) const {
        flag = member(name, Type::boolean, "true or false").text == "true";
    }

    void operator()(std::string_view name, Operation& operation) const {
        const JsonValue& value = member(name, Type::string, "text");
        try {
            operation = parse_operation(value.text);
        } catch (const Error& error) {
            value.refuse(error.what());
        }
    }

    void operator()(std::string_view name, double& seconds) const {
        const JsonValue& value = member(name, Type::number, "a number");
        const auto result = std::from_chars(value.text.data(), value.text.data() + value.text.size(), seconds);
        if (result.ec != std::errc() || (seconds != 0 && (seconds < least_seconds || seconds > most_seconds))) {
            value.refuse(in_quotes(name) + " is not a possible time");
        }
    }

    template <std::unsigned_integral Count>
    void operator()(std::string_view name, Count& count) const {
        const JsonValue& value = member(name, Type::number, "a number");
        const std::optional<std::uint64_t> number = input::decimal_whole_number(value.text);
        if (!number || *number > std::numeric_limits<Count>::max() / 2) {
            value.refuse(in_quotes(name) + " must be a whole number, neither negative nor huge");
        }
        count = static_cast<Count>(*number);
    }

private:
    const JsonValue& object_;
};

Measurement measurement_from(const JsonValue& object) {
    const ObjectReader reader(object);
    Measurement measurement;
    trial_fields(measurement, reader);
    figure_fields(measurement, reader);
    if (measurement.low_seconds <= 0 || measurement.low_seconds > measurement.seconds ||
        measurement.seconds > measurement.high_seconds) {
        object.refuse(R"("low_seconds", "seconds" and "high_seconds" must be above 0, and in that order)");
    }
    if (object.find("rounds") != nullptr) {
        Rounds& rounds = measurement.rounds;
        round_fields(rounds, reader);
        if (rounds.fastest_seconds > rounds.slowest_seconds ||
            (rounds.fastest_seconds == 0 && rounds.slowest_seconds > 0)) {
            object.refuse(R"("fastest_round_seconds" and "slowest_round_seconds" must be above 0, and in that order)");
        }
    }
    if (object.find("published_source") != nullptr) {
        published_fields(measurement.published.emplace(), reader);
    }
    return measurement;
}

/// A run with only its machine and paper.
Run heading_from(const JsonValue& object) {
    const ObjectReader reader(object);
    Run run;
    machine_fields(run.machine, reader);
    if (object.find("paper") != nullptr) {
        reader("paper", run.paper);
    }
    if (!run.paper.empty()) {
        (void)paper_named(run.paper);
    }
    return run;
}

Run run_from_array(const JsonValue& array) {
    if (array.items.empty() || array.items.front().find("per_second") == nullptr) {
        input::refuse("this is not a saved comparison: it lists no measurements");
    }
    Run run = heading_from(array.items.front());
    for (const JsonValue& item : array.items) {
        if (heading_from(item).machine != run.machine) {
            item.refuse("this measurement belongs to another run, and a file can hold only one");
        }
        run.measurements.push_back(measurement_from(item));
    }
    return run;
}

Run run_from(const JsonValue& root) {
    if (root.type == Type::array) {
        return run_from_array(root);
    }
    if (const JsonValue* format = root.find("format"); format == nullptr || format->text != run_format_name) {
        input::refuse("this is not a saved comparison");
    }
    const ObjectReader reader(root);
    std::uint64_t version = 0;
    reader("format_version", version);
    if (version == 0 || version > run_format_version) {
        input::refuse(
            fmt::format("this comparison was saved in format {}, and this version of CipherTally reads formats 1 to {}",
                        version, run_format_version));
    }
    Run run = heading_from(root);
    for (const JsonValue& item : reader.member("measurements", Type::array, "a list").items) {
        run.measurements.push_back(measurement_from(item));
    }
    for (const JsonValue& item : reader.member("omissions", Type::array, "a list").items) {
        const ObjectReader omission(item);
        trial_fields(run.omissions.emplace_back(), omission);
        omission("reason", run.omissions.back().reason);
    }
    return run;
}

} // namespace

Run read_run(const std::filesystem::path& file) {
    return input::in_file(file.string(), [&] {
        input::TextSource source(file);
        return run_from(input::read_json(source));
    });
}

} // namespace ciphertally
