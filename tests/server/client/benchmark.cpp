// server_benchmark [BALLOTS [CONNECTIONS [SCHEME]]]
// Casts ballots of one choice among ten into a new `ciphertally serve`.

#include "tests/server/client/crowd.hpp"
#include "tests/support/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <sstream>

using namespace ciphertally::testing;

namespace {

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::vector<std::string> command_of(const std::string& line) {
    std::vector<std::string> command = words_of(line + " --passphrase-file pass");
    command.insert(command.begin(), PROGRAM);
    return command;
}

void run(const ScratchFolder& folder, const std::string& line) {
    if (const Outcome outcome = Process(command_of(line), folder.path()).wait(); outcome.status != 0) {
        throw std::runtime_error(outcome.err);
    }
}

double processor_seconds(const Process& process) {
    const std::vector<std::string> fields = words_of(contents_of(fmt::format("/proc/{}/stat", process.id())));
    return (std::stod(fields.at(13)) + std::stod(fields.at(14))) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double peak_mebibytes(const Process& process) {
    const std::vector<std::string> words = words_of(contents_of(fmt::format("/proc/{}/status", process.id())));
    return std::stod(*std::next(std::ranges::find(words, "VmHWM:"))) / 1024;
}

void measure(const ScratchFolder& folder, std::size_t connections) {
    const std::vector<std::string> ballots = ballots_for(folder / "e.db", folder / "codes.csv");
    Process server(command_of("serve e.db --listen 127.0.0.1:0"), folder.path());
    const std::uint16_t port = port_of(server);
    const auto start = std::chrono::steady_clock::now();
    std::vector<Crowd::Attempt> attempts = Crowd(port, ballots, connections).wait();
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!std::ranges::all_of(attempts, [](const Crowd::Attempt& one) { return one.answer.status == 201; })) {
        throw std::runtime_error("not every ballot was taken");
    }
    std::ranges::sort(attempts, {}, &Crowd::Attempt::seconds);
    const auto count = static_cast<double>(attempts.size());
    fmt::print("{} ballots of {} bytes from {} connections\n", ballots.size(), ballots.front().size(), connections);
    fmt::print("{:.0f} ballots a second, {:.2f} ms of the server's processor time each\n", count / seconds,
               1000 * processor_seconds(server) / count);
    fmt::print("wait: median {:.2f} s, 99th percentile {:.2f} s, longest {:.2f} s\n",
               attempts[attempts.size() / 2].seconds, attempts[attempts.size() * 99 / 100].seconds,
               attempts.back().seconds);
    fmt::print("peak memory: {:.0f} MiB\n", peak_mebibytes(server));
}

} // namespace

int main(int argc, char** argv) try {
    const auto argument = [&](int place, const char* fallback) {
        return std::string(place < argc ? argv[place] : fallback);
    };
    const ScratchFolder folder;
    folder.write("pass", "passphrase of a benchmark\n");
    folder.write("ten.json", R"({"title": "Benchmark", "contests": [{"name": "Chair",
                                 "options": ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]}]})");
    run(folder, "new e.db --definition ten.json --codes codes.csv --voters " + argument(1, "6000") + " --scheme " +
                    argument(3, "cl-hsm"));
    run(folder, "keygen e.db --key e.key");
    run(folder, "open e.db");
    measure(folder, std::stoul(argument(2, "200")));
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
