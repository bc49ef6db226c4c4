#include "app/editor/framework/icons.h"
#include "app/editor/shell/main_window.h"
#include "translations/install_translations.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace hedgerow;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hedgerow");
    QApplication::setApplicationName("Hedgerow");
    QApplication::setApplicationVersion(HEDGEROW_VERSION);
    QApplication::setWindowIcon(loadIcon("hedgerow"));
    QApplication::setDesktopFileName("hedgerow");
    installTranslations(QSettings().value("language").toString());

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        EditorTr::tr("A level editor that shows how a level plays."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("maps", EditorTr::tr("Maps to open."), "[MAP...]");
    arguments.addOptions(
        {{"read-only", EditorTr::tr("Open maps so that they cannot be changed.")},
         {"at", EditorTr::tr("Go to a cell such as 3,4, a point, or a unit."), "PLACE"},
         {"compare", EditorTr::tr("Show what has changed since an older version."), "MAP"}});
    arguments.process(application);

    MainWindow window;
    Assembly& editor = window.getAssembly();
    window.show();
    if (arguments.isSet("read-only")) {
        QObject::connect(&editor.sessions, &SessionManager::opened,
                         [](Document* document) { document->setReadOnly(true); });
    } else {
        window.getRecovery().offerOrphanedCopies();
    }
    if (arguments.positionalArguments().empty()) {
        reopenMaps(editor.files);
    }
    openOrImport(editor.import, arguments.positionalArguments());
    if (editor.sessions.getCurrent() && arguments.isSet("compare")) {
        runAndReportErrors(&window, [&] { editor.compareWithFile(arguments.value("compare")); });
    }
    if (editor.sessions.getCurrent() && arguments.isSet("at")) {
        runAndReportErrors(&window,
                           [&] { showNamedLocation(editor.review, arguments.value("at")); });
    }
    return QApplication::exec();
}
