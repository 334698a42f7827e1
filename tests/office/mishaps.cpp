// Loaded into the program with LD_PRELOAD, this plays the mishap that the variable MISHAP names:
//
//   fat      a memory stick: no nameless files, and no file that only its owner can read
//   kill=N   a kill just before the N-th call that syncs, names or removes a file
//   later    a clock that is two days on, once the current folder has a file "later"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace {

std::string_view mishap() {
    const char* name = std::getenv("MISHAP");
    return name != nullptr ? name : "";
}

template <typename... Arguments>
int pass_on(const char* name, Arguments... arguments) {
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

void count_call() {
    static std::atomic<long> calls = 0;
    if (const std::size_t at = mishap().find("kill=");
        at != std::string_view::npos && ++calls == std::strtol(&mishap()[at + 5], nullptr, 10)) {
        (void)std::raise(SIGKILL);
    }
}

template <typename... Arguments>
int unless_killed(const char* name, Arguments... arguments) {
    count_call();
    return pass_on(name, arguments...);
}

} // namespace

// Under other names, so as not to depend on how the system's headers declare them.
int mishap_open(const char* file, int flags, mode_t mode) __asm__("open");
int mishap_clock_gettime(clockid_t clock, timespec* now) __asm__("clock_gettime");
int mishap_fsync(int descriptor) __asm__("fsync");
int mishap_fdatasync(int descriptor) __asm__("fdatasync");
int mishap_unlink(const char* file) __asm__("unlink");
int mishap_link(const char* from, const char* to) __asm__("link");
int mishap_linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) __asm__("linkat");
int mishap_rename(const char* from, const char* to) __asm__("rename");
int mishap_renameat2(int from_folder, const char* from, int to_folder, const char* to,
                     unsigned flags) __asm__("renameat2");

int mishap_open(const char* file, int flags, mode_t mode) {
    const bool is_fat = mishap().starts_with("fat");
    if (is_fat && (flags & O_TMPFILE) == O_TMPFILE) {
        errno = EOPNOTSUPP;
        return -1;
    }
    const int descriptor = pass_on("open", file, flags, mode);
    if (is_fat && descriptor >= 0 && (flags & O_CREAT) != 0) {
        fchmod(descriptor, 0755);
    }
    return descriptor;
}

int mishap_clock_gettime(clockid_t clock, timespec* now) {
    // Not through dlsym(): a sanitizer's allocator reads the clock, and dlsym() frees memory.
    const int status = static_cast<int>(syscall(SYS_clock_gettime, clock, now));
    if (struct stat unused{}; clock == CLOCK_REALTIME && mishap() == "later" && stat("later", &unused) == 0) {
        now->tv_sec += time_t{48} * 3600;
    }
    return status;
}

int mishap_fsync(int descriptor) {
    return unless_killed("fsync", descriptor);
}

int mishap_fdatasync(int descriptor) {
    return unless_killed("fdatasync", descriptor);
}

int mishap_unlink(const char* file) {
    return unless_killed("unlink", file);
}

int mishap_link(const char* from, const char* to) {
    return unless_killed("link", from, to);
}

int mishap_linkat(int from_folder, const char* from, int to_folder, const char* to, int flags) {
    return unless_killed("linkat", from_folder, from, to_folder, to, flags);
}

int mishap_rename(const char* from, const char* to) {
    return unless_killed("rename", from, to);
}

int mishap_renameat2(int from_folder, const char* from, int to_folder, const char* to, unsigned flags) {
    return unless_killed("renameat2", from_folder, from, to_folder, to, flags);
}
