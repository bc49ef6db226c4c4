#include "core/formats/geo/place_import.h"
#include "core/formats/hedge/map_file.h"
#include "core/geometry/measure.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

/// The ghost points that an import generates.
class PlaceGhostsTest : public QObject {
    Q_OBJECT

    /// Returns CSV rows for a few clusters of places, in a district or across the globe.
    static QByteArray makeRows(Random& random, int extentDegrees, int maxClusterSize) {
        const auto getOffset = [&random](double range) {
            return random.between(-100'000, 100'000) / 1e5 * range;
        };
        QByteArray rows;
        for (int cluster = random.between(1, 3); cluster > 0; --cluster) {
            const GeoPoint centre{getOffset(extentDegrees * 2), getOffset(extentDegrees)};
            const double radius = extentDegrees * random.oneOf({0.01, 0.1, 0.3});
            for (int count = random.between(1, maxClusterSize); count > 0; --count) {
                rows += QByteArray::number(centre.latitude + getOffset(radius), 'f', 6) + ',';
                rows += QByteArray::number(centre.longitude + getOffset(radius), 'f', 6) + '\n';
            }
        }
        return rows;
    }

    static PlaceImport importRows(const QByteArray& rows, const Level* target) {
        const PlaceTable table = readPlaceTable({"list.csv", "lat,lon\n" + rows});
        const PlaceColumns columns = detectColumns(table).columns;
        return importPlaces(table, readPlaces(table, columns), {.source = {columns}}, target);
    }

    static void verifyGabrielPairsAreAdjacent(const CompiledLevel& compiled) {
        std::vector<std::pair<Cell, Position>> places;
        for (const auto& [key, point] : compiled.level().points) {
            if (!point.ghost) {
                places.emplace_back(cellOf(key), point.at);
            }
        }
        for (const auto& [first, a] : places) {
            std::set<Cell> neighbours;
            compiled.board().forEachSide(first,
                                         [&](Side side) { neighbours.insert(side.neighbour); });
            for (const auto& [second, b] : places) {
                const bool hasPlaceBetween = std::ranges::any_of(places, [&](const auto& third) {
                    return third.first != first && third.first != second &&
                           getSquaredDistance(a, third.second) +
                                   getSquaredDistance(b, third.second) <=
                               getSquaredDistance(a, b);
                });
                QVERIFY(first == second || hasPlaceBetween || neighbours.contains(second));
            }
        }
    }

private slots:
    void placesWithNothingBetweenThemAreAdjacent() {
        forEachSeed(40, [](std::uint64_t seed) {
            Random random(seed);
            const int extentDegrees = random.oneOf({1, 10, 65});
            const PlaceImport first = importRows(makeRows(random, extentDegrees, 5), nullptr);
            verifyGabrielPairsAreAdjacent(first.result);
            const Level& level = first.result.level();
            verifyGabrielPairsAreAdjacent(
                importRows(makeRows(random, extentDegrees, 5), &level).result);
        });
    }

    void manyPlacesStayConnected() {
        forEachSeed(20, [](std::uint64_t seed) {
            Random random(seed);
            const int extentDegrees = random.oneOf({1, 10, 65});
            const Level first =
                importRows(makeRows(random, extentDegrees, 60), nullptr).result.level();
            const CompiledLevel second =
                importRows(makeRows(random, extentDegrees, 60), &first).result;
            const Board& board = second.board();
            std::vector<Cell> reached{cellOf(PointKey{1})};
            for (std::size_t i = 0; i < reached.size(); ++i) {
                board.forEachSide(reached[i], [&](Side side) {
                    if (board.contains(side.neighbour) &&
                        !std::ranges::contains(reached, side.neighbour)) {
                        reached.push_back(side.neighbour);
                    }
                });
            }
            QCOMPARE(reached.size(), second.level().imports->places.size());
        });
    }

    void undoRestoresTheMapWithItsImportHistory() {
        const Level before = importRows("45,7\n44,8\n", nullptr).result.level();
        const PlaceImport import = importRows("45,7\n44,8\n40,12\n", &before);
        Level level = before;
        const Patch undo = applyPatch(level, import.patch);
        QCOMPARE(level.imports->places.size(), 3U);
        QCOMPARE(writeMap(level), writeMap(import.result.level()));
        applyPatch(level, undo);
        QCOMPARE(writeMap(level), writeMap(before));
    }
};

HEDGEROW_TEST(PlaceGhostsTest)

} // namespace hedgerow::test

#include "place_ghosts_test.moc"
