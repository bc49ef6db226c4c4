#include "core/model/compile/compiled_level.h"
#include "core/runtime/enclosures.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <thread>

namespace hedgerow::test {

class CompiledLevelTest : public QObject {
    Q_OBJECT

    template <class Key, class Value> static auto listed(const SlotMap<Key, Value>& objects) {
        std::vector<std::pair<Key, Value>> list;
        for (const auto& [key, value] : objects) {
            list.emplace_back(key, value);
        }
        return list;
    }

    /// A deep copy of all that a level holds.
    static auto getContents(const Level& level) {
        std::vector<std::pair<TerrainKey, Height>> ground;
        ground.reserve(level.terrain.size());
        for (std::size_t i = 0; i < level.terrain.size(); ++i) {
            ground.emplace_back(level.terrain[i], level.heights[i]);
        }
        std::map<Edge, Fence> fences;
        level.fences.forEach([&](Edge edge, const Fence& fence) { fences[edge] = fence; });
        const GameDefinitions& tables = level.tables;
        return std::tuple(ground, fences, listed(level.links), listed(level.units),
                          listed(level.points), tables.rules, listed(tables.terrains),
                          listed(tables.fenceTypes), listed(tables.teams),
                          listed(tables.unitTypes));
    }

    /// A deep copy of all that queries read from a board.
    static auto getContents(const Board& board) {
        const Enclosures pens(board);
        std::vector<
            std::tuple<Cell, TerrainKey, Height, Alliance, bool, bool, UnitKey, EnclosureId>>
            cells;
        std::vector<std::tuple<Cell, FenceTypeKey, bool>> sides;
        board.forEachCell([&](Cell cell) {
            const Tile tile = board.tile(cell);
            cells.emplace_back(cell, tile.terrain, tile.height, tile.alliance, tile.occupied,
                               tile.linked, board.unitAt(cell), pens.at(cell));
            board.forEachSide(cell, [&](Side side) {
                const EdgeFence fence = tile.fenced ? board.fence(side.slot) : EdgeFence();
                sides.emplace_back(side.neighbour, fence.type(), fence.faces(cell, side.neighbour));
            });
        });
        std::vector<std::tuple<UnitKey, Cell, TeamKey, Alliance, bool, Cost, MovementProfile>>
            units;
        for (const auto& [key, unit] : board.units()) {
            units.emplace_back(key, unit.cell, unit.team, unit.alliance, unit.passesEnemies,
                               unit.move, *unit.movement);
        }
        const auto links = board.links().all();
        return std::tuple(board.rulebook(), cells, sides, units,
                          std::vector(links.begin(), links.end()));
    }

    static auto getContents(const CompiledLevel& compiled) {
        return std::pair(getContents(compiled.level()), getContents(compiled.board()));
    }

    static void patchAndUndo(const Level& level, std::uint64_t seed) {
        Random random(seed);
        CompiledLevel compiled(level);
        struct Step {
            CompiledLevel snapshot;
            decltype(getContents(compiled)) contents;
            Patch undo;
        };
        std::vector<Step> history;
        for (int round = 0; round < 8; ++round) {
            Step& step = history.emplace_back(Step{compiled, getContents(compiled)});
            step.undo = compiled.apply(randomPatch(random, compiled.level()));
            QVERIFY(getContents(compiled) == getContents(CompiledLevel(compiled.level())));
            if (compiled.board().sharesEnclosuresWith(step.snapshot.board())) {
                QCOMPARE(Enclosures(compiled.board()).listCells(),
                         Enclosures(step.snapshot.board()).listCells());
            }
        }
        for (; !history.empty(); history.pop_back()) {
            const Step& step = history.back();
            QVERIFY(getContents(step.snapshot) == step.contents);
            const auto edited = getContents(compiled);
            const Patch redo = compiled.apply(step.undo);
            QVERIFY(getContents(compiled) == step.contents);
            CompiledLevel redone = compiled;
            redone.apply(redo);
            QVERIFY(getContents(redone) == edited);
        }
    }

private slots:
    void patchMatchesFullCompileAndUndoes() {
        forEachSeed(120, [](auto seed) { patchAndUndo(randomLevel(seed), seed); });
    }

    void patchesWorkAcrossChunks() {
        patchAndUndo(randomLevel(3, {.width = 140, .height = 125, .units = 300}), 3);
    }

    void noOpPatchHasEmptyInverse() {
        const GridShape shape{3, 3};
        CompiledLevel compiled{Level(shape)};
        const Board before = compiled.board();
        QVERIFY(compiled.apply({.terrain = {{shape.cellAt({0, 0}), 3, TerrainKey{1}}}}).empty());
        QVERIFY(!compiled.apply({.terrain = {{shape.cellAt({0, 0}), 3, TerrainKey{2}}}}).empty());
        QVERIFY(compiled.board().sharesEnclosuresWith(before));
    }

    void snapshotIsReadableDuringEdits() {
        CompiledLevel compiled(randomLevel(7, {}));
        const auto expected = getContents(compiled);
        bool unchanged = true;
        std::thread reader([&, snapshot = compiled] {
            for (int round = 0; round < 100; ++round) {
                unchanged = unchanged && getContents(snapshot) == expected;
            }
        });
        Random random(7);
        for (int round = 0; round < 100; ++round) {
            compiled.apply(randomPatch(random, compiled.level()));
        }
        reader.join();
        QVERIFY(unchanged);
    }
};

HEDGEROW_TEST(CompiledLevelTest)

} // namespace hedgerow::test

#include "compiled_level_test.moc"
