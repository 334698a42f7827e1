#include "app/input/byte_source.hpp"

#include "app/input/other_kinds.hpp"
#include "app/input/refusal.hpp"
#include "storage/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <memory>

namespace ciphertally::input {
namespace {

void require_readable(const std::filesystem::path& file) {
    std::error_code failure;
    const auto status = std::filesystem::status(file, failure);
    if (status.type() == std::filesystem::file_type::not_found) {
        refuse("there is no such file");
    }
    if (std::filesystem::is_directory(status)) {
        refuse("this is a folder; name the file inside it");
    }
    if (!failure && !std::filesystem::is_regular_file(status)) {
        refuse("this is a pipe or a device; save its contents to a file and name that");
    }
    const std::uintmax_t size = std::filesystem::file_size(file, failure);
    if (failure) {
        refuse("the file cannot be read (" + failure.message() + ")");
    }
    check_limit(size, limits::file_bytes, "bytes in the file");
    if (access(file.c_str(), R_OK) != 0) {
        refuse("the file cannot be read (" + std::generic_category().message(errno) + ")");
    }
}

/// InputFile's errors name the file, which in_file() would do again.
std::shared_ptr<InputFile> opened(const std::filesystem::path& file) {
    try {
        return std::make_shared<InputFile>(file);
    } catch (const FileError& error) {
        refuse(error.kind() == FileError::Kind::database ? is_a_database : error.cause());
    }
}

} // namespace

ByteSource bytes_of_file(const std::filesystem::path& file) {
    require_readable(file);
    return [input = opened(file)](std::span<char> buffer) {
        try {
            return input->read({reinterpret_cast<std::uint8_t*>(buffer.data()), buffer.size()});
        } catch (const FileError&) {
            refuse("the disk failed while the file was being read");
        }
    };
}

ByteSource bytes_in_memory(std::string bytes) {
    return [bytes = std::move(bytes), taken = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size(), taken);
        taken += size;
        return size;
    };
}

} // namespace ciphertally::input
