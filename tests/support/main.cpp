#include "tests/support/suite.h"
#include "translations/install_translations.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hedgerow tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    hedgerow::installTranslations("en");
    return hedgerow::test::runSuite();
}
