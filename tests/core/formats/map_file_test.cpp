#include "core/formats/game_json/game_json.h"
#include "core/model/compile/compiled_level.h"
#include "core/model/identity.h"
#include "tests/support/random_level.h"
#include "tests/support/samples.h"
#include "tests/support/seeds.h"

#include <QStringEncoder>

namespace hedgerow::test {

class MapFileTest : public QObject {
    Q_OBJECT

    static Level saveAndReload(const Level& level) { return readMap(writeMap(level), "saved"); }

    static Level readMinimalMap(const QByteArray& more = {}) {
        return readMap(R"({"format": "hedgerow", "version": 1,
                           "board": {"kind": "square", "width": 3, "height": 2})" +
                           more + '}',
                       "bare");
    }

private slots:
    void roundTripIsByteIdentical() {
        for (const char* name : {"grid.hedge", "voronoi.hedge", "art.hedge"}) {
            QCOMPARE(writeMap(readSampleLevel(name)), readSampleBytes(name));
        }
    }

    void readsExpectedValues() {
        const Level level = readSampleLevel("grid.hedge");
        const GridShape grid = *level.grid();
        QCOMPARE(level.tables.terrains[level.terrain[indexOf(grid.cellAt({1, 1}))]].name, "forest");
        QCOMPARE(levelOf(level.heights[indexOf(grid.cellAt({3, 1}))]), 35);
        const Edge oneWay = Edge::between(grid.cellAt({0, 0}), grid.cellAt({1, 0}));
        QCOMPARE(level.fences.find(oneWay)->from, grid.cellAt({1, 0}));
        QCOMPARE(level.points[PointKey{2}].at, (Position{-1, 100'000'000}));
        QCOMPARE(level.settings.properties[1].value, PropertyValue(std::int64_t{12}));
        QCOMPARE(level.settings.properties[2].value, PropertyValue(2.0));
        QCOMPARE(level.zones[ZoneKey{1}].cells.size(), 7U);
        QVERIFY(!level.zones[ZoneKey{1}].cells.contains(grid.cellAt({2, 1})));
    }

    void randomLevelsRoundTrip() {
        forEachSeed(60, [](std::uint64_t seed) {
            Random random(seed);
            Level level = randomLevel(seed);
            applyPatch(level, randomPatch(random, level));
            const Level reloaded = saveAndReload(level);
            QCOMPARE(writeMap(reloaded), writeMap(level));
            QCOMPARE(writeGameJson(CompiledLevel(reloaded), {}),
                     writeGameJson(CompiledLevel(level), {}));
        });
    }

    void smallEditChangesOneLine() {
        Level level = readSampleLevel("grid.hedge");
        level.units.edit(UnitKey{1}).cell = level.grid()->cellAt({1, 2});
        QCOMPARE(writeMap(level),
                 readSampleBytes("grid.hedge")
                     .replace(R"("at": [0, 0], "type")", R"("at": [1, 2], "type")"));
    }

    void omittedKeysGetDefaults() {
        QCOMPARE(writeMap(readMinimalMap()), writeMap(Level(GridShape{3, 2})));
    }

    void fenceTypeOverridesBuiltIn() {
        const auto types = readMinimalMap(R"(, "fenceTypes": [{"name": "stile", "passage": "both"},
                                                       {"name": "wall", "passage": "forward"}])")
                               .tables.fenceTypes;
        QCOMPARE(types.size(), 5U);
        QCOMPARE(types[findKeyByName(types, "wall")].rule, FenceRule{.passage = Passage::Forward});
    }

    void acceptsUnorderedOverlappingZoneCells() {
        const Level level = readMinimalMap(
            R"(, "zones": [{"name": "z", "cells": [[2, 1], [1, 0], [0, 0, 3], [0, 0, 2], [2, 1]]}])");
        const GridShape grid = *level.grid();
        QCOMPARE(level.zones[ZoneKey{1}].cells,
                 CellSet::fromCells({grid.cellAt({0, 0}), grid.cellAt({1, 0}), grid.cellAt({2, 0}),
                                     grid.cellAt({2, 1})}));
    }

    void acceptsBomCrlfAndUtf16() {
        const QByteArray clean = readSampleBytes("grid.hedge");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QString text = QString::fromUtf8(clean);
        for (const QByteArray& bytes :
             {QByteArray("\xEF\xBB\xBF" + clean), QByteArray(clean).replace("\n", "\r\n"),
              QByteArray(utf16(text))}) {
            QCOMPARE(writeMap(readMap(bytes, "variant")), clean);
        }
    }

    void boundaryValuesRoundTrip() {
        const std::string specialText = std::string("\\\"<b>%1\t\x7f") + '\0' + " é😀 ";
        Level level(VoronoiShape{{{-maxCoordinate, -1}, {maxCoordinate, 0}}});
        level.tables.teams = {};
        level.tables.terrains.add({U'\\', specialText, minStepCost, true, Colour{0}});
        level.tables.terrains.add({U'😀', " ", maxStepCost, false, Colour{0xffffff}});
        const Cost maxRange = Cost::whole(1'000'000);
        const UnitType minimal{.name = "least",
                               .abilities = {{Cost{}, Cost{}, AttackRange{0, 0}, false}, 0, 0},
                               .uid = Uid{1}};
        const UnitType maximal{
            .name = "most",
            .abilities = {{maxRange, maxRange, AttackRange{8192, 8192}, true}, 35, 35},
            .uid = Uid{~std::uint64_t{0}}};
        const Point point{specialText,
                          specialText,
                          {-maxCoordinate, maxCoordinate},
                          false,
                          GeoPoint{-180, 90},
                          {{specialText, specialText},
                           {"low", std::numeric_limits<std::int64_t>::min()},
                           {"high", std::numeric_limits<std::int64_t>::max()},
                           {"tiny", std::numeric_limits<double>::denorm_min()},
                           {"huge", std::numeric_limits<double>::max()},
                           {"round", 1e20},
                           {"third", -1.0 / 3}}};
        level.tables.unitTypes.add(minimal);
        level.tables.unitTypes.add(maximal);
        applyPatch(level,
                   {.terrain = {{Cell{1}, 1, TerrainKey{8}}}, .points = {{PointKey{1}, point}}});

        const Level reloaded = saveAndReload(level);
        QVERIFY(reloaded.tables.teams.empty());
        QCOMPARE(reloaded.bounds(), level.bounds());
        QCOMPARE(reloaded.points[PointKey{1}], level.points[PointKey{1}]);
        QCOMPARE(reloaded.tables.unitTypes[UnitTypeKey{1}], minimal);
        QCOMPARE(reloaded.tables.unitTypes[UnitTypeKey{2}], maximal);
        for (const Level identified = withUids(level);
             const auto& [key, terrain] : identified.tables.terrains) {
            QCOMPARE(reloaded.tables.terrains[key], terrain);
        }
    }

    void fullTablesRoundTrip() {
        Level level;
        for (char32_t symbol = U'一'; level.tables.terrains.size() < maxTerrains; ++symbol) {
            level.tables.terrains.add({symbol, std::to_string(symbol)});
        }
        while (level.tables.fenceTypes.size() < maxFenceTypes) {
            level.tables.fenceTypes.add({std::to_string(level.tables.fenceTypes.size())});
        }
        while (level.tables.teams.size() < maxTeams) {
            level.tables.teams.add({std::to_string(level.tables.teams.size())});
        }
        QCOMPARE(writeMap(saveAndReload(level)), writeMap(level));
    }

    void rejectsNonFiniteNumber() {
        Level level;
        level.settings.properties = {{"speed", std::numeric_limits<double>::infinity()}};
        QVERIFY(getErrorMessage([&] { return writeMap(level); }).contains("inf"));
    }
};

HEDGEROW_TEST(MapFileTest)

} // namespace hedgerow::test

#include "map_file_test.moc"
