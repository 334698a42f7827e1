#include "tests/support/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ciphertally::testing {
namespace {

constexpr uid_t nobody = 65534;

std::string drained(std::FILE* file) {
    std::string text(lseek(fileno(file), 0, SEEK_END), '\0');
    text.resize(std::max<ssize_t>(pread(fileno(file), text.data(), text.size(), 0), 0));
    return text;
}

bool limit(int resource, const std::optional<std::size_t>& most) {
    const rlimit both{most.value_or(0), most.value_or(0)};
    return !most || setrlimit(resource, &both) == 0;
}

} // namespace

Process::Process(std::vector<std::string> command, const std::filesystem::path& folder, const Confinement& confinement)
    : in_(std::tmpfile()), out_(std::tmpfile()), err_(std::tmpfile()) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        arguments[i] = command[i].data();
    }
    int input = fileno(in_);
    ssize_t written = 0;
    if (confinement.on_terminal) {
        keyboard_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        input = unlockpt(keyboard_) == 0 ? open(ptsname(keyboard_), O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
        written = write(keyboard_, confinement.input.data(), confinement.input.size());
    } else {
        written = pwrite(input, confinement.input.data(), confinement.input.size(), 0);
    }
    id_ = input < 0 || written < 0 ? -1 : fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    if (id_ == 0) {
        // Opened first, as an unprivileged user may not be able to reach the build folder.
        const int program = open(arguments[0], O_RDONLY);
        if (dup2(input, 0) == 0 && dup2(fileno(out_), 1) == 1 && dup2(fileno(err_), 2) == 2 &&
            chdir(folder.c_str()) == 0 && limit(RLIMIT_FSIZE, confinement.file_bytes) &&
            limit(RLIMIT_DATA, confinement.memory_bytes) && limit(RLIMIT_CPU, confinement.cpu_seconds) &&
            limit(RLIMIT_NOFILE, confinement.open_files) &&
            (!confinement.unprivileged || geteuid() != 0 || setuid(nobody) == 0)) {
            fexecve(program, arguments.data(), environ);
        }
        _exit(127);
    }
    if (confinement.on_terminal) {
        close(input);
    }
}

Process::~Process() {
    send(SIGKILL);
    wait();
    close(keyboard_);
    for (std::FILE* file : {in_, out_, err_}) {
        (void)std::fclose(file);
    }
}

bool Process::is_running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = status;
    }
    return !status_;
}

std::string Process::errors() const {
    return drained(err_);
}

std::string Process::output() const {
    return drained(out_);
}

void Process::send(int signal) const {
    if (!status_) {
        kill(id_, signal);
    }
}

Outcome Process::wait() {
    if (int status = 0; !status_) {
        waitpid(id_, &status, 0);
        status_ = status;
    }
    return {WIFEXITED(*status_) ? WEXITSTATUS(*status_) : -WTERMSIG(*status_), drained(out_), drained(err_)};
}

} // namespace ciphertally::testing
