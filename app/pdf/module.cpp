#include "app/gui/documents/pdf.hpp"

#include <QGuiApplication>

#include <array>

extern "C" [[gnu::visibility("default")]] ciphertally::doc::PdfWriter ciphertally_write_pdf;

void ciphertally_write_pdf(const ciphertally::doc::Document& document, ciphertally::Progress& progress,
                           std::string& pdf) {
    std::array<std::string, 3> words = {"ciphertally", "-platform", "offscreen"};
    std::array arguments = {words[0].data(), words[1].data(), words[2].data()};
    int count = arguments.size();
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {}); // It would ask for a desktop.
    const QGuiApplication fonts(count, arguments.data());
    pdf = ciphertally::gui::to_pdf(document, progress);
}
