#include "app/election/reports/fault_lists.hpp"

#include "app/text/reasons/audit.hpp"
#include "app/text/words.hpp"

namespace ciphertally {

std::string entries_text(const FaultGroup& group) {
    if (group.entries.empty()) {
        return "the record as a whole";
    }
    std::vector<std::string> runs;
    for (auto first = group.entries.begin(); first != group.entries.end();) {
        const auto gap =
            std::adjacent_find(first, group.entries.end(), [](auto entry, auto next) { return next > entry + 1; });
        const auto last = gap == group.entries.end() ? gap - 1 : gap;
        runs.push_back(std::to_string(*first) + (*last == *first ? "" : " to " + std::to_string(*last)));
        first = last + 1;
    }
    return (group.entries.front() == group.entries.back() ? "entry " : "entries ") + listed(runs);
}

Messages unlisted_faults(const AuditReport& report) {
    Messages notes;
    for (const CheckResult& result : report.checks) {
        if (result.unlisted > 0) {
            notes.push_back(reason::faults_unlisted(static_cast<int>(result.check), result.unlisted,
                                                    result.failures - result.unlisted));
        }
    }
    return notes;
}

Messages replaced_among_sought(const AuditReport& report) {
    Messages notes;
    for (const auto& [code, found] : report.sought) {
        if (found.replaced_by > 0 && report.sought.size() > 1) {
            notes.push_back(reason::about(tracking_text(code), found.message()));
        }
    }
    return notes;
}

} // namespace ciphertally
