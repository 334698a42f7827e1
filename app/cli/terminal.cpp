#include "app/cli/terminal.hpp"

#include "app/text/escaping.hpp"

#include <fmt/core.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <mutex>
#include <utility>

namespace ciphertally::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t page_width = 100;
constexpr std::size_t bar_width = 20;

std::atomic<bool> interrupted = false;
std::mutex screen;
bool bar_is_showing = false;

void on_interrupt(int /*signal*/) {
    interrupted = true;
}

void write_to(std::ostream& stream, std::string_view text) {
    const std::scoped_lock lock(screen);
    if (std::exchange(bar_is_showing, false)) {
        std::cerr << "\r\x1b[K";
    }
    stream << text;
}

std::string rough_duration(double seconds) {
    const auto whole = static_cast<std::uint64_t>(seconds + 1);
    return whole < 120 ? fmt::format("{} s", whole) : fmt::format("{} min", (whole + 30) / 60);
}

} // namespace

void print_line(std::string_view line) {
    write_to(std::cout, printable(line) + "\n");
}

void print_paragraph(std::string_view text) {
    while (text.size() > page_width && text.rfind(' ', page_width) != std::string_view::npos) {
        const std::size_t space = text.rfind(' ', page_width);
        print_line(text.substr(0, space));
        text.remove_prefix(space + 1);
    }
    print_line(text);
}

void print_exactly(std::string_view text) {
    if (isatty(STDOUT_FILENO) == 0) {
        return write_to(std::cout, text);
    }
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        print_line(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
}

void print_table(const std::vector<Row>& rows, std::string_view alignment, std::string_view indent) {
    std::vector<std::size_t> widths(alignment.size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths.at(i) = std::max(widths.at(i), display_width(printable(row[i])));
        }
    }
    for (const Row& row : rows) {
        std::string line(indent);
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string cell = printable(row[i]);
            const std::string padding(widths[i] - display_width(cell), ' ');
            line += (alignment[i] == 'r' ? padding + cell : cell + padding) + "  ";
        }
        write_to(std::cout, line.erase(line.find_last_not_of(' ') + 1) + "\n");
    }
}

void note(std::string_view sentence) {
    std::cout.flush();
    write_to(std::cerr, printable(sentence) + "\n");
}

void warn(std::string_view sentence) {
    note("Warning: " + std::string(sentence));
}

void warn_of(const Messages& warnings) {
    for (const Message& warning : warnings) {
        warn(warning.sentence());
    }
}

void flush_output() {
    require(!std::cout.flush().fail(), ErrorCode::storage, "standard output cannot be written");
}

bool is_attended() {
    return isatty(STDIN_FILENO) != 0;
}

std::optional<std::string> ask(std::string_view question) {
    std::cout.flush();
    write_to(std::cerr, printable(question));
    std::string answer;
    const bool has_answer = !std::getline(std::cin, answer).fail();
    require(!interrupted, ErrorCode::cancelled, "the work was cancelled");
    return has_answer ? std::optional(answer) : std::nullopt;
}

SecretBytes ask_secret(std::string_view question, std::string_view option) {
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) {
        throw Error(ErrorCode::invalid_input, "there is no terminal to ask on, so give " + std::string(option));
    }
    termios silent = usual;
    silent.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    write_to(std::cerr, printable(question));
    SecretBytes secret;
    for (std::uint8_t byte = 0; read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) {
        secret.push_back(byte);
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    write_to(std::cerr, "\n");
    require(!interrupted, ErrorCode::cancelled, "the work was cancelled");
    return secret;
}

TerminalProgress::TerminalProgress(bool quiet) : quiet_(quiet), is_terminal_(isatty(STDERR_FILENO) != 0) {
    struct sigaction action{};
    action.sa_handler = on_interrupt;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Past a limit on file size, a write should fail with an error and not end the process.
    (void)std::signal(SIGXFSZ, SIG_IGN);
}

TerminalProgress::~TerminalProgress() {
    write_to(std::cerr, "");
}

bool TerminalProgress::cancelled() const {
    return interrupted;
}

void TerminalProgress::begin(std::string_view stage, std::uint64_t total) {
    stage_ = stage;
    total_ = total;
    done_ = 0;
    started_ = Clock::now();
    next_showing_ = started_ + (is_terminal_ ? 0s : 3s);
    advance(0);
}

void TerminalProgress::wait_for(std::string_view what) {
    if (!is_waiting_.exchange(!what.empty()) && !what.empty() && !quiet_) {
        note(fmt::format("Waiting for {}...", what));
    }
}

void TerminalProgress::advance(std::uint64_t count) {
    done_ += count;
    const Clock::time_point now = Clock::now();
    Clock::time_point due = next_showing_;
    if (quiet_ || now < due || !next_showing_.compare_exchange_strong(due, now + (is_terminal_ ? 100ms : 15000ms))) {
        return;
    }
    const std::scoped_lock lock(screen);
    std::cout.flush();
    std::cerr << (is_terminal_ ? "\r" + describe(now) + "\x1b[K" : describe(now) + "\n");
    bar_is_showing = is_terminal_;
}

std::string TerminalProgress::describe(Clock::time_point now) const {
    const double seconds = std::chrono::duration<double>(now - started_).count();
    if (total_ == 0) {
        return printable(stage_) + (seconds < 1 ? "..." : "... " + rough_duration(seconds));
    }
    const double share = std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_));
    const auto filled = static_cast<std::size_t>(share * bar_width);
    return fmt::format("{} [{:-<{}}] {}%", printable(stage_), std::string(filled, '#'), bar_width,
                       static_cast<int>(100 * share)) +
           (seconds > 1 && share > 0 && share < 1 ? ", " + rough_duration(seconds / share - seconds) + " left" : "");
}

} // namespace ciphertally::cli
