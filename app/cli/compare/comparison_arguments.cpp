#include "app/cli/compare/comparison_arguments.hpp"

#include "app/compare/listing.hpp"

namespace ciphertally::cli {

void forbid(const Invocation& in, std::initializer_list<std::string> options, const std::string& beside) {
    for (const std::string& option : options) {
        if (in.has(option)) {
            throw Error(ErrorCode::invalid_input, option + " does not go with " + beside);
        }
    }
}

std::vector<std::string> schemes_to_measure(const Invocation& in) {
    std::vector<std::string> names;
    for (const std::string& typed : in.texts("--scheme")) {
        if (typed == "all") {
            std::ranges::transform(catalogue(), std::back_inserter(names), &CatalogueEntry::name);
        } else {
            names.push_back(typed);
        }
    }
    if (in.has("--scheme")) {
        return names;
    }
    return in.has("--search") ? std::vector<std::string>{"cl-basic"} : one_of_each_family();
}

Argument table_format_argument() {
    Argument format = format_argument();
    format.words.insert(format.words.end(), {"latex", "markdown"});
    return format;
}

std::string table_format(const Invocation& invocation) {
    std::string format = invocation.text("--format", invocation.has("--json") ? "json" : "table");
    if (invocation.has("--json") && format != "json") {
        throw Error(ErrorCode::invalid_input, "--json does not go with --format " + format);
    }
    return format;
}

} // namespace ciphertally::cli
