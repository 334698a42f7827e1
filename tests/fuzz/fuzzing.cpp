#include "tests/fuzz/fuzzing.hpp"

#include "crypto/arithmetic/wire.hpp"

#include <iostream>
#include <map>

namespace ciphertally::testing {
namespace {

namespace fs = std::filesystem;

std::map<std::string, const FuzzTarget*>& targets_by_flag() {
    static std::map<std::string, const FuzzTarget*> targets;
    return targets;
}

const FuzzTarget* chosen_target = nullptr;

[[noreturn]] void show_usage() {
    std::cerr << "Usage: fuzz --target=NAME CORPUS [libFuzzer's flags and further folders]\n"
                 "       fuzz --target=NAME FINDING\n"
                 "The folder CORPUS is made, and given the target's seeds. The targets are:\n";
    for (const auto& [flag, target] : targets_by_flag()) {
        std::cerr << "  " << flag << '\n';
    }
    std::exit(2);
}

void sow(const fs::path& corpus, const Seeds& seeds) {
    fs::create_directories(corpus);
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        put_contents(corpus / ("seed-" + std::to_string(i)), seeds[i]);
    }
}

} // namespace

FuzzTarget::FuzzTarget(std::string_view name, Seeds (*make_seeds)(), void (*try_input)(ByteView))
    : seeds(make_seeds), run(try_input) {
    targets_by_flag()["--target=" + std::string(name)] = this;
}

fs::path fixture(std::string_view name) {
    return tests_folder() / "fixtures" / name;
}

Seeds seeds_in(std::string_view folder) {
    std::vector<fs::path> files(fs::directory_iterator(tests_folder() / "fuzz/seeds" / folder), {});
    std::ranges::sort(files);
    Seeds seeds(files.size());
    std::ranges::transform(files, seeds.begin(), contents_of);
    return seeds;
}

fs::path quick_record() {
    return tests_folder() / "fuzz/seeds/audit/holder.jsonl";
}

Bytes with_its_hash(ByteView contents) {
    return Writer().raw(contents).raw(sha256(contents)).bytes();
}

fs::path file_with(ByteView contents) {
    static const ScratchFolder folder;
    fs::remove(folder / "input"); // ext4 writes a file out at once if it was cut short to be filled again.
    return folder.write("input", text_of(contents));
}

std::vector<std::string_view> lines_in(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

} // namespace ciphertally::testing

// libFuzzer passes over flags that start with two hyphens.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    using namespace ciphertally::testing;
    const std::vector<std::string> words(*arguments, *arguments + *count);
    if (words.size() < 3 || !targets_by_flag().contains(words[1]) || words[2].starts_with('-')) {
        show_usage();
    }
    chosen_target = targets_by_flag().at(words[1]);
    if (!fs::is_regular_file(words[2])) {
        sow(words[2], chosen_target->seeds());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ciphertally::testing::chosen_target->run({data, size});
    return 0;
}
