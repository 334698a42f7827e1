#include "app/cli/audit/document_files.hpp"

#include <dlfcn.h>

namespace ciphertally::cli {
namespace {

bool is_pdf(const Path& file) {
    return std::ranges::equal(file.extension().string(), std::string_view(".pdf"), {},
                              [](unsigned char symbol) { return std::tolower(symbol); });
}

/// Qt sets the type, and is loaded only now, so that no other command needs it or waits for it.
doc::PdfWriter& pdf_writer() {
    void* module = dlopen("libciphertally-pdf.so", RTLD_NOW);
    void* function = module != nullptr ? dlsym(module, "ciphertally_write_pdf") : nullptr;
    require(function != nullptr, ErrorCode::invalid_input,
            "a PDF needs Qt and libciphertally-pdf.so, which comes with the window; choose a name that ends in .html");
    return *reinterpret_cast<doc::PdfWriter*>(function);
}

} // namespace

Path document_output(const Invocation& invocation, std::string_view name) {
    if (!is_pdf(invocation.path(name))) {
        return invocation.output(name, ".html");
    }
    (void)pdf_writer();
    return invocation.output(name, ".pdf");
}

std::string rendered(const doc::Document& document, const Path& file, Progress& progress) {
    if (!is_pdf(file)) {
        return doc::to_html(document);
    }
    std::string pdf;
    pdf_writer()(document, progress, pdf);
    return pdf;
}

} // namespace ciphertally::cli
