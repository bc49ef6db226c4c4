#pragma once

#include "core/runtime/rules.h"

namespace hedgerow {

/// The minimum and maximum distance at which a unit hits.
struct AttackRange {
    int least = 1;
    int greatest = 1;

    friend bool operator==(AttackRange, AttackRange) = default;
};

inline constexpr int maxArrivalTurn = 1'000'000;
inline constexpr Cost maxUnitRange = Cost::whole(1'000'000);

/// The abilities of a unit, apart from those in its movement profile. A new ability is a member
/// here and a line of describeFields() below. With `isPartial`, each member is an initially empty
/// optional.
template <bool isPartial> struct BasicUnitTraits {
    template <class T> using Member = std::conditional_t<isPartial, std::optional<T>, T>;
    template <class T> static constexpr Member<T> byDefault([[maybe_unused]] T value) {
        if constexpr (isPartial) {
            return std::nullopt;
        } else {
            return value;
        }
    }

    Member<Cost> move = byDefault(Cost::whole(5));
    Member<Cost> sight = byDefault(Cost::unlimited());
    Member<AttackRange> attack = byDefault(AttackRange{1, 1});
    Member<bool> passesEnemies = byDefault(false);
    /// In a map, the default is the metric of the rules.
    Member<AttackMetric> attackMetric = byDefault(AttackMetric::Ring);
    Member<bool> attackLine = byDefault(false);
    Member<bool> attacksAfterMove = byDefault(true);
    Member<bool> exertsControl = byDefault(true);
    Member<bool> ignoresControl = byDefault(false);
    Member<int> size = byDefault(1); ///< The side of the footprint, in cells.
    Member<int> hp = byDefault(10);
    Member<int> damage = byDefault(3);
    Member<int> accuracy = byDefault(100); ///< In percent.

    friend bool operator==(const BasicUnitTraits&, const BasicUnitTraits&) = default;
};
using UnitTraits = BasicUnitTraits<false>;

constexpr void describeFields(FieldsOf<UnitTraits>, auto& visit, auto&... traits) {
    constexpr DecimalType range{Cost(), maxUnitRange};
    constexpr IntegerType distance{0, maxBoardSide};
    visit({"move", makeLabel("Ability", "Move")}, range, traits.move...);
    visit({"passesEnemies", makeLabel("Ability", "Passes enemies")}, BooleanType(),
          traits.passesEnemies...);
    visit({"attack", makeLabel("Ability", "Attack")},
          PairType<AttackRange, IntegerType>{
              {distance, distance},
              {makeLabel("Ability", "Attacks from"), makeLabel("Ability", "Attacks up to")},
              true},
          traits.attack...);
    visit({"sight", makeLabel("Ability", "Sight")}, LimitType{range}, traits.sight...);
    visit({"attackMetric", makeLabel("Ability", "Attack distance by")}, EnumType<AttackMetric>(),
          traits.attackMetric...);
    visit({.key = "attackLine",
           .label = makeLabel("Ability", "Attacks in lines only"),
           .boards = BoardMask::Grids},
          BooleanType(), traits.attackLine...);
    visit({"attacksAfterMove", makeLabel("Ability", "Attacks after moving")}, BooleanType(),
          traits.attacksAfterMove...);
    visit({"exertsControl", makeLabel("Ability", "Exerts control")}, BooleanType(),
          traits.exertsControl...);
    visit({"ignoresControl", makeLabel("Ability", "Ignores control")}, BooleanType(),
          traits.ignoresControl...);
    visit({.key = "size", .label = makeLabel("Ability", "Size"), .boards = BoardMask::Square},
          IntegerType{1, maxUnitSize}, traits.size...);
    constexpr int maxHitPoints = 1'000'000;
    visit({"hp", makeLabel("Ability", "Hit points")}, IntegerType{1, maxHitPoints}, traits.hp...);
    visit({"damage", makeLabel("Ability", "Damage")}, IntegerType{0, maxHitPoints},
          traits.damage...);
    // Above 100, accuracy offsets defense and cover.
    visit({"accuracy", makeLabel("Ability", "Accuracy, %")}, IntegerType{0, 1000},
          traits.accuracy...);
}

} // namespace hedgerow
