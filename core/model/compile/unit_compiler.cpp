#include "core/model/compile/unit_compiler.h"

namespace hedgerow {

namespace {

MovementProfile compileMovementProfile(const GameDefinitions& tables, const Abilities& resolved) {
    MovementProfile movement{.jump = resolved.jump->value_or(maxHeight),
                             .drop = resolved.drop->value_or(maxHeight),
                             .cheapest = maxStepCost,
                             .size = *resolved.size};
    for (const auto& [key, terrain] : tables.terrains) {
        const auto own = resolved.costs->find(key);
        if (const TerrainCost cost = own == resolved.costs->end() ? terrain.cost : own->second) {
            movement.costs[indexOf(key)] = static_cast<std::int32_t>(cost->thousandths);
            movement.cheapest = std::min(movement.cheapest, *cost);
        }
    }
    for (const FenceTypeKey type : *resolved.crosses) {
        movement.crosses.set(indexOf(type));
    }
    return movement;
}

} // namespace

Rulebook compileRulebook(const GameDefinitions& tables) {
    Rulebook rulebook{tables.rules,
                      compileMovementProfile(tables, Abilities().withInheritedValues(nullptr))};
    for (const auto& [key, terrain] : tables.terrains) {
        rulebook.setTerrainRule(key, terrain);
    }
    for (const auto& [key, type] : tables.fenceTypes) {
        rulebook.fenceRules[indexOf(key)] = type.rule;
    }
    return rulebook;
}

UnitCompiler::UnitCompiler(GameDefinitions tables) : tables_(std::move(tables)) {
    // An alliance has the number of its first team.
    for (const auto& [key, team] : tables_.teams) {
        const std::string& name = team.alliance;
        const auto isAlly = [&name](const Team& other) { return other.alliance == name; };
        alliances_[indexOf(key)] =
            static_cast<Alliance>(name.empty() ? key : tables_.teams.findKey(isAlly));
    }
}

BoardUnit UnitCompiler::compile(const Unit& unit) {
    const Abilities all = tables_.resolveAbilities(unit.abilities, unit.type);
    std::shared_ptr<const MovementProfile>& movement =
        movementProfiles_[{*all.jump, *all.drop, *all.costs, *all.crosses, *all.size}];
    if (!movement) {
        movement = std::make_shared<const MovementProfile>(compileMovementProfile(tables_, all));
    }
    BoardUnit compiled{{},
                       unit.cell,
                       unit.team,
                       unit.dead ? Alliance::None : alliances_[indexOf(unit.team)],
                       movement};
    forEachField<UnitTraits>(
        [](const FieldInfo&, const auto&, auto& to, const auto& from) { to = *from; }, compiled,
        all);
    return compiled;
}

} // namespace hedgerow
