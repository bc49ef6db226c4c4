#include "core/model/compile/compiled_level.h"
#include "core/runtime/enclosures.h"
#include "tests/support/oracles/enclosure_oracle.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/sketch.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class EnclosuresTest : public QObject {
    Q_OBJECT

    /// Each cell's enclosure, with its parent after a slash.
    static QStringList renderEnclosures(const Level& level) {
        const Enclosures pens(CompiledLevel(level).board());
        return pictureOf(*level.grid(), [&](Cell cell) {
            const EnclosureId id = pens.at(cell);
            if (id == EnclosureId::None) {
                return QString(".");
            }
            const std::size_t parent = indexOf(pens[id].parent);
            return QString::number(indexOf(id)) + (parent ? '/' + QString::number(parent) : "");
        });
    }

    static void compareWithOracle(const Level& level) {
        const CompiledLevel compiled(level);
        const Enclosures found(compiled.board());
        const std::vector<oracle::Pen> pens = oracle::findEnclosures(oracle::ReferenceMap(level));
        QCOMPARE(found.all().size(), pens.size());
        const auto cells = found.listCells();
        std::vector<EnclosureId> idOfCell(compiled.board().cellLimit() + 1);
        for (std::size_t i = 0; i < pens.size(); ++i) {
            const Enclosure& pen = found.all()[i];
            QCOMPARE(cells[i], pens[i].cells);
            QCOMPARE(indexOf(pen.parent), pens[i].parent);
            QCOMPARE(pen.firstCell, pens[i].cells.front());
            QCOMPARE(pen.cellCount, pens[i].cells.size());
            for (const Cell cell : pens[i].cells) {
                idOfCell[indexOf(cell)] = pen.id;
            }
        }
        for (Cell cell{}; indexOf(cell) < idOfCell.size(); cell = cell + 1) {
            QCOMPARE(found.at(cell), idOfCell[indexOf(cell)]);
        }
    }

    /// Walls in the square that lies `inset` cells from each side of the grid.
    static void fenceSquare(Level& level, int inset) {
        const GridShape shape = *level.grid();
        const int last = shape.width - 1 - inset;
        const auto wall = [&](Coord from, Coord to) {
            level.fences.exchange(Edge::between(shape.cellAt(from), shape.cellAt(to)),
                                  Fence{shape.cellAt(from), FenceTypeKey{1}});
        };
        for (int i = inset; i <= last; ++i) {
            wall({i, inset}, {i, inset - 1});
            wall({i, last}, {i, last + 1});
            wall({inset, i}, {inset - 1, i});
            wall({last, i}, {last + 1, i});
        }
    }

private slots:
    void pensShareFencesAndAGapOpensOne() {
        QCOMPARE(renderEnclosures(sketch({" - - - - ", //
                                          "|. .|.|. ", //
                                          " -       ", //
                                          "|. .|.|.|", //
                                          " - - - - "})),
                 (QStringList{"1 1 2 .", "1 1 2 ."}));
    }

    void solidTerrainDoesNotLeakAtCorners() {
        QCOMPARE(renderEnclosures(sketch({"       ", //
                                          " . # . ", //
                                          "       ", //
                                          " # . # ", //
                                          "       ", //
                                          " . # . ", //
                                          "       "})),
                 (QStringList{". . .", ". 1 .", ". . ."}));
    }

    void onlyAPenWithNoWayAroundHasAParent() {
        QCOMPARE(renderEnclosures(sketch({" - - - - - ", //
                                          "|. . . . .|", //
                                          "   -     - ", //
                                          "|.|.|. .|.|", //
                                          "   -     - ", //
                                          "|. . . . .|", //
                                          " - - - - - "})),
                 (QStringList{"1 1 1 1 1", "1 2/1 1 1 3", "1 1 1 1 1"}));
    }

    void borderCanEnclose() {
        Level level = sketch({"       ", " .|. . ", "       "});
        QCOMPARE(renderEnclosures(level), QStringList{". . ."});
        level.tables.rules.borderEncloses = true;
        QCOMPARE(renderEnclosures(level), QStringList{"1 2 2"});
    }

    void findsAHugePen() {
        Level level(GridShape{2048, 2048});
        fenceSquare(level, 1);
        const Enclosures pens(CompiledLevel(level).board());
        QCOMPARE(pens.all().size(), 1U);
        QCOMPARE(pens.all().front().cellCount, 2046U * 2046U);
    }

    void nestsDeeply() {
        constexpr int depth = 200;
        Level level(GridShape{2 * depth, 2 * depth});
        for (int inset = 0; inset < depth; ++inset) {
            fenceSquare(level, inset);
        }
        const Enclosures pens(CompiledLevel(level).board());
        QCOMPARE(pens.all().size(), std::size_t{depth});
        for (const Enclosure& pen : pens.all()) {
            QCOMPARE(indexOf(pen.parent) + 1, indexOf(pen.id));
        }
    }

    void agreesWithOracle() {
        forEachSeed(480, [](auto seed) { compareWithOracle(randomLevel(seed)); });
    }

    void agreesWithOracleAroundWordBoundaries() {
        constexpr std::array widths{30, 60, 61, 62, 63, 64, 65, 125, 126, 127, 128};
        forEachSeed(110, [&](auto seed) {
            LevelRecipe recipe = randomRecipe(seed);
            recipe.layout = GridLayout(seed % 5);
            recipe.width = widths[seed % widths.size()];
            recipe.height = 1 + (recipe.height / 2);
            recipe.fencePercent = std::min(recipe.fencePercent, 25);
            recipe.pens *= 3;
            compareWithOracle(randomLevel(seed, recipe));
        });
    }
};

HEDGEROW_TEST(EnclosuresTest)

} // namespace hedgerow::test

#include "enclosures_test.moc"
