#include "app/gui/election/publications.hpp"

#include "app/election/board/election_file.hpp"
#include "app/election/reports/minutes.hpp"
#include "app/gui/documents/saving.hpp"
#include "app/gui/parts/text.hpp"

namespace ciphertally::gui {
namespace {

struct Publications {
    Q_DECLARE_TR_FUNCTIONS(Publications)
};

} // namespace

void export_record_from(Page& page, const Path& election, const std::string& title) {
    page.save_as(Publications::tr("Export the public record"), file_stem(title) + ".jsonl",
                 [election](const Path& record, Progress& progress) {
                     export_record(election, record, Overwrite::allow, progress);
                 });
}

void save_minutes(Page& page, const Path& election_or_record, const std::string& title, const QString& ending) {
    save_document(page, Publications::tr("Save the minutes"), file_stem(title) + Publications::tr("-minutes") + ending,
                  [=](Progress& progress) { return minutes_of(election_or_record, progress); });
}

void save_tracking_codes(Page& page, const Path& election_or_record, const std::string& title) {
    save_document(page, Publications::tr("Save the tracking codes for the noticeboard"),
                  file_stem(title) + Publications::tr("-tracking-codes") + ".pdf",
                  [=](Progress& progress) { return noticeboard_of(election_or_record, progress); });
}

} // namespace ciphertally::gui
