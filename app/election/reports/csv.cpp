#include "app/election/reports/reports.hpp"
#include "app/text/escaping.hpp"

namespace ciphertally {

std::string results_csv(const Results& results) {
    std::string csv = "contest,option,total\n";
    for (const ContestResult& result : results.contests) {
        for (const OptionResult& option : result.options) {
            csv +=
                csv_cell(result.contest.name) + next_csv_cell(option.name) + "," + std::to_string(option.total) + "\n";
        }
    }
    return csv;
}

} // namespace ciphertally
