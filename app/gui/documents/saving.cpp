#include "app/gui/documents/saving.hpp"

#include "app/gui/documents/pdf.hpp"
#include "storage/new_file.hpp"

namespace ciphertally::gui {

void save_document(Page& page, const QString& title, const QString& suggestion,
                   const std::function<doc::Document(Progress&)>& make) {
    page.save_as(title, suggestion, [make, is_pdf = suggestion.endsWith(".pdf")](const Path& file, Progress& progress) {
        const doc::Document document = make(progress);
        write_file(file, bytes_of(is_pdf ? to_pdf(document, progress) : doc::to_html(document)), Overwrite::allow);
    });
}

} // namespace ciphertally::gui
