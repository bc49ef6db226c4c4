#include "translations/install_translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

// Q_INIT_RESOURCE works only outside a namespace.
static void linkTranslationFiles() {
    Q_INIT_RESOURCE(hedgerow_translations_translations);
}

namespace hedgerow {

namespace {

/// Returns the language that it found, if any.
QString install(const QLocale& locale, const QString& name, const QString& directory) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", directory)) {
        QCoreApplication::installTranslator(translator);
    }
    return translator->language();
}

} // namespace

void installTranslations(const QString& language) {
    linkTranslationFiles();
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(QLocale::English, "hedgerow", ":/i18n");
    const QString found =
        install(language.isEmpty() ? QLocale::system() : QLocale(language), "hedgerow", ":/i18n");
    // Qt's own buttons and dialogs follow only into a language that the rest has.
    if (!found.isEmpty()) {
        install(QLocale(found), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace hedgerow
