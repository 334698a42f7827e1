#include "app/election/mock/mock_votes.hpp"

#include "app/model/limits.hpp"
#include "app/model/method.hpp"
#include "app/text/reasons/mock.hpp"

namespace ciphertally {

MockVotes replayed_votes(CastVotes votes) {
    MockVotes mock{votes.definition, {}, {}, std::move(votes.warnings), std::move(votes.reading)};
    std::vector<std::uint64_t> ends;
    for (const CastBallot& ballot : votes.ballots) {
        require(ballot.count <= limits::voters - mock.roll.size(), ErrorCode::invalid_input,
                reason::too_many_cast_votes);
        for (std::uint64_t i = 0; i < ballot.count; ++i) {
            mock.roll.push_back({std::to_string(mock.roll.size() + 1), 1, ballot.style});
        }
        ends.push_back(mock.roll.size());
    }
    mock.marks_of = [past = std::make_shared<const CastVotes>(std::move(votes)),
                     ends = std::move(ends)](std::size_t voter) {
        const std::vector<Contest>& contests = past->definition.contests;
        Marks marks(contests.size());
        for (const CastMark& mark : past->ballots[std::ranges::upper_bound(ends, voter) - ends.begin()].marks) {
            marks[mark.contest].resize(contests[mark.contest].options.size());
            marks[mark.contest][mark.option] += mark.mark;
        }
        return marks;
    };
    return mock;
}

MockVotes replayed_votes(const std::filesystem::path& file, std::span<const Method> methods,
                         const ReadingChoices& choices, Progress& progress) {
    if (methods.empty()) {
        return replayed_votes(read_cast_votes(file, std::nullopt, choices, progress));
    }
    std::vector<MockVotes> parts;
    parts.reserve(methods.size());
    for (const Method method : methods) {
        parts.push_back(replayed_votes(read_cast_votes(file, method, choices, progress)));
    }
    return side_by_side(std::move(parts));
}

MockVotes side_by_side(std::vector<MockVotes> parts) {
    if (parts.size() == 1) {
        return std::move(parts.front());
    }
    MockVotes all{{.title = parts.front().definition.title}, parts.front().roll};
    all.reading = parts.front().reading;
    std::vector<std::function<Marks(std::size_t)>> sources;
    for (MockVotes& part : parts) {
        require(part.definition.contests.size() == 1 && part.roll.size() == all.roll.size(), ErrorCode::invalid_input,
                reason::not_one_contest);
        Contest& contest = all.definition.contests.emplace_back(part.definition.contests.front());
        contest.name = summary_of(contest.method).title;
        sources.push_back(std::move(part.marks_of));
        for (const std::string& warning : part.warnings) {
            all.warnings.push_back(contest.name + ": " + warning);
        }
    }
    all.marks_of = [sources = std::move(sources)](std::size_t voter) {
        Marks marks;
        marks.reserve(sources.size());
        for (const auto& marks_of : sources) {
            marks.push_back(marks_of(voter).front());
        }
        return marks;
    };
    return all;
}

} // namespace ciphertally
