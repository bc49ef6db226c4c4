#include "core/formats/hedge/map_file.h"
#include "core/operations/arranging/resize.h"
#include "core/operations/arranging/symmetry.h"
#include "core/operations/provinces/provinces.h"
#include "tests/core/operations/random_operations.h"
#include "tests/support/random_tactics.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace hedgerow::test {

/// Random operations with valid and invalid arguments, on maps with every kind of content. The
/// reader of the map file is the independent oracle for the invariants.
class RandomOperationsTest : public QObject {
    Q_OBJECT

    QTemporaryDir directory_;
    const QString mapPath_ = directory_.filePath("map.hedge");
    const QString rulesetPath_ = directory_.filePath("shared.hedgerules");

    /// Returns a Voronoi board, which for an odd `seed` a strait divides in two.
    static Level makeVoronoiLevel(std::uint64_t seed) {
        const LevelRecipe recipe{.layout = std::nullopt, .width = 5, .height = 4, .links = 0};
        Level level = addRandomTactics(randomLevel(seed, recipe), seed);
        if (seed % 2 == 1) {
            const auto [min, max] = level.bounds();
            const int x = (min.x + max.x) / 2;
            const IntRing strait{{x, min.y}, {x + 9, min.y}, {x + 9, max.y}, {x, max.y}};
            applyPatch(level, getOrThrow(editOutline(level, strait, OutlineEdit::CutSea)));
        }
        return level;
    }

    /// Adds the content that the random levels lack.
    static Level makeFullLevel(std::uint64_t seed) {
        Level level = seed % 5 == 0 ? makeVoronoiLevel(seed) : makeTacticsLevel(seed);
        const Unit unit = level.units[level.units.firstKey()];
        const Properties properties{{"target", ObjectRef{ObjectKind::Unit, unit.id}}};
        level.settings.properties = properties;
        level.zones.add(
            {.name = "zone", .cells = CellSet::fromCells({unit.cell}), .properties = properties});
        level.pens.add({"pen", unit.cell});
        level.switches.add({"lever", unit.cell});
        level.cellProperties.exchange(unit.cell, properties);
        level.review.edit() = {.expectations = {{ExpectationKind::Reaches, unit.id, unit.cell}},
                               .waivers = {{CheckKind::StuckUnit, unit.id, unit.cell, "intended"}}};
        level.imports.edit().places.push_back({"deleted", "list.csv", "Deleted"});
        const TileRef tile =
            makeTileRef(level.art.addTileset({.image = {{"/art/a.png"}}, .count = 4}), 3);
        level.art.addLayer({.kind = LayerKind::Decals}, 0).decals.edit().push_back({tile});
        level.art.addLayer({.kind = LayerKind::Image, .image = {{"/art/a.png"}}}, 0);
        if (level.grid()) {
            level.points.add({.id = "marker", .at = {500, 500}});
            level.art.addLayer({}, level.terrain.size()).tiles.edit(indexOf(unit.cell)) = tile;
        }
        return level;
    }

    void verifyValidAndReloadable(const Level& level) const {
        const auto valid = validateLevel(level);
        QVERIFY2(valid, qPrintable(valid ? QString() : valid.error().message));
        if (level.tables.ruleset) {
            writeFile(rulesetPath_, writeRuleset(level.tables.ruleset->tables, rulesetPath_));
        }
        const QByteArray saved = writeMap(level, mapPath_);
        try {
            QCOMPARE(writeMap(readMap(saved, mapPath_), mapPath_).split('\n'), saved.split('\n'));
        } catch (const UserError& error) {
            QFAIL(qPrintable(error.message()));
        }
    }

    void applyAndVerify(CompiledLevel& compiled, const Patch& patch) const {
        const QByteArray before = writeMap(compiled.level(), mapPath_);
        const Patch undo = compiled.apply(patch);
        verifyValidAndReloadable(compiled.level());
        const QByteArray after = writeMap(compiled.level(), mapPath_);
        const Patch redo = compiled.apply(undo);
        QCOMPARE(writeMap(compiled.level(), mapPath_), before);
        compiled.apply(redo);
        QCOMPARE(writeMap(compiled.level(), mapPath_), after);
        for (const auto& [key, unit] : compiled.level().units) {
            QVERIFY(compiled.getUnitNames().mayContain(unit.id));
        }
    }

    /// Returns an unvalidated patch that adds, changes and removes a few objects.
    static Patch makeRawPatch(const Level& level, RandomArguments& in) {
        Patch patch;
        forEachObjectKind([&]<class Kind>(Kind kind) {
            using Key = Kind::Key;
            for (int count = in.random.between(-3, 2); count > 0; --count) {
                const Key key = in.pickKey<Key>();
                if (const auto* old = kind.getObjects(level).find(key)) {
                    auto object = *old;
                    in.mutateField(object);
                    (patch.*kind.changes)
                        .push_back(
                            {key, in.random.percent(25) ? std::nullopt : std::optional(object)});
                } else if (!std::same_as<Key, PointKey>) {
                    (patch.*kind.changes)
                        .push_back(
                            {kind.getObjects(level).nextKey(), in.makeObject<ObjectOf<Key>>()});
                }
            }
        });
        return patch;
    }

private slots:
    void operationsKeepInvariantsAndUndoExactly() {
        const std::vector<RandomOperation> operations = listRandomOperations(rulesetPath_);
        std::set<std::string> succeeded;
        std::set<std::string> failed;
        forEachSeed(60, [&](std::uint64_t seed) {
            Random random(seed);
            CompiledLevel compiled(makeFullLevel(seed));
            verifyValidAndReloadable(compiled.level());
            for (int step = 0; step < 80 && !QTest::currentTestFailed(); ++step) {
                const RandomOperation operation = random.pick(operations);
                RandomArguments arguments(random, compiled);
                PatchResult patch = operation.run(compiled, arguments);
                if (patch && random.percent(25)) {
                    const auto symmetry = static_cast<Symmetry>(random.between(1, 5));
                    patch = applySymmetry(compiled, *patch, symmetry).value_or(*patch);
                }
                if (!patch) {
                    QVERIFY(!patch.error().message.isEmpty());
                    failed.insert(operation.name);
                } else if (!patch->empty()) {
                    applyAndVerify(compiled, *patch);
                    succeeded.insert(operation.name);
                }
                QVERIFY2(!QTest::currentTestFailed(), operation.name.c_str());
            }
        });
        for (const RandomOperation& operation : operations) {
            QVERIFY2(succeeded.contains(operation.name), operation.name.c_str());
            QVERIFY2(!operation.canFail || failed.contains(operation.name), operation.name.c_str());
        }
    }

    void resizingKeepsInvariants() {
        forEachSeed(48, [this](std::uint64_t seed) {
            Random random(seed);
            const CompiledLevel compiled(makeFullLevel(seed));
            const CoordRange range{{random.between(-2, 3), random.between(-2, 3)},
                                   {random.between(2, 9), random.between(2, 9)}};
            const auto result = resizeGrid(compiled, range);
            QCOMPARE(result.has_value(), compiled.level().grid() && range.first.x <= range.last.x &&
                                             range.first.y <= range.last.y);
            if (result) {
                verifyValidAndReloadable(result->level);
            }
        });
    }

    void validatingAPatchEqualsValidatingItsResult() {
        std::array<int, 2> countByValidity{};
        forEachSeed(24, [&](std::uint64_t seed) {
            Random random(seed);
            const CompiledLevel compiled(makeFullLevel(seed));
            RandomArguments arguments(random, compiled);
            for (int trial = 0; trial < 150; ++trial) {
                const Patch patch = makeRawPatch(compiled.level(), arguments);
                Level result = compiled.level();
                applyPatch(result, patch);
                const bool isValid = validateLevel(result).has_value();
                QCOMPARE(validatePatch(compiled, patch).has_value(), isValid);
                QCOMPARE(validatePatch(compiled.level(), patch).has_value(), isValid);
                ++countByValidity[isValid ? 1 : 0];
            }
        });
        QVERIFY(std::ranges::min(countByValidity) > 500);
    }
};

HEDGEROW_TEST(RandomOperationsTest)

} // namespace hedgerow::test

#include "random_operations_test.moc"
