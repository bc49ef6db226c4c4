#include "core/formats/baked/bake.h"
#include "core/operations/tables.h"
#include "hedgerow/hedgerow.h"
#include "hedgerow/hedgerow.hpp"
#include "tests/support/review_maps.h"

namespace hedgerow::test {

class RuntimeTest : public QObject {
    Q_OBJECT

    static std::span<const std::byte> spanOf(const QByteArray& bytes) {
        return std::as_bytes(std::span(bytes.constData(), static_cast<std::size_t>(bytes.size())));
    }

    static Cell inGame(const GameLevel& game, const Level& level, Cell cell) {
        return level.grid() || cell == Cell::Outside
                   ? cell
                   : game.cellOfPoint(level.points[toPointKey(cell)].id);
    }

    static void compareAnswers(const CompiledLevel& editor, GameLevel& game) {
        const Level& level = editor.level();
        const Board& board = editor.board();
        const NearestEnemies nearest = findNearestEnemies(board, {board.rules().nearest});
        RangeSearch ranges(board);
        for (const auto& [key, unit] : board.units()) {
            const UnitKey same = game.unitNamed(level.units[key].id);
            QVERIFY(
                std::ranges::equal(ranges.rangeOf(unit), game.rangeOf(same), [&](Reach a, Reach b) {
                    return inGame(game, level, a.cell) == b.cell && a.cost == b.cost;
                }));
            const NearestAnswer answer = game.nearestEnemies(same);
            QCOMPARE(answer.distance, nearest.distanceOf(key));
            QVERIFY(std::ranges::equal(
                nearest.enemiesOf(key), answer.enemies,
                [&](UnitKey a, UnitKey b) { return level.units[a].id == game.factsOf(b).id; }));
            const Cell goal = board.units()[board.units().firstKey()].cell;
            QCOMPARE(getCost(game.path(game.unit(same).cell, inGame(game, level, goal), same)),
                     getCost(PathSearch(board, Mover::of(unit)).find(unit.cell, goal)));
        }
        const Enclosures pens(board);
        board.forEachCell([&](Cell cell) {
            QCOMPARE(game.enclosures().at(inGame(game, level, cell)), pens.at(cell));
        });
    }

    static CompiledLevel withHistory(std::uint64_t seed) {
        CompiledLevel compiled(randomLevel(seed));
        Random random(seed);
        compiled.apply(randomPatch(random, compiled.level()));
        if (const GameDefinitions& tables = compiled.level().tables;
            seed % 2 == 0 && tables.terrains.size() > 1) {
            compiled.apply(getOrThrow(removeEntry(compiled.level(), tables.terrains.firstKey())));
            compiled.apply(getOrThrow(removeEntry(compiled.level(), tables.teams.firstKey())));
        }
        return compiled;
    }

private slots:
    void runtimeAgreesWithEditorAfterEdits() {
        forEachSeed(24, [](std::uint64_t seed) {
            CompiledLevel editor = withHistory(seed);
            const Level& level = editor.level();
            GameLevel game(spanOf(bakeLevel(editor)));
            compareAnswers(editor, game);
            std::vector<Cell> cells;
            editor.board().forEachCell([&cells](Cell cell) { cells.push_back(cell); });
            Random random(seed);
            for (int i = 0; i < 12 && !cells.empty(); ++i) {
                const Cell cell = random.pick(cells);
                std::vector<Cell> around;
                editor.board().forEachSide(cell,
                                           [&](Side side) { around.push_back(side.neighbour); });
                const Cell across = random.pick(around);
                const FenceTypeKey type = findKeyByName(level.tables.fenceTypes, "one-way");
                const bool adds = random.percent(60);
                editor.apply(
                    {.fences = {{Edge::between(cell, across),
                                 adds ? std::optional(Fence{cell, type}) : std::nullopt}}});
                const Cell from = inGame(game, level, cell);
                const Cell to = inGame(game, level, across);
                adds ? game.addFence(from, to, game.fenceTypeNamed("one-way"))
                     : game.removeFence(from, to);
                if (const UnitKey key = editor.board().units().firstKey();
                    key != UnitKey::None && !editor.board().tile(cell).occupied) {
                    Unit unit = level.units[key];
                    unit.cell = cell;
                    editor.apply({.units = {{key, unit}}});
                    game.moveUnit(game.unitNamed(unit.id), from);
                }
            }
            compareAnswers(editor, game);
        });
    }

    void theBytesDoNotDependOnPastEdits() {
        forEachSeed(18, [](std::uint64_t seed) {
            const CompiledLevel edited = withHistory(seed);
            QCOMPARE(bakeLevel(edited),
                     bakeLevel(CompiledLevel(readMap(writeMap(edited.level()), {}))));
        });
    }

    void aDamagedFileIsRefused() {
        const QByteArray bytes = bakeLevel(CompiledLevel(randomLevel(1)));
        for (qsizetype i = 0; i < bytes.size(); ++i) {
            QByteArray changed = bytes;
            changed[i] = static_cast<char>(changed[i] ^ 1);
            QVERIFY_THROWS_EXCEPTION(BadLevel, GameLevel{spanOf(changed)});
            QVERIFY_THROWS_EXCEPTION(BadLevel,
                                     GameLevel{spanOf(bytes).first(static_cast<std::size_t>(i))});
        }
        QVERIFY_THROWS_EXCEPTION(BadLevel, GameLevel{"no such file.hbin"});
    }

    void corruptPayloadWithValidChecksumIsRejected() {
        const CompiledLevel compiled(
            parseMap(makeVoronoiJson("a:10 b:50 c:90", makeUnitsJson("u:red:a v:blue:c"))));
        const std::vector<void (*)(BakedLevel&)> faults{
            [](BakedLevel& it) { it.units[1].cell = it.units[0].cell; },
            [](BakedLevel& it) { it.units[0].gait = 9; },
            [](BakedLevel& it) { it.units[0].team = TeamKey{60}; },
            [](BakedLevel& it) { it.gaits[0].costs[0] = Cost{-5}; },
            [](BakedLevel& it) { ++it.ground[0].count; },
            [](BakedLevel& it) { --it.ground[0].count; },
            [](BakedLevel& it) { it.graph.neighbours.back() = Cell{1}; },
            [](BakedLevel& it) { it.graph.first.back() = 99; },
            [](BakedLevel& it) { it.rules.nearest = Metric::Manhattan; },
            [](BakedLevel& it) { it.fences = {{Cell{1}, Cell{3}, FenceTypeKey{1}}}; },
            [](BakedLevel& it) { it.links = {{Cell{1}, Cell{4}, Cost::whole(1)}}; },
            [](BakedLevel& it) { it.grid = GridShape{9000, 1}; }};
        for (const auto corrupt : faults) {
            BakedLevel level = decodeLevel(spanOf(bakeLevel(compiled)));
            QVERIFY_THROWS_NO_EXCEPTION(GameLevel{encodeLevel(level)});
            corrupt(level);
            QVERIFY_THROWS_EXCEPTION(BadLevel, GameLevel{encodeLevel(level)});
        }
    }

    void cApiReturnsResultsAndErrors() {
        const QByteArray bytes = bakeLevel(CompiledLevel(parseMap(makeGridJson(
            ".f..",
            "'unitTypes': [{'name': 'imp', 'properties': {'hp': 3, 'cry': 'eek'}}], 'units': ["
            "{'id': 'a', 'team': 'red', 'at': [0, 0], 'type': 'imp', 'properties': {'hp': 4.5}},"
            "{'id': 'b', 'team': 'blue', 'at': [3, 0]}]"))));
        QVERIFY(!hedgerow_load(bytes.data(), 20));
        QVERIFY(QByteArray(hedgerow_error()).contains("cut short"));
        const std::unique_ptr<hedgerow_level, void (*)(hedgerow_level*)> owner(
            hedgerow_load(bytes.data(), spanOf(bytes).size()), hedgerow_free);
        hedgerow_level* level = owner.get();
        const int a = hedgerow_unit_named(level, "a");
        const auto cell = [level](int x) { return hedgerow_cell_at(level, x, 0); };
        QCOMPARE(hedgerow_unit_property(level, a, "hp"), "4.5");
        QCOMPARE(hedgerow_unit_property(level, a, "cry"), "eek");
        QCOMPARE(hedgerow_unit_team(level, a), "red");
        QCOMPARE(hedgerow_cell_terrain(level, cell(1)), "forest");

        std::array<hedgerow_reach, 2> cells{};
        QCOMPARE(hedgerow_range(level, a, cells.data(), 1), 2);
        QCOMPARE(cells[0].cost, 2000);
        QCOMPARE(cells[1].cell, 0);
        std::int64_t distance = 0;
        QCOMPARE(hedgerow_nearest_enemies(level, a, &distance, nullptr, 0), 1);
        QCOMPARE(distance, 4000);
        QCOMPARE(hedgerow_path(level, 0, cell(0), cell(3), nullptr, 0), 4);
        QCOMPARE(hedgerow_add_fence(level, cell(1), cell(2), "wall"), 0);
        QCOMPARE(hedgerow_path(level, 0, cell(0), cell(3), nullptr, 0), 0);

        QCOMPARE(hedgerow_add_fence(level, cell(0), cell(2), "wall"), -1);
        QCOMPARE(hedgerow_add_fence(level, cell(0), cell(1), "moat"), -1);
        QCOMPARE(hedgerow_move_unit(level, a, cell(3)), -1);
        QCOMPARE(hedgerow_move_unit(level, a, -7), -1);
        QCOMPARE(hedgerow_unit_cell(level, a), cell(0));
        QCOMPARE(hedgerow_range(level, 99, nullptr, 0), -1);
        QCOMPARE(hedgerow_range(nullptr, a, nullptr, 0), -1);
        QCOMPARE(hedgerow_enclosure_size(level, 1), -1);
        QCOMPARE(hedgerow_remove_unit(level, a), 0);
        QCOMPARE(hedgerow_cell_unit(level, cell(0)), 0);
    }
};

HEDGEROW_TEST(RuntimeTest)

} // namespace hedgerow::test

#include "runtime_test.moc"
