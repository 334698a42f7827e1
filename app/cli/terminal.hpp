#pragma once

#include "app/text/escaping.hpp"
#include "app/text/message.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <atomic>
#include <chrono>
#include <optional>

// Results go to standard output; everything else goes to standard error. But for print_exactly(), all text passes
// through printable(), so that no name can drive the terminal.

namespace ciphertally::cli {

void print_line(std::string_view line = {});
/// Folded to the width of a page.
void print_paragraph(std::string_view text);
/// For CSV and JSON, which escape in their own way. A terminal still gets printable lines.
void print_exactly(std::string_view text);

using Row = std::vector<std::string>;

/// In aligned columns. `alignment` has an 'l' or an 'r' for each.
void print_table(const std::vector<Row>& rows, std::string_view alignment, std::string_view indent = {});

void note(std::string_view sentence);
void warn(std::string_view sentence);
void warn_of(const Messages& warnings);

/// Throws ErrorCode::storage if standard output could not be written.
void flush_output();

/// Whether standard input is a terminal, where a person can be asked again and again.
[[nodiscard]] bool is_attended();

/// A line from standard input; nothing at its end.
[[nodiscard]] std::optional<std::string> ask(std::string_view question);
/// Without echo. Where there is no terminal, throws ErrorCode::invalid_input and points to `option`.
[[nodiscard]] SecretBytes ask_secret(std::string_view question, std::string_view option);

/// A bar on a terminal, and elsewhere a line now and then. The first interrupt cancels the work; a second kills it.
class TerminalProgress final : public Progress {
public:
    explicit TerminalProgress(bool quiet);
    ~TerminalProgress() override;

    void begin(std::string_view stage, std::uint64_t total) override;
    void wait_for(std::string_view what) override;
    [[nodiscard]] bool cancelled() const override;

private:
    using Clock = std::chrono::steady_clock;

    void advance(std::uint64_t count) override;
    [[nodiscard]] std::string describe(Clock::time_point now) const;

    bool quiet_;
    bool is_terminal_;
    std::atomic<bool> is_waiting_ = false;
    std::string stage_;
    std::uint64_t total_ = 0;
    std::atomic<std::uint64_t> done_ = 0;
    Clock::time_point started_;
    std::atomic<Clock::time_point> next_showing_;
};

} // namespace ciphertally::cli
