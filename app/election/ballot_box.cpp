#include "app/election/ballot_box.hpp"

#include "app/election/codes.hpp"
#include "crypto/arithmetic/parallel.hpp"

namespace ciphertally {
namespace {

// A commit costs a few syncs and rewrites part of an index, so it should carry seconds of work.
constexpr std::size_t batch_bytes_per_thread = 6'400'000;
constexpr std::size_t most_batch_bytes = 128U << 20;

std::string refusal_in(Phase phase) {
    if (phase == Phase::open) {
        return {};
    }
    return phase < Phase::open ? "voting has not been opened" : "it came too late: voting is closed";
}

} // namespace

std::size_t BallotBox::batch_size() const {
    return std::min(batch_bytes_per_thread * thread_count(), most_batch_bytes) /
               election_.state().plan->ballot_bytes() +
           1;
}

std::vector<Receipt> BallotBox::cast(std::vector<Bytes> ballots, Progress& progress) {
    election_.refresh();
    std::vector<Receipt> receipts(ballots.size(), {{}, refusal_in(election_.state().phase)});
    if (election_.state().phase != Phase::open) {
        progress.step(ballots.size());
        return receipts;
    }
    std::vector<std::optional<Ballot>> read(ballots.size());
    screen(ballots, read, receipts, progress);
    if (std::ranges::any_of(receipts, &Receipt::accepted)) {
        election_.amend([&] {
            for (std::size_t i = 0; i < read.size(); ++i) {
                if (receipts[i].accepted()) {
                    store(*read[i], receipts[i]);
                }
            }
        });
    }
    return receipts;
}

// Everything that does not depend on other ballots, with no lock held.
void BallotBox::screen(std::vector<Bytes>& bytes, std::vector<std::optional<Ballot>>& ballots,
                       std::vector<Receipt>& receipts, Progress& progress) {
    const ElectionState& state = election_.state();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        try {
            ballots[i].emplace(std::move(bytes[i]));
        } catch (const Error& error) {
            receipts[i].refusal = error.what();
        }
    }
    std::vector<const Ballot*> admitted;
    std::vector<Receipt*> their_receipts;
    election_.board().snapshot([&] {
        for (std::size_t i = 0; i < ballots.size(); ++i) {
            if (!ballots[i]) {
                continue;
            }
            const Ballot& ballot = *ballots[i];
            if (const auto fault =
                    admission_fault(state, ballot, election_.board().find_voter(ballot.header().credential))) {
                receipts[i].refusal = fault->reason;
            } else {
                admitted.push_back(&ballot);
                their_receipts.push_back(&receipts[i]);
            }
        }
    });
    progress.step(ballots.size() - admitted.size());
    if (admitted.empty()) {
        return;
    }
    if (!checker_) {
        checker_.emplace(state, expected_, progress);
    }
    parallel_runs(admitted.size(), checker_->run_length(), [&](std::size_t first, std::size_t count) {
        progress.check();
        const std::vector<CheckedBallot> checked = checker_->check(std::span(admitted).subspan(first, count), progress);
        for (std::size_t i = 0; i < count; ++i) {
            *their_receipts[first + i] = {admitted[first + i]->tracking_code(),
                                          checked[i].faults.empty() ? "" : checked[i].faults.front().reason};
        }
        progress.step(count);
    });
}

// Another process may have closed the box, or taken a ballot from the same voter, since the screening.
void BallotBox::store(const Ballot& ballot, Receipt& receipt) {
    receipt.refusal = refusal_in(election_.state().phase);
    if (!receipt.accepted()) {
        return;
    }
    BoardFile& board = election_.board();
    const VoterRow voter = board.find_voter(ballot.header().credential).value();
    if (const auto fault = turn_fault(election_.state().plan->definition(), ballot, voter.sequence)) {
        receipt.refusal = board.latest_code(voter.number) == receipt.code
                              ? "it is a repeat: this ballot is already in the box, as " + tracking_text(receipt.code)
                              : fault->reason;
        return;
    }
    election_.append(BallotEntry{ballot.bytes()});
    board.add_ballot(receipt.code, voter.number, ballot.header().sequence);
    receipt.replaces = voter.sequence > 0;
}

std::vector<Path> ballot_files(std::span<const Path> files_and_folders) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    for (const Path& path : files_and_folders) {
        std::error_code failure;
        if (!fs::is_directory(path, failure)) {
            files.push_back(path);
            continue;
        }
        std::vector<Path> found;
        for (fs::recursive_directory_iterator item(path, failure), end; !failure && item != end;
             item.increment(failure)) {
            std::error_code unreadable;
            if (item->path().filename().string().starts_with('.')) {
                item.disable_recursion_pending();
            } else if (item->is_regular_file(unreadable)) {
                found.push_back(item->path());
            }
        }
        if (failure || found.empty()) {
            throw FileError(ErrorCode::invalid_input, path,
                            failure ? "cannot be listed: " + failure.message() : "holds no files");
        }
        std::ranges::sort(found);
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

void cast_files(ElectionFile& election, std::span<const Path> files,
                const std::function<void(const Path&, const Receipt&)>& report, Progress& progress) {
    progress.begin("Checking and storing ballots", files.size());
    BallotBox box(election, files.size());
    while (!files.empty()) {
        std::vector<Bytes> ballots;
        std::vector<std::string> unreadable;
        for (std::size_t bytes = 0;
             ballots.size() < std::min(files.size(), box.batch_size()) && bytes < most_batch_bytes;
             bytes += ballots.back().size()) {
            const Path& file = files[ballots.size()];
            ballots.emplace_back();
            unreadable.emplace_back();
            try {
                const SecretBytes contents = read_file(file, most_ballot_bytes);
                ballots.back().assign(contents.begin(), contents.end());
            } catch (const Error& error) {
                unreadable.back() = "it" + std::string(error.what()).substr(file.string().size() + 1);
            }
        }
        std::vector<Receipt> receipts = box.cast(std::move(ballots), progress);
        for (std::size_t i = 0; i < receipts.size(); ++i) {
            if (!unreadable[i].empty()) {
                receipts[i].refusal = unreadable[i];
            }
            report(files[i], receipts[i]);
        }
        files = files.subspan(receipts.size());
    }
}

} // namespace ciphertally
