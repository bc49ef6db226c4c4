#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>

namespace hedgerow::test {

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void commandSearchRunsFirstMatch() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.expectDialog([&](QWidget* dialog) {
            QTest::keyClicks(editor.findControl("Search", dialog), "brush height");
            QTest::keyClick(editor.findControl("Search", dialog), Qt::Key_Return);
        });
        editor.pressKeys("Ctrl+Shift+P");
        QCOMPARE(editor.getActiveToolId(), "height");
    }

    void reassignsAndPersistsShortcut() {
        EditorFixture editor(Level(GridShape{3, 1}));
        editor.expectDialog([&](QWidget* dialog) {
            QTest::keyClicks(editor.findControl("Search", dialog), "Eraser");
            QTest::keyClick(editor.findControl("New shortcut", dialog), Qt::Key_F);
            dialog->close();
        });
        editor.runCommand("keys");
        editor.pressKeys("F");
        QCOMPARE(editor.getActiveToolId(), "eraser");
        MainWindow later;
        QCOMPARE(later.findChild<QAction*>("eraser")->shortcut(), QKeySequence(Qt::Key_F));
        QVERIFY(later.findChild<QAction*>("fill")->shortcuts().isEmpty());
    }

    void hasNoDuplicateShortcuts() {
        const EditorFixture editor;
        QSet<QKeySequence> taken;
        for (const QAction* command : editor.getAssembly().commands.getCommands()) {
            for (const QKeySequence& keys : command->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    void appliesThemeImmediately() {
        EditorFixture editor;
        editor.expectDialog([&](QWidget* dialog) {
            editor.selectItem("Theme", "Dark", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.runCommand("preferences");
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
    }
};

HEDGEROW_TEST(PreferencesTest)

} // namespace hedgerow::test

#include "preferences_test.moc"
