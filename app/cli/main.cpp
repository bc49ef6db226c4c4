#include "app/cli/commands/commands.h"
#include "app/cli/program.h"
#include "app/formats/formats.h"
#include "translations/install_translations.h"

#include <QGuiApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    // Pictures need fonts, and so a GUI application, but no display may be opened.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_SCALE_FACTOR"}) {
        qunsetenv(name);
    }
    QGuiApplication::setDesktopSettingsAware(false);

    // Qt would take options of its own, such as --title, out of the list.
    int qtArgumentCount = 1;
    // Where there is no desktop session, starting up warns that its runtime directories are
    // missing.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QGuiApplication application(qtArgumentCount, argv);
    QLoggingCategory::setFilterRules({});
    hedgerow::installTranslations();
    hedgerow::registerPaintingFormats();
    return static_cast<int>(hedgerow::runProgram(hedgerow::makeCommands(), argc, argv));
}
