#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>

namespace hedgerow::test {

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasAccessibleName() {
        const EditorFixture editor(Level(GridShape{3, 1}));
        for (QAction* command : editor.getAssembly().commands.getCommands()) {
            if (!command->objectName().endsWith("-panel") && !command->actionGroup()) {
                continue;
            }
            command->trigger();
            QTest::qWait(2);
            for (const QWidget* each : editor.getWindow().findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QAbstractButton*>(each);
                const bool takesInput = each->isVisible() &&
                                        (each->focusPolicy() & Qt::TabFocus) != 0 &&
                                        !each->focusProxy();
                const bool isControl = button || each->inherits("QAbstractSpinBox") ||
                                       each->inherits("QComboBox") || each->inherits("QLineEdit") ||
                                       each->inherits("QAbstractItemView");
                QVERIFY2(
                    !takesInput || !isControl || !each->accessibleName().isEmpty() ||
                        (button && !button->text().isEmpty()),
                    qPrintable(command->objectName() + ": " + each->metaObject()->className()));
            }
        }
    }
};

HEDGEROW_TEST(AccessibilityTest)

} // namespace hedgerow::test

#include "accessibility_test.moc"
