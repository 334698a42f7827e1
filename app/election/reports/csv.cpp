#include "app/election/reports/reports.hpp"
#include "app/text/escaping.hpp"

namespace ciphertally {

std::string results_csv(const Results& results) {
    std::string csv = "contest,option,total\n";
    for (const ContestResult& contest : results.contests) {
        for (const OptionResult& option : contest.options) {
            csv += csv_cell(contest.name) + "," + csv_cell(option.name) + "," + std::to_string(option.total) + "\n";
        }
    }
    return csv;
}

} // namespace ciphertally
