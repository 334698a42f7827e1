#include "app/packaging/descriptions.hpp"

#include <fstream>
#include <iostream>

// Run by the build.
int main(int argc, char** argv) {
    using namespace ciphertally;
    if (argc != 3) {
        std::cerr << "Usage: describe_commands MANUAL_PAGE BASH_COMPLETION\n";
        return 2;
    }
    const std::vector<cli::Command> commands = cli::commands();
    if (!(std::ofstream(argv[1]) << packaging::manual_page(commands) << std::flush) ||
        !(std::ofstream(argv[2]) << packaging::bash_completion(commands) << std::flush)) {
        std::cerr << "describe_commands: a file cannot be written\n";
        return 1;
    }
    return 0;
}
