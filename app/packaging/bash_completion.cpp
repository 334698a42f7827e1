#include "app/packaging/descriptions.hpp"

namespace ciphertally::packaging {
namespace {

using cli::Argument;

constexpr std::string_view script_opening = R"sh(# Bash completion for ciphertally, written by its build.

# For a command: its subcommands, its options, and what its other arguments are. For the option before the cursor: the
# words that it takes. "FILE" stands for a file's name.
_ciphertally_describe() {
    case $1 in
)sh";

constexpr std::string_view script_closing = R"sh(    esac
}

_ciphertally() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' word subcommands options placed value=NONE
    _ciphertally_describe ''
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -n $word && " $subcommands " == *" $word "* ]]; then
            command=${command:+$command }$word
            _ciphertally_describe "$command"
        fi
    done
    # Bash makes a word of the sign in --option=value.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    _ciphertally_describe "$command" "$previous"
    if [[ $value == NONE ]]; then
        [[ $current == -* ]] && value=$options || value=${subcommands:-${placed:-$options}}
    fi
    if [[ $value == FILE ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
    else
        mapfile -t COMPREPLY < <(compgen -W "$value" -- "$current")
    fi
}

complete -F _ciphertally ciphertally
)sh";

void add_word(std::string& words, std::string_view word) {
    words.append(words.empty() ? "" : " ").append(word);
}

std::string values_of(const Argument& argument) {
    std::string words = argument.value == "FILE" ? "FILE" : "";
    for (const std::string& word : argument.words) {
        add_word(words, word);
    }
    if (argument.value == cli::scheme_argument().value) {
        std::ranges::for_each(catalogue(), [&](const CatalogueEntry& entry) { add_word(words, entry.name); });
    }
    if (argument.name == cli::security_argument().name) {
        std::ranges::for_each(security_levels, [&](std::size_t level) { add_word(words, std::to_string(level)); });
    }
    return words;
}

std::string branch_for(const cli::Command& command, std::span<const cli::Command> all) {
    const std::string prefix = command.name.empty() ? "" : command.name + " ";
    std::string subcommands;
    for (const cli::Command& other : all) {
        if (other.name.starts_with(prefix) && other.name.find(' ', prefix.size()) == std::string::npos) {
            add_word(subcommands, other.name.substr(prefix.size()));
        }
    }
    std::vector<Argument> arguments = command.arguments;
    std::ranges::move(cli::common_arguments(), std::back_inserter(arguments));
    std::string options = "--help";
    std::string placed;
    std::string values;
    for (const Argument& argument : arguments) {
        if (!is_option(argument)) {
            placed = placed.empty() ? values_of(argument) : placed;
            continue;
        }
        add_word(options, argument.name);
        if (!argument.value.empty()) {
            values += "        " + argument.name + ") value='" + values_of(argument) + "' ;;\n";
        }
    }
    return "    '" + command.name + "')\n        subcommands='" + subcommands + "' placed='" + placed +
           "'\n        options='" + options + "'\n        case ${2-} in\n" + values + "        esac\n        ;;\n";
}

} // namespace

std::string bash_completion(std::span<const cli::Command> commands) {
    std::string script = std::string(script_opening) + branch_for({.arguments = {{"--version"}}}, commands);
    for (const cli::Command& command : commands) {
        script += branch_for(command, commands);
    }
    return script.append(script_closing);
}

} // namespace ciphertally::packaging
