#include "tests/support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace ciphertally::testing {

std::filesystem::path tests_folder() {
    return TESTS_FOLDER;
}

std::string contents_of(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw std::runtime_error("cannot read " + file.string());
    }
    std::ostringstream contents;
    contents << stream.rdbuf();
    return contents.str();
}

void put_contents(const std::filesystem::path& file, std::string_view contents) {
    if (!(std::ofstream(file, std::ios::binary) << contents)) {
        throw std::runtime_error("cannot write " + file.string());
    }
}

ScratchFolder::ScratchFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "ciphertally-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a scratch folder");
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view contents) const {
    put_contents(path_ / name, contents);
    return path_ / name;
}

} // namespace ciphertally::testing
