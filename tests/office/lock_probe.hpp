#pragma once

#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace ciphertally::testing {

/// Sees a file's locks as another process would. Make it before they are taken: closing it drops them.
class LockProbe {
public:
    explicit LockProbe(const std::filesystem::path& file) : descriptor_(open(file.c_str(), O_RDONLY | O_CLOEXEC)) {}
    LockProbe(const LockProbe&) = delete;
    LockProbe& operator=(const LockProbe&) = delete;
    ~LockProbe() { close(descriptor_); }

    [[nodiscard]] bool sees_a_writer() const {
        struct flock lock{.l_type = F_RDLCK};
        return fcntl(descriptor_, F_OFD_GETLK, &lock) == 0 && lock.l_type == F_WRLCK;
    }

private:
    int descriptor_;
};

} // namespace ciphertally::testing
