#include "core/geometry/closest_pairs.h"
#include "core/geometry/globe.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <set>

namespace hedgerow::test {

class ClosestPairsTest : public QObject {
    Q_OBJECT

    using IndexPairs = std::vector<std::pair<std::size_t, std::size_t>>;

    static IndexPairs pairByBruteForce(const std::vector<GeoPoint>& first,
                                       const std::vector<GeoPoint>& second, double maxKilometres) {
        std::set<std::tuple<double, std::size_t, std::size_t>> candidates;
        for (std::size_t i = 0; i < first.size(); ++i) {
            for (std::size_t j = 0; j < second.size(); ++j) {
                candidates.emplace(getGreatCircleDistance(first[i], second[j]), i, j);
            }
        }
        IndexPairs pairs;
        std::set<std::size_t> pairedFirst;
        std::set<std::size_t> pairedSecond;
        for (const auto& [distance, i, j] : candidates) {
            if (distance <= maxKilometres && !pairedFirst.contains(i) &&
                !pairedSecond.contains(j)) {
                pairedFirst.insert(i);
                pairedSecond.insert(j);
                pairs.emplace_back(i, j);
            }
        }
        std::ranges::sort(pairs);
        return pairs;
    }

private slots:
    void equalsGreedyMatchingAcrossTheDateLine() {
        forEachSeed(60, [](std::uint64_t seed) {
            Random random(seed);
            const auto makePoints = [&random] {
                std::vector<GeoPoint> points;
                for (int count = random.between(0, 50); count > 0; --count) {
                    const GeoPoint point{
                        std::remainder(179.5 + (random.between(0, 999'999) / 1e6), 360),
                        60 + (random.between(0, 999'999) / 1e6)};
                    points.push_back(!points.empty() && random.percent(20) ? random.pick(points)
                                                                           : point);
                }
                return points;
            };
            const std::vector<GeoPoint> first = makePoints();
            const std::vector<GeoPoint> second = makePoints();
            const double maxKilometres = random.oneOf({5.0, 25.0, 1e9});
            IndexPairs actual = findClosestPairs(first, second, maxKilometres);
            std::ranges::sort(actual);
            QVERIFY(actual == pairByBruteForce(first, second, maxKilometres));
        });
    }
};

HEDGEROW_TEST(ClosestPairsTest)

} // namespace hedgerow::test

#include "closest_pairs_test.moc"
