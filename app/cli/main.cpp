#include "app/cli/command.hpp"

int main(int argc, char** argv) {
    return static_cast<int>(ciphertally::cli::run(argc, argv));
}
