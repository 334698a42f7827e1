#include "app/cli/command.hpp"
#include "app/cli/terminal.hpp"
#include "app/text/version.hpp"
#include "crypto/arithmetic/parallel.hpp"
#include "crypto/arithmetic/vector_level.hpp"

#include <CLI/CLI.hpp>

namespace ciphertally::cli {
namespace {

using Count = Argument::Count;

constexpr const char* description = "CipherTally holds verifiable elections: ballots are counted under encryption, and "
                                    "anyone can audit the result.";
constexpr const char* overview =
    "Example:\n  ciphertally mock trial.db --voters 1000 --options 5\n\n"
    "Exit status: 0 done or valid; 1 a check failed or a ballot was refused; 2 wrong usage "
    "or unreadable\ninput; 3 the audit found nothing wrong, but the election is not finished.";

// CLI11 takes "[a,b]" for a list of two, and has no switch to stop it. So a word that ends in a bracket passes through
// it with a last byte that no word can have.
constexpr char shield = '\0';

std::vector<std::string> shielded_in_reverse(int argc, const char* const* argv) {
    std::vector<std::string> words;
    for (int i = argc - 1; i > 0; --i) {
        std::string& word = words.emplace_back(argv[i]);
        word.append(word.ends_with(']') ? 1 : 0, shield);
    }
    return words;
}

void declare(CLI::App& parser, const Argument& argument, Invocation::Values& values) {
    std::vector<std::string>& given = values[argument.name];
    if (argument.value.empty()) {
        parser.add_flag_callback(argument.name, [&given] { given = {"yes"}; }, argument.help);
        return;
    }
    const bool repeats = argument.count == Count::any || argument.count == Count::some;
    CLI::Option* option = parser.add_option(argument.name, CLI::callback_t([&given](const CLI::results_t& typed) {
                                                given = typed;
                                                for (std::string& word : given) {
                                                    std::erase(word, shield);
                                                }
                                                return true;
                                            }),
                                            argument.help);
    option->type_name(argument.value)->required(argument.count == Count::required || argument.count == Count::some);
    if (repeats) {
        option->take_all();
    }
    // Only lists of files run on without repeating the option, as a shell's wildcard gives them.
    if (repeats && argument.value == "FILE") {
        option->expected(1, -1)->allow_extra_args();
    }
    if (!argument.words.empty()) {
        option->check(CLI::IsMember(argument.words));
    }
}

Exit fail(std::string_view message, Exit status) {
    note("ciphertally: " + std::string(message) + ".");
    return status;
}

Exit execute(const Command& command, const Invocation::Values& values) {
    try {
        TerminalProgress progress(!values.at("--quiet").empty());
        const Invocation invocation(values, progress);
        limit_threads(std::min<std::uint64_t>(invocation.number("--threads"), thread_count()));
        (void)vector_level();
        const Exit status = command.run(invocation);
        flush_output();
        return status;
    } catch (const Error& error) {
        if (error.code() == ErrorCode::cancelled) {
            return fail("interrupted; nothing was left half done", Exit::interrupted);
        }
        const auto* in_file = dynamic_cast<const FileError*>(&error);
        const bool is_in_the_way = in_file != nullptr && in_file->kind() == FileError::Kind::exists;
        return fail(error.what() + std::string(is_in_the_way ? ", or replace it with --force" : ""),
                    error.code() == ErrorCode::refused ? Exit::refused : Exit::unusable);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory", Exit::unusable);
    } catch (const std::exception& error) {
        return fail(std::string("an unexpected failure stopped the command: ") + error.what(), Exit::unusable);
    }
}

} // namespace

Exit run(int argc, const char* const* argv) {
    const std::vector<Command> all = commands();
    Invocation::Values values;
    CLI::App program(description, "ciphertally");
    program.set_version_flag("--version", "ciphertally " + std::string(program_version()));
    program.footer(overview)->require_subcommand(0, 1);
    std::map<std::string, CLI::App*> parsers = {{"", &program}};
    for (const Command& command : all) {
        const std::size_t space = command.name.find(' ');
        CLI::App* parent = parsers.at(space == std::string::npos ? "" : command.name.substr(0, space));
        CLI::App* parser = parent->add_subcommand(command.name.substr(space + 1), command.summary);
        parser->footer("Example:\n  ciphertally " + command.example)->require_subcommand(0, 1);
        for (const Argument& argument : command.arguments) {
            declare(*parser, argument, values);
        }
        parsers[command.name] = parser;
    }
    for (const auto& parser : parsers) {
        for (const Argument& argument : common_arguments()) {
            declare(*parser.second, argument, values);
        }
    }

    try {
        program.parse(shielded_in_reverse(argc, argv));
    } catch (const CLI::Success& asked) {
        return static_cast<Exit>(program.exit(asked));
    } catch (const CLI::ParseError& error) {
        return fail(std::string(error.what()) + "; --help shows the usage", Exit::unusable);
    }
    for (const Command& command : all) {
        if (command.run && parsers.at(command.name)->parsed()) {
            return execute(command, values);
        }
    }
    std::cerr << program.help();
    return Exit::unusable;
}

} // namespace ciphertally::cli
