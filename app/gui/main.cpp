#include "app/gui/pages.hpp"
#include "app/gui/window.hpp"
#include "app/text/version.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QRegularExpression>
#include <QSettings>

#include <cstdio>

namespace {

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

struct Request {
    bool demo = false;
    QStringList files;
};

/// Ends the process for --help and --version, and if `is_final` for wrong usage.
Request read_arguments(bool is_final) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions); // Qt's -stylesheet does not hold -h.
    parser.setApplicationDescription(Program::tr(
        "Run, audit and compare verifiable elections. Qt's own options, such as -platform and -style, work too."));
    const QCommandLineOption help({"h", "help"}, Program::tr("Show this help."));
    const QCommandLineOption demo("demo", Program::tr("Run a small mock election and show its result."));
    parser.addOptions({help, demo});
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument("FILE", Program::tr("An election, a record or a trustees' packet to open."),
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments()) && is_final) {
        std::fprintf(stderr, "%s\n", qPrintable(Program::tr("%1 Try --help.").arg(parser.errorText())));
        std::exit(2);
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
    return {parser.isSet(demo), parser.positionalArguments()};
}

/// Without one, Qt would abort.
bool has_display(const QStringList& arguments) {
#ifdef Q_OS_LINUX
    return arguments.indexOf(QRegularExpression("--?(platform|display)")) > 0 ||
           !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    using namespace ciphertally::gui;
    QCoreApplication::setApplicationName("CipherTally");
    QCoreApplication::setApplicationVersion(ciphertally::gui::shown(ciphertally::program_version()));
    {
        // Before anything needs a display. Qt's own options are unknown here, until QApplication takes them out.
        const QCoreApplication console(argc, argv);
        const bool can_show = has_display(QCoreApplication::arguments());
        read_arguments(!can_show);
        if (!can_show) {
            std::fprintf(
                stderr, "%s\n",
                qPrintable(Program::tr("There is no display for the window. The command ciphertally needs none.")));
            return 2;
        }
    }
    const QApplication application(argc, argv);
    const Request request = read_arguments(true);
    QGuiApplication::setDesktopFileName("ciphertally");
    QSettings settings("ciphertally", "window");
    Window window(settings);
    for (const QString& file : request.files) {
        if (!file.isEmpty()) {
            window.open(path_of(file));
        }
    }
    if (request.demo) {
        window.add(mock_page(window, true));
    }
    window.show();
    return QApplication::exec();
}
