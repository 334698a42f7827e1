#include "storage/presence.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ciphertally {
namespace {

int open_folder_of(const Path& file) {
    return open(folder_of(followed(file)).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Each file has one byte of its folder.
struct flock place_of(const Path& file, short kind) {
    struct stat status{};
    stat(file.c_str(), &status);
    struct flock place{};
    place.l_type = kind;
    place.l_start = static_cast<off_t>(status.st_ino % (1ULL << 62U));
    place.l_len = 1;
    return place;
}

} // namespace

Presence::Presence(const Path& file) : folder_(open_folder_of(file)) {
    struct flock place = place_of(file, F_RDLCK);
    fcntl(folder_, F_OFD_SETLK, &place);
}

Presence::~Presence() {
    close(folder_);
}

bool Presence::is_at(const Path& file) {
    const int folder = open_folder_of(file);
    struct flock place = place_of(file, F_WRLCK);
    const bool is_taken = fcntl(folder, F_OFD_GETLK, &place) == 0 && place.l_type != F_UNLCK;
    close(folder);
    return is_taken;
}

} // namespace ciphertally
