#include "app/compare/run.hpp"

#include "app/compare/papers.hpp"
#include "app/import/json_tree.hpp"
#include "app/import/numbers.hpp"
#include "app/import/refusal.hpp"
#include "app/text/escaping.hpp"

#include <charconv>
#include <concepts>

namespace ciphertally {
namespace {

using input::JsonValue;
using Type = JsonValue::Type;

constexpr std::string_view format_name = "ciphertally-comparison";
constexpr std::uint64_t format_version = 1;
/// No real time lies outside these, and within them every quotient and logarithm of a chart is finite.
constexpr double least_seconds = 1e-15;
constexpr double most_seconds = 1e15;

// Each list of fields serves writing and reading alike, so the two cannot part ways.

void trial_fields(auto& trial, auto& field) {
    field("scheme", trial.scheme);
    field("security", trial.security);
    field("operation", trial.operation);
    field("message_bits", trial.message_bits);
}

void figure_fields(auto& measurement, auto& field) {
    field("options", measurement.options);
    field("voters", measurement.voters);
    field("threads", measurement.threads);
    field("seconds", measurement.seconds);
    field("low_seconds", measurement.low_seconds);
    field("high_seconds", measurement.high_seconds);
    field("samples", measurement.samples);
    field("batch", measurement.batch);
    field("table_seconds", measurement.table_seconds);
    field("table_bytes", measurement.table_bytes);
    field("key_bytes", measurement.key_bytes);
    field("ciphertext_bytes", measurement.ciphertext_bytes);
    field("ballot_bytes", measurement.ballot_bytes);
    field("fit_for_elections", measurement.standing.fit_for_elections);
    field("trusts_key_maker", measurement.standing.trusts_key_maker);
    field("standing", measurement.standing.explanation);
}

void published_fields(auto& published, auto& field) {
    field("published_source", published.source);
    field("published_seconds", published.seconds);
    field("published_table_seconds", published.table_seconds);
    field("published_ciphertext_bits", published.ciphertext_bits);
}

void machine_fields(auto& machine, auto& field) {
    field("cpu", machine.cpu);
    field("vector_level", machine.vector_level);
    field("version", machine.version);
    field("date", machine.date);
}

/// Collects fields as a JSON object and as a CSV row.
class Row {
public:
    void operator()(std::string_view name, std::string_view text) {
        add(name, input::json_string(text), csv_cell(text));
    }
    void operator()(std::string_view name, Operation operation) { (*this)(name, name_of(operation)); }

    template <typename Number>
        requires std::is_arithmetic_v<Number>
    void operator()(std::string_view name, Number number) {
        std::string text;
        if constexpr (std::same_as<Number, bool>) {
            text = number ? "true" : "false";
        } else {
            std::array<char, 32> digits{};
            text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
        }
        add(name, text, text);
    }

    [[nodiscard]] std::string members() const { return members_.substr(2); }
    [[nodiscard]] std::string csv_header() const { return names_.substr(1) + "\n"; }
    [[nodiscard]] std::string csv_line() const { return cells_.substr(1) + "\n"; }

private:
    void add(std::string_view name, const std::string& json, const std::string& cell) {
        members_.append(", \"").append(name).append("\": ").append(json);
        names_.append(",").append(name);
        cells_.append(",").append(cell);
    }

    std::string members_;
    std::string names_;
    std::string cells_;
};

Row row_of(const Measurement& measurement, bool with_published) {
    Row row;
    trial_fields(measurement, row);
    row("per_second", measurement.per_second());
    row("spread", measurement.spread());
    figure_fields(measurement, row);
    if (with_published) {
        const Published published = measurement.published.value_or(Published{});
        published_fields(published, row);
    }
    return row;
}

/// A row that can be understood away from its run.
Row standalone_row(const Run& run, const Measurement& measurement, bool with_published) {
    Row row = row_of(measurement, with_published);
    if (with_published) {
        row("paper", run.paper);
        row("published_on", run.paper.empty() ? "" : paper_named(run.paper).hardware);
    }
    machine_fields(run.machine, row);
    return row;
}

template <typename Item, typename RowOf>
std::string json_array(const std::vector<Item>& items, const RowOf& to_row) {
    std::string text;
    for (const Item& item : items) {
        text += (text.empty() ? "\n  {" : ",\n  {") + to_row(item).members() + "}";
    }
    return "[" + text + (text.empty() ? "]" : "\n]");
}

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
        run.measurements.push_back(measurement_from(item));
    }
    return run;
}

Run run_from(const JsonValue& root) {
    if (root.type == Type::array) {
        return run_from_array(root);
    }
    if (const JsonValue* format = root.find("format"); format == nullptr || format->text != format_name) {
        input::refuse("this is not a saved comparison");
    }
    const ObjectReader reader(root);
    std::uint64_t version = 0;
    reader("format_version", version);
    if (version != format_version) {
        input::refuse("this comparison was saved in format " + std::to_string(version) +
                      ", and this version of CipherTally reads format " + std::to_string(format_version));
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

std::string to_csv(const Run& run) {
    const bool with_published = !run.paper.empty();
    std::string text = standalone_row(run, {.seconds = 1}, with_published).csv_header();
    for (const Measurement& measurement : run.measurements) {
        text += standalone_row(run, measurement, with_published).csv_line();
    }
    return text;
}

std::string measurements_to_json(const Run& run) {
    return json_array(run.measurements,
                      [&](const Measurement& one) { return standalone_row(run, one, one.published.has_value()); }) +
           "\n";
}

std::string to_saved_run(const Run& run) {
    Row heading;
    heading("format", format_name);
    heading("format_version", format_version);
    heading("paper", run.paper);
    machine_fields(run.machine, heading);
    const std::string measurements =
        json_array(run.measurements, [](const Measurement& one) { return row_of(one, one.published.has_value()); });
    const std::string omissions = json_array(run.omissions, [](const Omission& omission) {
        Row row;
        trial_fields(omission, row);
        row("reason", omission.reason);
        return row;
    });
    return "{" + heading.members() + ",\n\"measurements\": " + measurements + ",\n\"omissions\": " + omissions + "}\n";
}

Run read_run(const std::filesystem::path& file) {
    return input::in_file(file.string(), [&] {
        input::TextSource source(file);
        return run_from(input::read_json(source));
    });
}

} // namespace ciphertally
