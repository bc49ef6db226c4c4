#include "app/editor/shell/main_window.h"
#include "core/operations/arranging/resize.h"
#include "core/operations/ground.h"
#include "core/operations/selection/cell_shapes.h"
#include "core/runtime/range_search.h"
#include "tests/bench/bench.h"
#include "tests/bench/product/maps.h"
#include "tests/support/random_tactics.h"

#include "app/formats/formats.h"
#include "core/analysis/territory/territory.h"
#include "core/base/executor.h"
#include "core/operations/arranging/clip.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/tactics/threat.h"
#include "core/validation/checks.h"
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>

namespace hedgerow::bench {

namespace {

/// The real window at 1920×1080 with settings of its own.
class Stage : public QObject {
public:
    explicit Stage(Level level) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, directory_.path());
        QSettings().setValue("files/recovery", directory_.filePath("recovery"));
        window_.emplace().showNormal();
        window_->resize(1920, 1080);
        window_->getAssembly().sessions.open(
            std::make_unique<Document>(CompiledLevel(std::move(level))));
        canvas().viewport()->installEventFilter(this);
        settle();
    }

    Canvas& canvas() { return *window_->getAssembly().canvases.getCurrent(); }
    void run(const QString& command) { window_->findChild<QAction*>(command)->trigger(); }

    void settle() {
        QCoreApplication::processEvents();
        while (canvas().isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }

    void drawFrame() {
        painted_ = false;
        canvas().viewport()->update();
        while (!painted_) {
            QCoreApplication::processEvents();
        }
    }

    bool eventFilter(QObject*, QEvent* event) override {
        painted_ = painted_ || event->type() == QEvent::Paint;
        return false;
    }

    /// Sends a mouse event, and draws the frame that follows.
    void mouse(QEvent::Type type, QPointF pixel) {
        QMouseEvent event(type, pixel, pixel,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QCoreApplication::sendEvent(canvas().viewport(), &event);
        drawFrame();
    }

    /// Drags to and fro from a pixel, timing each step.
    void drag(Bench& bench, const QString& name, const QString& workload, QPointF from,
              bool waits) {
        mouse(QEvent::MouseButtonPress, from);
        bench.sample(name, workload, waits ? 20 : 100, [&](int step) {
            // Each step reaches a new cell.
            mouse(QEvent::MouseMove,
                  from + QPointF(33 * (step % 20 < 10 ? step % 20 + 1 : 20 - step % 20),
                                 33 * std::floor(step / 10.0)));
            if (waits) {
                settle();
            }
        });
        mouse(QEvent::MouseButtonRelease, from);
        settle();
    }

private:
    QTemporaryDir directory_;
    bool painted_ = false;
    std::optional<MainWindow> window_;
};

void benchFrames(Bench& bench, Stage& stage, const QString& map) {
    Canvas& canvas = stage.canvas();
    for (const double zoom : {1.0, 0.25, 0.0}) {
        zoom > 0 ? canvas.zoomTo(zoom) : canvas.fit();
        stage.settle();
        const QString workload =
            map + (zoom > 0 ? QString(", %1%").arg(zoom * 100) : ", whole map");
        bench.sample("pan", workload, 100, [&](int step) {
            QScrollBar* bar = canvas.horizontalScrollBar();
            bar->setValue(bar->value() + (step < 50 ? 12 : -12));
            stage.drawFrame();
        });
        stage.run("height");
        stage.drag(bench, "paint", workload, canvas.viewport()->rect().center(), false);
    }
    for (const bool waits : {false, true}) {
        bench.sample("zoom", map + (waits ? ", whole map, until sharp" : ", whole map"), 10,
                     [&](int step) {
                         canvas.zoomTo(canvas.getZoom() * (step % 2 == 0 ? 0.8 : 1.25));
                         waits ? stage.settle() : stage.drawFrame();
                     });
        stage.settle();
    }
}

void benchEdits(Bench& bench, const Level& level, const QString& map) {
    Document document{CompiledLevel(level)};
    const GridShape shape = *level.grid();
    bench.sample("dab", map, 1000, [&](int step) {
        const Vec at{step % 100 + 0.5, std::floor(step / 10.0) + 0.5};
        document.edit({},
                      raiseHeights(document.getLevel(),
                                   getCellsAlongStroke(document.getCompiled(), {at, at}, 3), 1));
    });
    bench.sample("undo", map, 1000, [&](int) {
        const CompiledLevel shown =
            document.getCompiled(); // In the window, drawings hold such a snapshot.
        document.getHistory().undo();
    });
    const Board& board = document.getCompiled().board();
    RangeSearch search(board);
    bench.sample("move", map, 1000, [&](int step) {
        const BoardUnit& unit = board.units()[static_cast<UnitKey>(1 + (step % 100))];
        std::ignore = search.reachable(Mover::ignoringUnits(*unit.movement), unit.cell, unit.move);
    });
    bench.race("fill", map + ", all of it, and undo", [&] {
        document.edit({}, paintTerrain(document.getLevel(), getAllCells(document.getCompiled()),
                                       TerrainKey{2}));
        document.getHistory().undo();
    });
    bench.race("paste", map + ", a quarter of it, and undo", [&] {
        const Vec half{shape.width / 2.0, shape.height / 2.0};
        const Clip clip =
            makeClip(document.getCompiled(),
                     getCellsInRectangle(document.getCompiled(), {{}, half - Vec{1, 1}}));
        document.edit({}, pasteClip(clip, document.getCompiled(),
                                    clip.getPlacementTransform({}, level, {{}, half}))
                              .transform(getPatch));
        document.getHistory().undo();
    });
    const QTemporaryDir directory;
    const QString path = directory.filePath("saved.hedge");
    bench.race("save", map + ", also the work of an autosave", [&] { saveMap(level, path); });
    bench.race("open", map, [&] { const CompiledLevel opened(openMap(path)); });
    bench.race("enemies", map + ", by path, afresh",
               [&] { std::ignore = findNearestEnemies(board, {Metric::Path}, getCrew()); });
    bench.race("threat", map + ", afresh",
               [&] { std::ignore = Threats(board, Alliance{1}, getCrew()); });
    bench.race("territory", map, [&] { std::ignore = Territory(board); });
    bench.race("checks", map, [&] { std::ignore = runChecks(document.getCompiled()); });
    bench.race("resize", map, [&] {
        std::ignore = resizeGrid(document.getCompiled(), {{-3, -3}, {shape.width, shape.height}});
    });
}

/// 500 units with zones of control, lines of sight, cover, doors, arrivals and large units.
void benchRuleOverlays(Bench& bench) {
    Level level = test::addRandomTactics(countryside(256, bench.seed), bench.seed);
    level.tables.rules.zoneOfControl = ZoneOfControl::Enter;
    level.tables.rules.lineOfSight = true;
    Stage stage(level);
    MapSession& session = stage.canvas().getSession();
    session.setGameState({2, {level.switches.firstKey()}});
    const UnitKey selected = level.units.firstKey();
    session.setSelection({.objects = ObjectSet::of(selected)});
    stage.canvas().zoomTo(1);
    stage.canvas().centreOnPosition(
        BoardGeometry(session.getLevelInState()).getCentre(level.units[selected].cell));
    for (const char* command :
         {"overlay-leaks", "overlay-attack", "overlay-threat", "overlay-cover", "height"}) {
        stage.run(command);
    }
    stage.settle();
    const QPoint centre = stage.canvas().viewport()->rect().center();
    stage.drag(bench, "overlay", "256x256, all rules, stroke to answer", centre, true);
}

} // namespace

void benchWindow(Bench& bench) {
    benchRuleOverlays(bench);
    for (const int side : {128, 256, 4096}) {
        const QString map = QString("%1x%1").arg(side);
        Stage stage(countryside(side, bench.seed));
        stage.canvas().zoomTo(1);
        stage.run("overlay-leaks");
        stage.run("height");
        stage.drag(bench, "overlay", map + ", stroke to answer",
                   stage.canvas().viewport()->rect().center(), true);
        stage.run("fence");
        stage.drag(bench, "overlay", map + ", fence to answer",
                   stage.canvas().viewport()->rect().center(), true);
        stage.run("overlay-leaks");
        stage.drag(bench, "overlay", map + ", fence to answer and leaks",
                   stage.canvas().viewport()->rect().center() - QPoint(0, 160), true);
        if (side != 256) {
            stage.run("overlay-attack");
            stage.run("overlay-threat");
            stage.settle();
            stage.run("height");
            stage.drag(bench, "overlay", map + ", stroke to answer and threat",
                       stage.canvas().viewport()->rect().center() + QPoint(0, 160), true);
            stage.run("overlay-territory");
            benchFrames(bench, stage, map);
        }
    }
}

void benchPointDrag(Bench& bench) {
    for (const int points : {5000, 100'000}) {
        Stage stage(provinces(points, bench.seed));
        const CompiledLevel& shown = stage.canvas().getDisplayedLevel();
        const Vec size = BoardGeometry(shown).extent().max;
        stage.canvas().zoomTo(1);
        stage.run("overlay-leaks");
        stage.run("point");
        for (const bool leaves : {false, true}) {
            const Cell cell =
                BoardGeometry(shown).cellAt({leaves ? size.x - 1 : size.x / 2, size.y / 2});
            const Vec at = toVec(shown.level().points[toPointKey(cell)].at);
            stage.canvas().centreOnPosition(at);
            stage.drag(bench, "overlay",
                       QString("%1 points, drag%2 to answer")
                           .arg(points)
                           .arg(leaves ? " out of bounds" : ""),
                       stage.canvas().toViewport(at), true);
        }
    }
}

void benchEditing(Bench& bench) {
    for (const int side : {128, 4096}) {
        benchEdits(bench, countryside(side, bench.seed), QString("%1x%1").arg(side));
    }
}

} // namespace hedgerow::bench
