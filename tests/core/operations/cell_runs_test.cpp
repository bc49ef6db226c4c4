#include "core/operations/arranging/resize.h"
#include "core/operations/art/tiles.h"
#include "core/operations/selection/cell_shapes.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

/// Compares algorithms that work on runs of cells with cell-by-cell references.
class CellRunsTest : public QObject {
    Q_OBJECT

    static CellSet filterCells(const Board& board, auto predicate) {
        CellSet cells;
        board.forEachCell([&](Cell cell) {
            if (predicate(cell)) {
                cells.append(cell);
            }
        });
        return cells;
    }

    static CellSet sampleCells(const Board& board, Random& random, int percent) {
        return filterCells(board, [&](Cell) { return random.percent(percent); });
    }

    static void compareObjects(const Level& old, const ResizeResult& resized, const auto& mapCell) {
        const Level& level = resized.level;
        const auto isKept = [&](Cell cell) { return mapCell(cell) != Cell::Outside; };
        for (const auto& [key, unit] : old.units) {
            const Unit* current = level.units.find(key);
            QCOMPARE(current ? current->cell : Cell::Outside, mapCell(unit.cell));
        }
        for (const auto& [key, link] : old.links) {
            const Link* current = level.links.find(key);
            QCOMPARE(current != nullptr, isKept(link.from) && isKept(link.to));
            QVERIFY(!current ||
                    (current->from == mapCell(link.from) && current->to == mapCell(link.to)));
        }
        std::size_t fences = 0;
        old.fences.forEach([&](Edge edge, const Fence&) {
            fences += isKept(edge.low) || isKept(edge.high) ? 1 : 0;
        });
        QCOMPARE(level.fences.size(), fences);
        const CompiledLevel compiled(level);
        level.fences.forEach([&](Edge edge, const Fence& fence) {
            QVERIFY(compiled.board().hasEdge(edge) && compiled.board().contains(fence.from));
        });
        const auto count = [](const Level& each) {
            return each.units.size() + each.links.size() + each.fences.size() + each.points.size() +
                   each.pens.size();
        };
        QCOMPARE(resized.droppedCount, count(old) - count(level));
    }

private slots:
    void setOperationsMatchCellByCell() {
        forEachSeed(30, [](std::uint64_t seed) {
            Random random(seed);
            const CompiledLevel compiled(randomLevel(seed));
            const Board& board = compiled.board();
            const CellSet a = sampleCells(board, random, random.between(0, 100));
            const CellSet b = sampleCells(board, random, random.between(0, 100));
            QVERIFY((a | b) ==
                    filterCells(board, [&](Cell c) { return a.contains(c) || b.contains(c); }));
            QVERIFY((a & b) ==
                    filterCells(board, [&](Cell c) { return a.contains(c) && b.contains(c); }));
            QVERIFY((a - b) ==
                    filterCells(board, [&](Cell c) { return a.contains(c) && !b.contains(c); }));
        });
    }

    void boundaryIsTheCellsWithANeighbourOutside() {
        forEachSeed(60, [](std::uint64_t seed) {
            Random random(seed);
            const CompiledLevel compiled(randomLevel(seed));
            const Board& board = compiled.board();
            const CellSet cells = sampleCells(board, random, random.between(80, 100));
            const auto isExposed = [&](Cell cell) {
                int outside = 0;
                board.forEachSide(
                    cell, [&](Side side) { outside += cells.contains(side.neighbour) ? 0 : 1; });
                return cells.contains(cell) && outside > 0;
            };
            QVERIFY(getBoundaryCells(board, cells) == filterCells(board, isExposed));
        });
    }

    void floodFillEqualsTheFixedPoint() {
        forEachSeed(120, [](std::uint64_t seed) {
            Random random(seed);
            LevelRecipe recipe = randomRecipe(seed);
            recipe.roughPercent = random.between(0, 30);
            const CompiledLevel compiled(randomLevel(seed, recipe));
            const Board& board = compiled.board();
            const Cell start = sampleCells(board, random, 20).first();
            CellSet filled = CellSet::fromCells({start});
            const auto isReached = [&](Cell cell) {
                bool reached = filled.contains(cell);
                board.forEachSide(cell, [&](Side side) {
                    reached =
                        reached || (filled.contains(side.neighbour) && !board.fence(side.slot));
                });
                return reached && board.tile(cell).terrain == board.tile(start).terrain &&
                       board.tile(cell).height == board.tile(start).height;
            };
            for (CellSet before; before != filled;) {
                before = std::exchange(filled, filterCells(board, isReached));
            }
            QVERIFY(getSimilarCells(compiled, start) == filled);
        });
    }

    void squareBrushCoversASquareAroundEachCellOfItsLine() {
        const GridShape shape{20, 15};
        const CompiledLevel compiled{Level(shape)};
        forEachSeed(100, [&](std::uint64_t seed) {
            Random random(seed);
            const auto pickPosition = [&] {
                return Vec{random.between(0, 19) + 0.5, random.between(0, 14) + 0.5};
            };
            const Segment stroke{pickPosition(), pickPosition()};
            const int size = random.between(2, 7);
            const CellSet line = getCellsAlongStroke(compiled, stroke);
            const auto isCovered = [&](Cell cell) {
                bool covered = false;
                line.forEach([&](Cell centre) {
                    const int x =
                        shape.coordOf(cell).x - shape.coordOf(centre).x + ((size - 1) / 2);
                    const int y =
                        shape.coordOf(cell).y - shape.coordOf(centre).y + ((size - 1) / 2);
                    covered = covered || GridShape{size, size}.contains({x, y});
                });
                return covered;
            };
            QVERIFY(getCellsAlongStroke(compiled, stroke, size) ==
                    filterCells(compiled.board(), isCovered));
        });
    }

    void aResizeMovesAllThatStaysAndCountsTheRest() {
        forEachSeed(90, [](std::uint64_t seed) {
            Random random(seed);
            LevelRecipe recipe = randomRecipe(seed);
            recipe.layout = recipe.layout.value_or(GridLayout::Square);
            recipe.width = seed % 30 == 0 ? 2500 : recipe.width; // Rows that span chunks.
            Level old = randomLevel(seed, recipe);
            const CellSet zone = sampleCells(CompiledLevel(old).board(), random, 60);
            const ZoneKey key = old.zones.add({.name = "some cells", .cells = zone});
            const GridShape from = *old.grid();
            const Coord first{random.between(-3, 3), random.between(-3, 3)};
            const ResizeResult resized = getOrThrow(resizeGrid(
                CompiledLevel(old), {first,
                                     {first.x + random.between(from.width / 2, from.width + 4),
                                      first.y + random.between(0, from.height + 4)}}));
            const Level& level = resized.level;
            const GridShape to = *level.grid();
            CompiledLevel(level).board().forEachCell([&](Cell cell) {
                const Coord at{to.coordOf(cell).x + first.x, to.coordOf(cell).y + first.y};
                const Cell source = from.contains(at) ? from.cellAt(at) : Cell::Outside;
                QCOMPARE(level.terrain[indexOf(cell)], from.contains(at)
                                                           ? old.terrain[indexOf(source)]
                                                           : old.tables.terrains.firstKey());
                QCOMPARE(level.heights[indexOf(cell)], old.heights[indexOf(source)]);
                QCOMPARE(level.zones[key].cells.contains(cell), zone.contains(source));
            });
            compareObjects(old, resized, [&](Cell cell) {
                const Coord at{from.coordOf(cell).x - first.x, from.coordOf(cell).y - first.y};
                return to.contains(at) ? to.cellAt(at) : Cell::Outside;
            });
        });
    }

    void importedTileKeepsItsTilesetAmongEqualOnes() {
        Level level;
        const Tileset tileset{.name = "wet", .image = {{"/sheet.png"}}, .count = 4};
        level.art.addTileset(tileset);
        const TileRef tile = makeTileRef(level.art.addTileset(tileset), 2);
        Art target = level.art;
        QCOMPARE(TileImporter(level, target, level.tables).importTile(tile), tile);
    }
};

HEDGEROW_TEST(CellRunsTest)

} // namespace hedgerow::test

#include "cell_runs_test.moc"
