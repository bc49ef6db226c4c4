#include "app/editor/features/preferences/preferences.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace hedgerow {

namespace {

void runPreferencesDialog(QWidget* window) {
    QSettings settings;
    const QStringList languages{"", "en", "de", "ja"};
    FormDialog dialog(window, EditorTr::tr("Preferences"), EditorTr::tr("Apply"));
    const auto* theme = dialog.addField(
        EditorTr::tr("&Theme"),
        new ChoiceBox({EditorTr::tr("As the system"), EditorTr::tr("Light"), EditorTr::tr("Dark")},
                      settings.value("theme").toInt()));
    const auto languageIndex =
        static_cast<int>(languages.indexOf(settings.value("language").toString()));
    const auto* language = dialog.addField(
        EditorTr::tr("&Language"),
        new ChoiceBox({EditorTr::tr("As the system"), "English", "Deutsch", "日本語"},
                      std::max(languageIndex, 0)));
    QLabel* note = dialog.addField(
        {}, createPlainLabel(EditorTr::tr("A new language shows at the next start.\n"
                                          "German and Japanese are model-translated.")));
    note->setProperty("faint", true);
    auto* reopens =
        dialog.addField({}, new QCheckBox(EditorTr::tr("Reopen the last maps at start")));
    reopens->setAccessibleName(reopens->text());
    reopens->setChecked(settings.value("files/reopens", true).toBool());
    if (dialog.prompt()) {
        settings.setValue("theme", theme->currentIndex());
        settings.setValue("language", languages.value(language->currentIndex()));
        settings.setValue("files/reopens", reopens->isChecked());
        applyTheme(static_cast<Theme>(theme->currentIndex()));
    }
}

} // namespace

void addPreferencesCommand(QWidget* window, CommandRegistry& commands) {
    commands.getMenu(Menu::Edit)->addSeparator();
    commands
        .addCommand({"preferences",
                     EditorTr::tr("Pre&ferences…"),
                     Menu::Edit,
                     {QKeySequence("Ctrl+,")},
                     nullptr},
                    [window] { runPreferencesDialog(window); })
        ->setMenuRole(QAction::PreferencesRole);
}

void addAboutCommand(QWidget* window, CommandRegistry& commands) {
    const auto show = [window] {
        QMessageBox::about(window, EditorTr::tr("About Hedgerow"),
                           QString("Hedgerow %1\n%2\nQt %3")
                               .arg(HEDGEROW_VERSION,
                                    EditorTr::tr("A level editor that shows how a level plays."),
                                    qVersion()));
    };
    commands.addCommand({"about", EditorTr::tr("&About Hedgerow"), Menu::Help, {}, nullptr}, show)
        ->setMenuRole(QAction::AboutRole);
}

} // namespace hedgerow
