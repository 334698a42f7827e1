#include "app/election/voting/ballot_files.hpp"

#include "app/text/reasons/voting.hpp"

namespace ciphertally {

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
            } else if (item->is_regular_file(unreadable) && item->path().extension() != ".receipt") {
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
                const std::function<void(const Path&, const Admission&)>& report, Progress& progress) {
    progress.begin("Checking and storing ballots", files.size());
    BallotBox box(election, files.size());
    while (!files.empty()) {
        std::vector<Bytes> ballots;
        std::map<std::size_t, Message> unreadable;
        for (std::size_t bytes = 0;
             ballots.size() < std::min(files.size(), box.batch_size()) && bytes < BallotBox::most_batch_bytes;
             bytes += ballots.back().size()) {
            progress.check();
            Bytes& ballot = ballots.emplace_back();
            try {
                const SecretBytes contents = read_file(files[ballots.size() - 1], most_ballot_bytes);
                ballot.assign(contents.begin(), contents.end());
            } catch (const FileError& error) {
                const bool is_missing = error.kind() == FileError::Kind::missing;
                unreadable.emplace(ballots.size() - 1, (is_missing ? reason::ballot_file_missing
                                                                   : reason::ballot_file_unreadable)(error.cause()));
            }
        }
        std::vector<Admission> admissions = box.cast(std::move(ballots), progress);
        for (const auto& [index, why] : unreadable) {
            admissions[index].refusal = why;
        }
        for (std::size_t i = 0; i < admissions.size(); ++i) {
            report(files[i], admissions[i]);
        }
        files = files.subspan(admissions.size());
    }
}

} // namespace ciphertally
