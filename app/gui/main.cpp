#include "app/gui/pages.hpp"
#include "app/gui/window.hpp"

#include <QApplication>
#include <QCommandLineParser>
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

/// Ends the process for --help, --version and wrong usage, before anything needs a display.
Request read_arguments(int argc, char** argv) {
    const QCoreApplication console(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(Program::tr("Run, audit and compare verifiable elections."));
    const QCommandLineOption help({"h", "help"}, Program::tr("Show this help."));
    const QCommandLineOption demo("demo", Program::tr("Run a small mock election and show its result."));
    parser.addOptions({help, demo});
    const QCommandLineOption version = parser.addVersionOption();
    parser.addPositionalArgument("FILE", Program::tr("An election, a record or a trustees' packet to open."),
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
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
bool has_display() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    using namespace ciphertally::gui;
    QCoreApplication::setApplicationName("CipherTally");
    QCoreApplication::setApplicationVersion(CIPHERTALLY_VERSION);
    const Request request = read_arguments(argc, argv);
    if (!has_display()) {
        std::fprintf(
            stderr, "%s\n",
            qPrintable(Program::tr("There is no display for the window. The command ciphertally needs none.")));
        return 2;
    }
    const QApplication application(argc, argv);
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
