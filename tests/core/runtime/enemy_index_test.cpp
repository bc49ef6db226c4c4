#include "core/model/compile/compiled_level.h"
#include "core/runtime/nearest_enemies.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

/// Unit distributions that exercise both the index's bucket rings and its tree.
class EnemyIndexTest : public QObject {
    Q_OBJECT

    static constexpr int side = 400;
    struct UnitPlacement {
        Coord at;
        int team;
    };

    static Coord anywhere(Random& random, int minimum = 0, int greatest = side - 1) {
        return {random.between(minimum, greatest), random.between(minimum, greatest)};
    }

    /// Compares with measuring between every pair.
    static void compareWithPairwiseSearch(const Board& board, const NearestOptions& options,
                                          auto measure, std::int64_t limit) {
        std::vector<std::tuple<UnitKey, TeamKey, Position>> placements;
        for (const auto& [key, unit] : board.units()) {
            const auto siteOf = [cell = unit.cell](const auto& cells) {
                return cells.siteOf(cell);
            };
            placements.emplace_back(key, unit.team, std::visit(siteOf, board.topology()));
        }
        const NearestEnemies found = findNearestEnemies(board, options);
        for (const auto& [key, team, at] : placements) {
            std::int64_t minimum = limit;
            std::vector<UnitKey> enemies;
            for (const auto& [otherKey, otherTeam, there] : placements) {
                const std::int64_t far = measure(std::int64_t{std::abs(at.x - there.x)},
                                                 std::int64_t{std::abs(at.y - there.y)});
                if (otherTeam != team && far <= minimum) {
                    enemies.resize(std::exchange(minimum, far) == far ? enemies.size() : 0);
                    enemies.push_back(otherKey);
                }
            }
            QVERIFY(std::ranges::equal(found.enemiesOf(key), enemies));
        }
    }

    static Level makeLevelWithTeams(BoardShape shape) {
        Level level(shape);
        while (level.tables.teams.size() < maxTeams) {
            level.tables.teams.add({std::to_string(level.tables.teams.size())});
        }
        return level;
    }

    /// `recruit(random, number)` places each unit.
    static void checkDistribution(const std::function<UnitPlacement(Random&, int)>& recruit) {
        forEachSeed(4, [&](auto seed) {
            Random random(seed);
            constexpr int spread = maxCoordinate / (side / 2);
            Level squares = makeLevelWithTeams(GridShape{side, side});
            Level hexes = makeLevelWithTeams(GridShape{side, side, GridLayout(1 + (seed % 4))});
            Level points = makeLevelWithTeams(
                VoronoiShape{{{-maxCoordinate, -maxCoordinate}, {maxCoordinate, maxCoordinate}}});
            std::set<Cell> taken;
            for (int number = 0, count = random.between(200, 900); number < count; ++number) {
                const auto [at, team] = recruit(random, number);
                if (const Cell cell = squares.grid()->cellAt(at); taken.insert(cell).second) {
                    squares.units.add({{}, TeamKey(team), cell});
                    hexes.units.add({{}, TeamKey(team), cell});
                    const PointKey point = points.points.add(
                        {.at = {(at.x * spread) - maxCoordinate, (at.y * spread) - maxCoordinate}});
                    points.growToPoints(points.points.keyLimit());
                    points.terrain.edit(indexOf(point)) = TerrainKey{1};
                    points.units.add({{}, TeamKey(team), cellOf(point)});
                }
            }
            const Board square = CompiledLevel(squares).board();
            const Board hex = CompiledLevel(hexes).board();
            const Board voronoi = CompiledLevel(points).board();
            const auto squared = [](auto x, auto y) { return (x * x) + (y * y); };
            for (const std::int64_t n : {1000, random.between(1, 30)}) {
                const Cost within = Cost::whole(n);
                compareWithPairwiseSearch(
                    square, {Metric::Ring, within}, [](auto x, auto y) { return std::max(x, y); },
                    n);
                compareWithPairwiseSearch(square, {Metric::Manhattan, within}, std::plus(), n);
                compareWithPairwiseSearch(square, {Metric::Euclidean, within}, squared, n * n);
                compareWithPairwiseSearch(
                    hex, {Metric::Ring, within},
                    [](auto x, auto y) { return y + (x > y ? (x - y) / 2 : 0); }, n);
                compareWithPairwiseSearch(
                    hex, {Metric::Euclidean, within},
                    [](auto x, auto y) { return (x * x) + (3 * y * y); }, 4 * n * n);
                compareWithPairwiseSearch(voronoi, {Metric::Euclidean, {n * spread}}, squared,
                                          squared(n * spread, 0));
            }
        });
    }

private slots:
    void mixedTeams() {
        checkDistribution(
            [](Random& random, int n) { return UnitPlacement{anywhere(random), 1 + (n % 2)}; });
    }
    void denselyPacked() {
        checkDistribution([](Random& random, int) {
            return UnitPlacement{anywhere(random, 0, 24), random.percent(10) ? 1 : 2};
        });
    }
    void armiesApart() {
        checkDistribution([](Random& random, int n) {
            return UnitPlacement{anywhere(random, n % 4 * 110, (n % 4 * 110) + 40), 1 + (n % 4)};
        });
    }
    void armiesAlongAFront() {
        checkDistribution([](Random& random, int) {
            const Coord at = anywhere(random, 0, 99);
            return UnitPlacement{at, at.x < 50 ? 1 : 2};
        });
    }
    void loneEnemyInAFarCorner() {
        checkDistribution([](Random& random, int n) {
            return n == 0 ? UnitPlacement{{side - 1, side - 1}, 2}
                          : UnitPlacement{anywhere(random), 1};
        });
    }
    void oneTeam() {
        checkDistribution([](Random& random, int) { return UnitPlacement{anywhere(random), 1}; });
    }
    void sixtyFourTeams() {
        checkDistribution(
            [](Random& random, int n) { return UnitPlacement{anywhere(random), 1 + (n % 64)}; });
    }
    void clusters() {
        checkDistribution([](Random& random, int n) {
            const int corner = n % 2 * (side - 15);
            return UnitPlacement{anywhere(random, corner, corner + 14), random.between(1, 3)};
        });
    }
    void collinear() {
        checkDistribution([](Random& random, int) {
            return UnitPlacement{{random.between(0, side - 1), 7}, random.percent(5) ? 1 : 2};
        });
        checkDistribution([](Random& random, int) {
            const int along = random.between(0, side - 1);
            return UnitPlacement{{along, along}, 1 + (along / 100)};
        });
    }
};

HEDGEROW_TEST(EnemyIndexTest)

} // namespace hedgerow::test

#include "enemy_index_test.moc"
