#include "core/formats/game_json/game_json.h"
#include "core/formats/hedge/map_file.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/random_level.h"
#include "tests/support/random_tactics.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QToolButton>

namespace hedgerow::test {

namespace {

/// Sends random input to the window, without waiting for its jobs.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        editor_.setFallbackDialogHandler([this](QWidget* dialog) { answer(dialog); });
        editor_.getWindow().resize(900, 600);
    }

    EditorFixture& editor() { return editor_; }

    void act() {
        const int roll = random_.between(0, 99);
        if (!editor_.getAssembly().canvases.getCurrent() ||
            (roll == 0 && editor_.getSessions().getSessions().size() < 4)) {
            openRandomMap();
        } else if (roll < 40) {
            drag();
        } else if (roll < 50) {
            editor_.moveMouse(getRandomPosition());
        } else if (roll < 57) {
            editor_.pressKeys(
                random_.oneOf({"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc", "Right", "Return"}));
        } else if (roll < 85) {
            runRandomCommand();
        } else if (roll < 99) {
            operateRandomControl(&editor_.getWindow());
        } else {
            QTabWidget* tabs = editor_.getAssembly().canvases.getWidget();
            tabs->setCurrentIndex(random_.between(0, tabs->count() - 1));
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    void openRandomMap() {
        if (random_.percent(25)) {
            openExample(editor_.getAssembly().files, random_.pick(getExampleFiles()));
        } else if (random_.percent(40)) {
            editor_.getSessions().openUnsaved(
                CompiledLevel(
                    makeTacticsLevel(static_cast<std::uint64_t>(random_.between(0, 99'999)))),
                "tactics");
        } else {
            editor_.getSessions().openUnsaved(
                CompiledLevel(randomLevel(static_cast<std::uint64_t>(random_.between(0, 99'999)))),
                "random");
        }
    }

    Vec getRandomPosition() {
        const Extent extent = BoardGeometry(editor_.getDocument().getCompiled()).extent();
        const Vec size = extent.max - extent.min;
        return extent.min + Vec{size.x * random_.between(-5, 105) / 100,
                                size.y * random_.between(-5, 105) / 100};
    }

    void drag() {
        const auto modifiers = random_.oneOf<Qt::KeyboardModifiers>(
            {{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        const Vec start = getRandomPosition();
        editor_.pressMouse(start, modifiers,
                           random_.percent(10) ? Qt::RightButton : Qt::LeftButton);
        const Vec end = random_.percent(40) ? start : getRandomPosition();
        editor_.moveMouse(end, modifiers);
        if (random_.percent(10)) {
            runRandomCommand();
        }
        if (editor_.getAssembly().canvases.getCurrent()) {
            editor_.releaseMouse(end, modifiers);
        }
    }

    void runRandomCommand() {
        QAction* command = random_.pick(editor_.getAssembly().commands.getCommands());
        // These two would end the run or rebind its shortcuts.
        if (command->objectName() != "quit" && command->objectName() != "keys") {
            command->trigger();
        }
    }

    void operateRandomControl(QWidget* within) {
        QList<QWidget*> controls = within->findChildren<QWidget*>();
        controls.removeIf([](QWidget* each) {
            const auto* button = qobject_cast<QToolButton*>(each);
            return each->accessibleName().isEmpty() || each->visibleRegion().isEmpty() ||
                   !each->isEnabled() || each->inherits("QGraphicsView") ||
                   (button && button->menu());
        });
        if (controls.isEmpty()) {
            return;
        }
        const QPointer<QWidget> control = random_.pick(controls);
        if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {20, random_.between(1, 120)});
        } else if (auto* button = qobject_cast<QAbstractButton*>(control)) {
            button->click();
        } else if (qobject_cast<QComboBox*>(control) || control->inherits("QSlider")) {
            QTest::keyClick(control, random_.percent(60) ? Qt::Key_Down : Qt::Key_Up);
        } else if (control->inherits("QLineEdit") || control->inherits("QAbstractSpinBox")) {
            control->setFocus();
            QTest::keySequence(control, QKeySequence::SelectAll);
            QTest::keyClicks(control, random_.oneOf({"0", "1", "7", "30", "2.5", "-3", "<b>",
                                                     "=1+1", "\"", "red"}));
            control->clearFocus();
        }
    }

    void answer(QWidget* dialog) {
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            auto* name = files->findChild<QLineEdit*>("fileNameEdit");
            const QString path =
                editor_.getTempPath(QString("%1.hedge").arg(random_.between(1, 30)));
            if (QFile::exists(path) == (files->acceptMode() == QFileDialog::AcceptOpen)) {
                name->setText(path);
                QTest::keyClick(name, Qt::Key_Return);
            }
        } else if (dialog->inherits("QMessageBox")) {
            random_.pick(dialog->findChildren<QPushButton*>())->click();
        } else {
            operateRandomControl(dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
    }

    Random random_;
    EditorFixture editor_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// HEDGEROW_MONKEY_ACTIONS and HEDGEROW_MONKEY_SEED configure a longer run.
    void randomActionsKeepMapsValid() {
        constexpr int actionsPerSeed = 500;
        const int actions =
            std::max(qEnvironmentVariableIntValue("HEDGEROW_MONKEY_ACTIONS"), 3 * actionsPerSeed);
        const int first = qEnvironmentVariableIntValue("HEDGEROW_MONKEY_SEED");
        const auto restoreDirectory =
            qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        for (int seed = first; seed < first + (actions / actionsPerSeed); ++seed) {
            qInfo("seed %d", seed);
            Monkey monkey(static_cast<std::uint64_t>(seed));
            QDir::setCurrent(monkey.editor().getTempPath("."));
            for (int step = 0; step < actionsPerSeed; ++step) {
                monkey.act();
                if (const Document* document = monkey.editor().getSessions().getDocument();
                    document && step % 25 == 0) {
                    const QByteArray saved = writeMap(document->getLevel());
                    const CompiledLevel opened(readMap(saved, "monkey"));
                    QCOMPARE(writeMap(opened.level()), saved);
                    QCOMPARE(writeGameJson(opened, {}), writeGameJson(document->getCompiled(), {}));
                }
            }
        }
    }
};

HEDGEROW_TEST(MonkeyTest)

} // namespace hedgerow::test

#include "monkey_test.moc"
