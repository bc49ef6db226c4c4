#include "core/analysis/visibility/visibility.h"
#include "core/runtime/tactics/area_search.h"
#include "core/runtime/tactics/sight.h"
#include "tests/support/random_tactics.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class VisibilityTest : public QObject {
    Q_OBJECT

private slots:
    void equalsTracingFromEveryCoveredCell() {
        int hiddenCount = 0;
        for (std::uint64_t seed = 0; seed < 48; ++seed) {
            Random random(seed);
            const Level original = makeTacticsLevel(seed);
            Level level = original;
            for (const auto& [key, unit] : original.units) {
                level.units.edit(key).abilities.sight =
                    random.oneOf({Cost(), Cost{1500}, Cost::whole(3), Cost::unlimited()});
            }
            const Board board =
                CompiledLevel(level).withState(makeRandomState(level, seed)).board();
            const Sight sight(board);
            std::vector<Cell> expected;
            board.occupants().forEach([&](Cell viewer, UnitKey key) {
                const BoardUnit& unit = board.units()[key];
                AreaSearch(board).run(viewer, Depths::rings(0, 100), [&](const Reach& reach) {
                    if (unit.alliance == Alliance{1} && reach.cost <= unit.sight &&
                        (reach.cell == viewer || sight.isClear(viewer, reach.cell))) {
                        expected.push_back(reach.cell);
                    }
                    return Visit::Continue;
                });
            });
            const CellSet visible = findVisibleCells(board, Alliance{1});
            QVERIFY2(visible == CellSet::fromCells(expected), qPrintable(QString::number(seed)));
            board.forEachCell([&](Cell cell) { hiddenCount += visible.contains(cell) ? 0 : 1; });
        }
        QVERIFY(hiddenCount > 0);
    }
};

HEDGEROW_TEST(VisibilityTest)

} // namespace hedgerow::test

#include "visibility_test.moc"
