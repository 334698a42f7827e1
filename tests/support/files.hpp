#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ciphertally::testing {

/// The project's tests folder.
std::filesystem::path tests_folder();

std::string contents_of(const std::filesystem::path& file);
void put_contents(const std::filesystem::path& file, std::string_view contents);

/// A new, empty folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Writes a file in the folder and returns its path.
    std::filesystem::path write(std::string_view name, std::string_view contents) const;

private:
    std::filesystem::path path_;
};

} // namespace ciphertally::testing
