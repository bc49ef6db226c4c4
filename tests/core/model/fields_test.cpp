#include "core/base/text.h"
#include "core/formats/baked/bake.h"
#include "core/formats/game_json/game_json.h"
#include "core/model/remap_keys.h"
#include "core/runtime/game/game_level.h"
#include "tests/support/review_maps.h"

#include <QJsonDocument>

namespace hedgerow::test {

class FieldsTest : public QObject {
    Q_OBJECT

    /// Changes `value` to another one that is valid on a square board.
    template <class Type> static void changeValue(const Type& type, auto& value) {
        if constexpr (OptionalMember<decltype(value), Type>) {
            changeValue(type, value ? *value : value.emplace());
        } else if constexpr (std::same_as<Type, BooleanType>) {
            value = !value;
        } else if constexpr (std::same_as<Type, LimitType>) {
            changeValue(type.finite, value);
        } else if constexpr (isInstanceOf<Type, PairType>) {
            auto& [first, second] = value;
            changeValue(type.itemTypes[1], second);
        } else if constexpr (isInstanceOf<Type, EnumType>) {
            const auto& options = keywords<typename Type::Value>;
            value = options[options[0].value == value ? 1 : 0].value;
        } else {
            value = value == type.max ? type.min : type.max;
        }
    }

    /// Calls `check(key, values)` with the defaults of `Described`, but for one changed field.
    template <class Described> static void forEachChangedField(auto check) {
        Described values;
        forEachField<Described>(
            [&](const FieldInfo& info, const auto& type, auto& member) {
                if (includesBoard(info.boards, BoardKind::Square)) {
                    const auto original = member;
                    changeValue(type, member);
                    check(toText(info.key), values);
                    member = original;
                }
            },
            values);
    }

    static Level makeLevel() {
        return parseMap(makeGridJson(".... .... .... ....", makeUnitsJson("a:red:0,0")));
    }
    static QJsonValue exportGame(const Level& level) {
        return QJsonDocument::fromJson(writeGameJson(CompiledLevel(level), {})).object();
    }
    static BakedLevel bakeAndLoad(const Level& level) {
        const QByteArray bytes = bakeLevel(CompiledLevel(readMap(writeMap(level), {})), {});
        return GameLevel(std::as_bytes(std::span(bytes))).baked();
    }

private slots:
    /// A new ability is covered by this test as soon as it has a descriptor.
    void everyUnitTraitReachesMapExportAndBakedFile() {
        forEachChangedField<UnitTraits>([](const QString& key, const UnitTraits& traits) {
            Level level = makeLevel();
            const QJsonValue original = exportGame(level)["units"][0][key];
            UnitType type{"type"};
            forEachField<UnitTraits>(
                [](const FieldInfo&, const auto&, auto& to, const auto& from) { to.emplace(from); },
                type.abilities, traits);
            Unit& unit = level.units.edit(UnitKey{1});
            unit.abilities = {};
            unit.type = level.tables.unitTypes.add(type);
            QVERIFY2(exportGame(level)["units"][0][key] != original, qPrintable(key));
            QVERIFY2(bakeAndLoad(level).units[0] == traits, qPrintable(key));
        });
    }

    void everyRuleReachesMapExportAndBakedFile() {
        forEachChangedField<Rules>([](const QString& key, const Rules& rules) {
            Level level = makeLevel();
            const QJsonValue original = exportGame(level)["rules"][key];
            level.tables.rules = rules;
            QVERIFY2(exportGame(level)["rules"][key] != original, qPrintable(key));
            QVERIFY2(bakeAndLoad(level).rules == rules, qPrintable(key));
        });
    }

    void remapKeysReplacesAndDropsReferences() {
        Unit unit{"a", TeamKey{1}, Cell{7}};
        unit.abilities.costs = {{TerrainKey{1}, Cost{100}}, {TerrainKey{2}, std::nullopt}};
        unit.abilities.crosses = {FenceTypeKey{1}, FenceTypeKey{3}};
        QVERIFY(remapKeys(
            unit, [](TerrainKey key) { return static_cast<TerrainKey>(indexOf(key) - 1); }));
        QVERIFY((*unit.abilities.costs ==
                 std::map<TerrainKey, TerrainCost>{{TerrainKey{1}, std::nullopt}}));
        QVERIFY(remapKeys(unit, [](FenceTypeKey) { return FenceTypeKey{2}; }));
        QCOMPARE(*unit.abilities.crosses, std::set{FenceTypeKey{2}});
        QVERIFY(remapKeys(unit, [](Cell cell) { return cell + 1; }));
        QCOMPARE(unit.cell, Cell{8});
        QVERIFY(!remapKeys(unit, [](TeamKey) { return TeamKey::None; }));
    }
};

HEDGEROW_TEST(FieldsTest)

} // namespace hedgerow::test

#include "fields_test.moc"
