#include "app/import/dry_run/dry_run.hpp"

#include <algorithm>
#include <set>

namespace ciphertally {
namespace {

template <typename Action>
std::string refusal_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        if (error.code() != ErrorCode::invalid_input) {
            throw;
        }
        return error.what();
    }
    return {};
}

bool has_role(const Reading& reading, Role role) {
    return std::ranges::count(reading.columns, role, &ColumnReading::role) > 0;
}

/// Voters share their choices, and do not share their names.
bool any_choice_recurs(const Reading& votes) {
    for (std::size_t i = 0; i < votes.columns.size(); ++i) {
        std::set<std::string_view> seen;
        const auto recurs = [&](const PreviewRow& row) {
            return !row.cells[i].empty() && !seen.insert(row.cells[i]).second;
        };
        if (votes.columns[i].role >= Role::choice && std::ranges::any_of(votes.rows, recurs)) {
            return true;
        }
    }
    return false;
}

bool is_likelier_a_roll(const Reading& votes, const Reading& roll) {

    const bool is_headed = !roll.header_rows.empty();
    if (has_role(votes, Role::ranking) || has_role(votes, Role::preference) || has_role(votes, Role::rank)) {
        return false;
    }
    if (is_headed && (has_role(roll, Role::weight) || has_role(roll, Role::style)) &&
        (has_role(roll, Role::name) || has_role(roll, Role::id))) {
        return true;
    }
    if (has_role(votes, Role::mark) || has_role(votes, Role::list) ||
        (!is_headed && votes.columns.size() > 1 && has_role(votes, Role::choice))) {
        return false;
    }
    const bool has_times = std::ranges::count(votes.columns, "times", &ColumnReading::why) > 0;
    return (is_headed && has_role(roll, Role::name) && !has_times) || !any_choice_recurs(votes);
}

FileKind likely_kind(const std::filesystem::path& file, const ReadingChoices& choices, Progress& progress) {
    for (const ColumnChoice& choice : choices.columns) {
        if (choice.role != Role::ignore) {
            return std::ranges::count(roles_in(FileKind::roll), choice.role, &RoleNames::role) > 0
                       ? FileKind::roll
                       : FileKind::cast_votes;
        }
    }
    Reading votes;
    Reading roll;
    const bool may_be_votes = refusal_of([&] { votes = preview_cast_votes(file, choices, progress); }).empty();
    if (may_be_votes && !votes.format.starts_with("plain")) {
        return FileKind::cast_votes;
    }
    const bool may_be_roll = refusal_of([&] { roll = preview_roll(file, {}, choices, progress).reading; }).empty();
    return may_be_roll && (may_be_votes ? is_likelier_a_roll(votes, roll) : has_role(roll, Role::name))
               ? FileKind::roll
               : FileKind::cast_votes;
}

} // namespace

DryRun dry_run_of(const std::filesystem::path& file, std::optional<FileKind> kind, const ReadingChoices& choices,
                  std::optional<Method> method, Progress& progress) {
    kind = kind                                 ? kind
           : method || !choices.contest.empty() ? FileKind::cast_votes
                                                : likely_kind(file, choices, progress);
    DryRun run;
    if (kind == FileKind::roll) {
        RollPreview preview = preview_roll(file, {}, choices, progress);
        run.reading = std::move(preview.reading);
        preview.mapping.style.reset();
        run.refusal = refusal_of([&] {
            if (preview.needs_choice) {
                reject(run.reading.doubts.front().message);
            }
            const RollReport report = check_roll(file, {}, preview.mapping, progress);
            if (!report.errors.empty()) {
                reject(reason::about("row " + std::to_string(report.errors[0].row), report.errors[0].cause));
            }
            run.roll = report;
        });
        return run;
    }
    run.refusal = refusal_of([&] { run.votes = read_cast_votes(file, method, choices, progress); });
    run.reading = run.votes ? run.votes->reading : preview_cast_votes(file, choices, progress, method);
    return run;
}

} // namespace ciphertally
