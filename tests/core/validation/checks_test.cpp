#include "core/validation/checks.h"

#include "core/analysis/reachability/reachability.h"
#include "core/formats/hedge/review_keywords.h"
#include "core/geometry/measure.h"
#include "core/model/labels.h"
#include "core/runtime/range_search.h"
#include "tests/support/review_maps.h"

#include <deque>

namespace hedgerow::test {

class ChecksTest : public QObject {
    Q_OBJECT

    static std::vector<Finding> listFindings(const CompiledLevel& compiled, const QString& check) {
        std::vector<Finding> findings = runChecks(compiled);
        std::erase_if(findings,
                      [&](const Finding& each) { return toText(getKeyword(each.check)) != check; });
        return findings;
    }

    static QString fenced(const QString& type, const QString& ends) {
        return QString("{'type': '%1', 'from': [%2], 'to': [%3]}")
            .arg(type, ends.section(' ', 0, 0), ends.section(' ', 1));
    }

    /// Around 1,1 and 2,1 of a board of 5 × 3, with the given type or nothing on the right.
    static QString penOf(const QString& door, const QString& more = {}) {
        QStringList fences;
        for (const char* ends : {"1,1 0,1", "1,1 1,0", "1,1 1,2", "2,1 2,0", "2,1 2,2"}) {
            fences << fenced("fence", ends);
        }
        if (!door.isEmpty()) {
            fences << fenced(door, "2,1 3,1");
        }
        return makeGridJson("..... ..... .....", "'fences': [" + fences.join(',') + ']' +
                                                     (more.isEmpty() ? more : ',' + more));
    }

private slots:
    void eachCheckReportsOnlyItsFault_data() {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("faulty");
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QString& faulty, const QString& sound,
                            const char* place) {
            QTest::newRow(name) << QString(name).section(' ', 0, 0) << faulty << sound
                                << QString(place);
        };
        const QString scout = makeUnitsJson("scout:red:0,0");
        const QString pair = makeUnitsJson("scout:red:0,0 guard:blue:4,0");
        const QString well = scout + ", 'points': [{'id': 'well', 'at': [4.5, 0.5]}]";
        const QString goat = makeUnitsJson("goat:red:1,1");
        const auto expecting = [](const QString& fields) {
            return ", 'expectations': [{'expect': " + fields + "}]";
        };
        const auto image = [](const QString& path) {
            return makeGridJson(".", "'layers': [{'name': 'sky', 'kind': 'image', 'image': '" +
                                         path + "'}]");
        };
        const auto limit = [](const char* check, int value) {
            return QString("'checks': [{'check': '%1', 'limit': %2}]").arg(check).arg(value);
        };
        const auto race = [](const QString& x) {
            return makeGridJson(".............", makeUnitsJson("a:red:0,0 b:blue:12,0") +
                                                     ", 'points': [{'id': 'p', 'at': [" + x +
                                                     ", 0.5]}]");
        };
        row("merge-conflict",
            makeGridJson("..",
                         "'conflicts': [{'parts': [{'section': 'terrain', 'key': null, 'ours': "
                         "[[1, 0, 1, 'grass']], 'theirs': [[1, 0, 1, 'rock']]}]}]"),
            makeGridJson(".."), "1,0");
        row("missing-image", image("gone.png"), image(sourcePath("resources/icons/add.svg")), "");
        row("missing-image of a sprite",
            makeGridJson(
                ".", "'unitTypes': [{'name': 'imp', 'sprite': {'image': 'gone.png', 'rect': [0, "
                     "0, 1, 1]}}]"),
            makeGridJson("."), "");
        row("bad-ground", makeGridJson("~..", scout), makeGridJson(".~.", scout), "0,0");
        row("stuck-unit", makeGridJson(".~.", scout), makeGridJson("..~", scout), "0,0");
        row("stuck-unit in dear ground", makeGridJson(".m.", scout), makeGridJson(".f.", scout),
            "0,0");
        row("no-enemy-in-reach", makeGridJson("..~..", pair), makeGridJson("..f..", pair), "0,0");
        row("unreached-point", makeGridJson("..~..", well), makeGridJson(".....", well), "4,0");
        row("unreached-point on cells",
            makeVoronoiJson("a:10 b:30 sea:50:ghost c:90", makeUnitsJson("u:red:a")),
            makeVoronoiJson("a:10 b:30 c:90", makeUnitsJson("u:red:a")), "c");
        row("one-way-trap", makeGridJson(".....", scout + ", 'heights': ['22200']"),
            makeGridJson(".....", scout + ", 'heights': ['22211']"), "3,0");
        const QString valve = ", 'fences': [" + fenced("one-way", "2,0 3,0") + ']';
        row("one-way-trap that leads to no enemy", makeGridJson(".....", scout + valve),
            makeGridJson("..... .....", pair + valve), "3,0");
        row("leaky-pen", penOf({}), penOf("fence"), "2,1");
        row("leaky-pen with a name",
            makeGridJson("...", "'pens': [{'name': 'Goats', 'at': [1, 0]}]"),
            penOf("gate", "'pens': [{'name': 'Goats', 'at': [1, 1]}]"), "1,0");
        row("close-points", makeVoronoiJson("a:10 b:35.999", limit("close-points", 26)),
            makeVoronoiJson("a:10 b:36", limit("close-points", 26)), "a");
        row("close-points that coincide", makeVoronoiJson("a:10 b:10 c:60"),
            makeVoronoiJson("a:10 b:20 c:60"), "a");
        row("small-cell", makeVoronoiJson("a:10 b:49 c:50 d:51 e:90"),
            makeVoronoiJson("a:10 b:30 c:50 d:70 e:90"), "c");
        row("cut-off-province", makeVoronoiJson("a:10 b:30 sea:50:ghost c:90"),
            makeVoronoiJson("a:10 b:30 sea:50:ghost c:90",
                            "'links': [{'from': 'c', 'to': 'b', 'oneWay': true}]"),
            "c");
        row("unfair-starts", race("2.5"), race("5.5"), "12,0");
        row("unfair-starts by territory",
            makeGridJson("............", makeUnitsJson("a:red:0,0 b:blue:1,0")),
            makeGridJson("............", makeUnitsJson("a:red:0,0 b:blue:11,0")), "0,0");
        const QString border = "'fences': [{'from': 'a', 'to': 'c', 'type': 'wall'}]";
        row("out-of-play", makeVoronoiJson("a:10 b:50 c:90", border),
            makeVoronoiJson("a:10 c:50 b:90", border), "a");

        const QString reaches =
            well + expecting("'reaches', 'unit': 'scout', 'at': [4, 0], 'turns': 2");
        row("expectation to reach in time", makeGridJson(".f...", reaches),
            makeGridJson(".....", reaches), "4,0");
        row("expectation to reach", makeGridJson("..#..", reaches), makeGridJson(".....", reaches),
            "2,0");
        const QString barred =
            well + expecting("'cannot-reach', 'unit': 'scout', 'at': [4, 0], 'turns': 2");
        row("expectation not to reach", makeGridJson(".....", barred),
            makeGridJson(".f...", barred), "4,0");
        const QString enclosed = goat + expecting("'enclosed', 'at': [1, 1]");
        row("expectation to be enclosed", penOf({}, enclosed), penOf("gate", enclosed), "1,1");
        const QString penned = goat + expecting("'penned', 'unit': 'goat'");
        row("expectation to stay in", penOf("gate", penned), penOf("fence", penned), "3,1");
        const QString late = expecting("'first-contact', 'turns': 2");
        row("expectation of contact", makeGridJson("..........", pair + late),
            makeGridJson("..........", makeUnitsJson("a:red:0,0 b:blue:9,0") + late), "");
        row("expectation of a lost unit",
            makeGridJson(".....", makeUnitsJson("x:red:0,0") +
                                      expecting("'reaches', 'unit': 'scout', 'at': [1, 0]")),
            makeGridJson(".....", reaches), "1,0");

        const auto withDoor = [](int switchX, const QString& fields) {
            return makeGridJson(".....", formatDoor(2, switchX) + ", " + fields);
        };
        row("locked-door", withDoor(3, scout), withDoor(1, scout), "3,0");
        row("locked-door with an arrival", withDoor(3, scout),
            withDoor(3, makeUnitsJson("scout:red:0,0 late:blue:4,0:2:arrivalTurn=3")), "3,0");
        row("unreached-point behind a door", withDoor(3, well), withDoor(1, well), "4,0");
        row("unreached-point with an arrival", makeGridJson("..~..", well),
            makeGridJson("..~..", makeUnitsJson("a:red:0,0 b:red:3,0:2:arrivalTurn=2") +
                                      ", 'points': [{'id': 'well', 'at': [4.5, 0.5]}]"),
            "4,0");
        row("no-enemy-in-reach behind a door",
            makeGridJson("..~..", formatDoor(0, 0) + ", " + pair), withDoor(1, pair), "0,0");
        row("no-enemy-in-reach with an arrival",
            makeGridJson("..~..", makeUnitsJson("a:red:0,0 b:blue:4,0:2:arrivalTurn=2")),
            makeGridJson(
                "..~..",
                makeUnitsJson(
                    "a:red:0,0 b:blue:4,0 c:blue:1,0:2:arrivalTurn=2 d:red:3,0:2:arrivalTurn=3")),
            "0,0");
        row("stuck-unit behind a door", makeGridJson("...", formatDoor(0, 2) + ", " + scout),
            makeGridJson("...", formatDoor(0, 2) + ", " + makeUnitsJson("scout:red:0,0 b:red:1,0")),
            "0,0");
        row("stuck-unit that arrives",
            makeGridJson(".~.", makeUnitsJson("a:red:0,0:2:arrivalTurn=2")),
            makeGridJson("...", makeUnitsJson("a:red:0,0:2:arrivalTurn=2")), "0,0");
        const QString ogre = makeUnitsJson("ogre:red:0,0:2:size=2");
        row("oversized-unit", makeGridJson("..#. ....", ogre), makeGridJson("...# ....", ogre),
            "0,0");
        const QString statue = makeUnitsJson("statue:red:0,0:0:size=2");
        row("oversized-unit on the whole map", makeGridJson(".#.. ...#", statue),
            makeGridJson("..#. ....", statue), "0,0");
        row("no-enemy-in-reach for a large unit",
            makeGridJson("..#.. .....", makeUnitsJson("boss:red:0,0:2:size=2 b:blue:4,0")),
            makeGridJson("..#.. .....", makeUnitsJson("boss:red:0,0:0:size=2 b:blue:4,0")), "0,0");
        row("blocked-arrival",
            makeGridJson("...", makeUnitsJson("a:red:0,0 b:blue:0,0:2:arrivalTurn=3")),
            makeGridJson("...", makeUnitsJson("a:red:0,0 b:blue:1,0:2:arrivalTurn=3")), "0,0");
        row("blocked-arrival in one turn",
            makeGridJson(
                "... ...",
                makeUnitsJson("a:red:0,0:2:size=2:arrivalTurn=3 b:red:1,1:2:arrivalTurn=3")),
            makeGridJson(
                "... ...",
                makeUnitsJson("a:red:0,0:2:size=2:arrivalTurn=3 b:red:1,1:2:arrivalTurn=4")),
            "1,1");

        const QString within = expecting("'reaches', 'unit': 'scout', 'at': [4, 0], 'turns': 2");
        row("expectation to reach with a detour to a switch",
            withDoor(0, makeUnitsJson("scout:red:2,0") + within),
            withDoor(1, makeUnitsJson("scout:red:2,0") + within), "4,0");
        row("expectation to reach with an ally at the switch",
            withDoor(0, makeUnitsJson("scout:red:2,0 b:blue:1,0") + within),
            withDoor(0, makeUnitsJson("scout:red:2,0 b:red:1,0") + within), "4,0");
        row("expectation to reach after arriving",
            makeGridJson(".....", makeUnitsJson("scout:red:0,0:2:arrivalTurn=2") + within),
            makeGridJson(".....", makeUnitsJson("scout:red:0,0:2:arrivalTurn=1") + within), "4,0");
        const QString opposed =
            makeUnitsJson("scout:red:0,0:6 guard:blue:2,0") +
            expecting("'reaches', 'unit': 'scout', 'at': [4, 0], 'turns': 1, 'enemiesBlock': true");
        row("expectation to reach past enemies", makeGridJson(".....", opposed),
            makeGridJson("..... .....", opposed), "4,0");
        row("expectation to reach past zones of control",
            makeGridJson("..... .....", opposed + ", 'rules': {'zoneOfControl': 'enter'}"),
            makeGridJson("..... .....", opposed), "4,0");
        const QString unitSafe = expecting("'not-attacked', 'unit': 'a', 'turns': 2");
        row("expectation that a unit is not attacked",
            makeGridJson(".....", makeUnitsJson("a:red:0,0 b:blue:3,0") + unitSafe),
            makeGridJson(".....", makeUnitsJson("a:red:0,0 c:red:1,0 b:blue:3,0") + unitSafe),
            "0,0");
        const QString teamSafe = expecting("'not-attacked', 'team': 'red', 'turns': 4");
        row("expectation that a team is not attacked",
            makeGridJson(".....", makeUnitsJson("a:red:0,0 b:blue:3,0:2:arrivalTurn=3") + teamSafe),
            makeGridJson(".....", makeUnitsJson("a:red:0,0 b:blue:4,0:2:arrivalTurn=3") + teamSafe),
            "0,0");
        const QString solvable = makeUnitsJson("scout:red:2,0") +
                                 expecting("'no-dead-end', 'unit': 'scout', 'at': [4, 0]");
        row("expectation of no dead end",
            makeGridJson(".....", solvable + ", 'heights': ['02222']"), withDoor(0, solvable),
            "0,0");
        row("expectation of no dead end behind a locked door", withDoor(3, solvable),
            withDoor(1, solvable), "3,0");
        const QString wins = expecting("'wins', 'team': 'red', 'percent': [40, 80], 'turns': 20");
        row("expectation to win",
            makeGridJson("..", makeUnitsJson("a:red:0,0:2:hp=1 b:blue:1,0:2:hp=1") + wins),
            makeGridJson(
                "..",
                makeUnitsJson("a:red:0,0:2:hp=1:accuracy=50 b:blue:1,0:2:hp=1:accuracy=50") + wins),
            "");
        row("expectation of a lost team",
            makeGridJson("..", makeUnitsJson("b:blue:1,0") + teamSafe),
            makeGridJson("..", scout + teamSafe), "");
    }

    void eachCheckReportsOnlyItsFault() {
        QFETCH(QString, check);
        QFETCH(QString, faulty);
        QFETCH(QString, sound);
        QFETCH(QString, place);
        QCOMPARE(listFindings(CompiledLevel(parseMap(sound)), check).size(), 0U);
        CompiledLevel compiled(parseMap(faulty));
        QCOMPARE(writeMap(readMap(writeMap(compiled.level()), {})), writeMap(compiled.level()));
        const std::vector<Finding> findings = listFindings(compiled, check);
        QVERIFY(!findings.empty());
        const Finding& first = findings.front();
        QCOMPARE(first.location.cell == Cell::Outside
                     ? QString()
                     : formatCell(compiled.level(), first.location.cell),
                 place);

        Level waived = compiled.level();
        waived.review.edit().waivers = {makeWaiver(first, "meant")};
        QVERIFY(listFindings(CompiledLevel(waived), check).back().waiver);
        if (first.fix.patch) {
            compiled.apply(getOrThrow(first.fix.patch(compiled)));
            QCOMPARE(listFindings(compiled, check).size(), findings.size() - 1);
        }
    }

    void waiverMatchesOnlyItsFinding() {
        const CompiledLevel compiled(parseMap(makeGridJson(
            ".~.",
            makeUnitsJson("a:red:0,0 b:red:2,0") +
                ", 'checks': [{'check': 'stuck-unit', 'severity': 'error'}],"
                "'waivers': [{'check': 'stuck-unit', 'subject': 'a', 'reason': 'A turret'}]")));
        const std::vector<Finding> findings = runChecks(compiled);
        FindingCounts counts;
        counts.add(findings);
        QCOMPARE(std::tuple(counts.errors, counts.warnings, counts.waived), std::tuple(1, 0, 1));
        QCOMPARE(findings.front().subject, "b");
    }

    void aCheckThatIsOffFindsNothing() {
        const QString off = ", 'checks': [{'check': 'stuck-unit', 'severity': 'off'}]";
        QVERIFY(
            runChecks(CompiledLevel(parseMap(makeGridJson(".~", makeUnitsJson("a:red:0,0") + off))))
                .empty());
    }

    void badSettingsAreRefused() {
        for (const char* fields :
             {"'checks': [{'check': 'stuck'}]",
              "'checks': [{'check': 'merge-conflict', 'severity': 'off'}]",
              "'checks': [{'check': 'small-cell'}, {'check': 'small-cell'}]",
              "'waivers': [{'check': 'stuck-unit', 'reason': ' '}]",
              "'expectations': [{'expect': 'enclosed', 'at': [9, 9]}]",
              "'expectations': [{'expect': 'penned', 'unit': 'a', 'turns': 2}]",
              "'expectations': [{'expect': 'first-contact'}]",
              "'expectations': [{'expect': 'not-attacked', 'turns': 2}]",
              "'expectations': [{'expect': 'not-attacked', 'unit': 'a'}]",
              "'expectations': [{'expect': 'not-attacked', 'unit': 'a', 'team': 'red', 'turns': "
              "2}]",
              "'expectations': [{'expect': 'wins', 'team': 'red', 'percent': [60, 40]}]",
              "'expectations': [{'expect': 'wins', 'team': 'red', 'percent': [0, 101]}]",
              "'expectations': [{'expect': 'penned', 'unit': 'a', 'enemiesBlock': true}]",
              "'conflicts': [{'parts': []}]"}) {
            QVERIFY_THROWS_EXCEPTION(UserError, parseMap(makeGridJson("..", fields)));
        }
    }

    void closePointsAgreeWithEveryPair() {
        forEachSeed(20, [](std::uint64_t seed) {
            Level level = randomLevel(seed, {.layout = std::nullopt});
            const std::int64_t minimum =
                level.bounds().width() * static_cast<std::int64_t>(seed + 1) / 100;
            level.review.edit().checks[CheckKind::ClosePoints].limit = Cost{minimum};
            std::vector<std::string> expected;
            for (const auto& [key, point] : level.points) {
                const PointKey near = level.points.findKey([&, at = point.at](const Point& other) {
                    return !other.ghost && getSquaredDistance(at, other.at) < minimum * minimum;
                });
                if (!point.ghost && near < key) {
                    expected.push_back(point.id);
                }
            }
            std::vector<std::string> found;
            for (const Finding& finding : listFindings(CompiledLevel(level), "close-points")) {
                found.push_back(finding.subject);
            }
            QCOMPARE(found, expected);
        });
    }

    /// The oracle plays turn by turn with the search for one turn's range.
    void fastestRouteTakesFewestTurns() {
        forEachSeed(24, [](std::uint64_t seed) {
            const CompiledLevel compiled(randomLevel(seed));
            const Board& board = compiled.board();
            if (board.units().empty()) {
                return;
            }
            const BoardUnit& unit = board.units()[board.units().firstKey()];
            RangeSearch search(board);
            std::map<Cell, std::int64_t> turns{{unit.cell, 0}};
            for (std::deque open{unit.cell}; !open.empty(); open.pop_front()) {
                for (const Reach& reach : search.reachable(Mover::ignoringUnits(*unit.movement),
                                                           open.front(), unit.move)) {
                    if (turns.emplace(reach.cell, turns[open.front()] + 1).second) {
                        open.push_back(reach.cell);
                    }
                }
            }
            const CellFlags reached = findReachableCells(board, getMovementGroup({.unit = &unit}),
                                                         SearchDirection::Forward);
            board.forEachCell([&](Cell goal) {
                QCOMPARE(reached[indexOf(goal)], turns.contains(goal));
                QCOMPARE(findFastestRoute(board, getMovementGroup({.unit = &unit}),
                                          [goal](Cell cell) { return cell == goal; })
                             .turns,
                         turns.contains(goal) ? Turns(turns[goal]) : Turns());
            });
        });
    }
};

HEDGEROW_TEST(ChecksTest)

} // namespace hedgerow::test

#include "checks_test.moc"
#include "core/model/labels.h"
