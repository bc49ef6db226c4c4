#include "app/editor/canvas/dirty_areas.h"
#include "app/render/picture.h"
#include "app/render/styles.h"
#include "core/analysis/incremental/updates.h"
#include "core/analysis/leaks/leaks.h"
#include "core/operations/ground.h"
#include "core/operations/selection/cell_shapes.h"
#include "core/operations/units.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/random_level.h"
#include "tests/support/random_tactics.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

/// Incrementally updated results must equal results computed from scratch.
class IncrementalUpdateTest : public QObject {
    Q_OBJECT

    /// Counts the pixels that differ by more than the antialiasing error between two tilings of the
    /// view.
    static int countDifferentPixels(const QImage& one, const QImage& other) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 48 ? 1 : 0;
            }
        }
        return count;
    }

    static int countStalePixels(const EditorFixture& editor) {
        const QImage kept = editor.getCanvas().viewport()->grab().toImage();
        editor.getCanvas().setPreviewLevel(CompiledLevel(editor.getLevel()));
        editor.getCanvas().setPreviewLevel(std::nullopt);
        editor.waitUntilIdle();
        return countDifferentPixels(kept, editor.getCanvas().viewport()->grab().toImage());
    }

    /// Calls `follow(level, board before, dirty areas)` after each of some random edits to sparse
    /// maps.
    static void forEachLocalEdit(const auto& start, const auto& onEdit) {
        // Counts edits that keep the cells, and edits that change them.
        std::array<int, 2> updates{};
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Level level = randomLevel(
                seed, {.layout = seed < 20 ? std::optional(static_cast<GridLayout>(seed % 5))
                                           : std::nullopt,
                       .width = 70,
                       .height = 60,
                       .roughPercent = 15,
                       .fencePercent = 3,
                       .links = static_cast<int>(seed % 3),
                       .units = 300});
            level.tables.rules.nearest = Metric::Path;
            CompiledLevel compiled(level);
            start(compiled);
            for (int step = 0; step < 12; ++step) {
                const Board before = compiled.board();
                const auto cells = compiled.cells();
                Patch dirtied = randomPatch(random, compiled.level());
                if (cells && step % 2 == 0) {
                    const auto key = static_cast<PointKey>(random.between(1, 1000));
                    Point moved = compiled.level().points[key];
                    moved.at.x += random.between(-2000, 2000);
                    dirtied = {.points = {{key, moved}}};
                }
                dirtied.append(compiled.apply(dirtied));
                if (const auto dirty = findDirtyAreas(compiled, dirtied, cells.get())) {
                    onEdit(compiled, before, *dirty);
                    ++updates.at(cells && cells != compiled.cells() ? 1 : 0);
                } else {
                    start(compiled);
                }
            }
        }
        QVERIFY(updates[0] > 40 && updates[1] > 5);
    }

    static void showAllOverlays(const EditorFixture& editor) {
        const QStringList names = getOverlayNames();
        editor.getCanvas().setOptions({.overlays = {names.begin(), names.end()}});
    }

private slots:
    void nearestEnemyUpdateEqualsFullSearch() {
        NearestEnemies nearest(0);
        const auto search = [](const CompiledLevel& compiled) {
            return findNearestEnemies(compiled.board(), {compiled.board().rules().nearest});
        };
        forEachLocalEdit(
            [&](const CompiledLevel& compiled) { nearest = search(compiled); },
            [&](const CompiledLevel& compiled, const Board&, std::span<const Extent> dirty) {
                nearest = updateNearestEnemies(compiled, nearest, dirty);
                const NearestEnemies expected = search(compiled);
                for (std::size_t i = 0; i < expected.keyLimit(); ++i) {
                    const auto key = static_cast<UnitKey>(i);
                    QCOMPARE(nearest.distanceOf(key), expected.distanceOf(key));
                    QVERIFY(std::ranges::equal(nearest.enemiesOf(key), expected.enemiesOf(key)));
                }
            });
    }

    void threatUpdateEqualsFullSearch() {
        std::optional<Threats> threats;
        forEachLocalEdit(
            [&](const CompiledLevel& compiled) { threats.emplace(compiled.board(), Alliance{1}); },
            [&](const CompiledLevel& compiled, const Board& before, std::span<const Extent> dirty) {
                threats = updateThreats(compiled, before, *threats, dirty);
                const Threats expected(compiled.board(), Alliance{1});
                compiled.board().forEachCell(
                    [&](Cell cell) { QCOMPARE(threats->at(cell), expected.at(cell)); });
            });
    }

    void leakUpdateEqualsFullSearch() {
        std::optional<LeakAnalysis> analysis;
        forEachLocalEdit(
            [&](const CompiledLevel& compiled) { analysis.emplace(compiled, 2); },
            [&](const CompiledLevel& compiled, const Board&, std::span<const Extent> dirty) {
                analysis = LeakAnalysis(compiled, *analysis, dirty);
                QVERIFY(analysis->leaks() == findLeaks(compiled));
            });
    }

    void zoomLeavesNoScaledTiles() {
        const EditorFixture editor(randomLevel(1, {.width = 150, .height = 100, .units = 3000}));
        for (const double zoom : {0.3, 0.24, 0.5}) {
            editor.getCanvas().zoomTo(zoom);
            editor.getCanvas().viewport()->repaint();
        }
        editor.waitUntilIdle();
        QVERIFY(countStalePixels(editor) < 20);
    }

    void staysBusyUntilTilesMatchTheLastZoom() {
        const EditorFixture editor(randomLevel(1, {.width = 150, .height = 100, .units = 3000}));
        QWidget& viewport = *editor.getCanvas().viewport();
        editor.waitUntilIdle();
        for (const double zoom : {0.3, 0.5}) {
            editor.getCanvas().zoomTo(zoom);
            viewport.repaint();
        }
        // With no further paint event, only the finished job can start the next one.
        viewport.setUpdatesEnabled(false);
        editor.waitUntilIdle();
        viewport.setUpdatesEnabled(true);
        QVERIFY(countStalePixels(editor) < 20);
    }

    void showsEditInDownsampledView() {
        EditorFixture editor(Level(GridShape{2000, 2000}));
        editor.getCanvas().fit();
        editor.getCanvas().viewport()->repaint();
        editor.getCanvas().zoomTo(editor.getCanvas().getZoom() * 0.7);
        editor.getCanvas().viewport()->repaint();
        editor.getDocument().edit(
            {}, paintTerrain(editor.getLevel(),
                             getCellsInRectangle(editor.getDocument().getCompiled(),
                                                 {{500, 500}, {700, 700}}),
                             TerrainKey{6}));
        editor.waitUntilIdle();
        const QImage shown = editor.getCanvas().viewport()->grab().toImage();
        const auto colourAt = [&](Vec at) {
            return shown.pixelColor(editor.getCanvas().toViewport(at).toPoint());
        };
        const auto& terrains = editor.getLevel().tables.terrains;
        QCOMPARE(colourAt({515, 685}), getStyle(terrains[TerrainKey{6}]).colour);
        QCOMPARE(colourAt({485, 685}), getStyle(terrains[TerrainKey{1}]).colour);
        QCOMPARE(colourAt({1985, 1985}), getStyle(terrains[TerrainKey{1}]).colour);
    }

    void strokesLeaveNoStaleTiles() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            EditorFixture editor(randomLevel(seed));
            showAllOverlays(editor);
            editor.getCanvas().zoomTo(random.oneOf({0.2, 1.0, 3.0}));
            for (int step = 0; step < 8; ++step) {
                editor.getDocument().edit({}, randomPatch(random, editor.getLevel()));
                editor.waitUntilIdle();
            }
            QVERIFY(countStalePixels(editor) < 20);
        }
    }

    void editsInGameStateLeaveNoStaleTiles() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Random random(seed);
            EditorFixture editor(addRandomTactics(randomLevel(seed, {.layout = GridLayout::Square,
                                                                     .width = 40,
                                                                     .height = 24,
                                                                     .links = 0,
                                                                     .units = 30}),
                                                  seed));
            showAllOverlays(editor);
            editor.getCanvas().zoomTo(0.6);
            editor.getSession().setGameState(makeRandomState(editor.getLevel(), seed));
            for (int step = 0; step < 8; ++step) {
                // The first unit blocks some arrivals, which appear when it moves.
                const auto key = static_cast<UnitKey>(step == 0 ? 1 : random.between(1, 30));
                const Cell cell = editor.getCell(random.between(0, 36), random.between(0, 20));
                if (const PatchResult patch =
                        moveUnit(editor.getDocument().getCompiled(), key, cell)) {
                    editor.getDocument().edit({}, patch);
                }
                editor.waitUntilIdle();
                editor.getCanvas().viewport()->repaint();
            }
            QVERIFY(editor.getDocument().getHistory().count() > 0);
            QVERIFY(countStalePixels(editor) < 20);
        }
    }

    void pointDragLeavesNoStaleTiles() {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            EditorFixture editor(
                randomLevel(seed, {.layout = std::nullopt, .width = 20, .height = 14, .links = 0}));
            showAllOverlays(editor);
            editor.pressKeys("I");
            const Vec start = toVec(editor.getLevel().points[PointKey{9}].at);
            editor.pressMouse(start);
            Vec at = start;
            for (const PointKey toward : {PointKey{20}, PointKey{40}, PointKey{60}}) {
                at = (start + toVec(editor.getLevel().points[toward].at)) * 0.5;
                editor.moveMouse(at);
                editor.waitUntilIdle();
            }
            editor.releaseMouse(at);
            editor.waitUntilIdle();
            QCOMPARE(editor.getDocument().getHistory().count(), 1);
            QVERIFY(countStalePixels(editor) < 20);
        }
    }
};

HEDGEROW_TEST(IncrementalUpdateTest)

} // namespace hedgerow::test

#include "incremental_update_test.moc"
