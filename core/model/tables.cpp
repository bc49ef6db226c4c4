#include "core/model/tables.h"

#include "core/model/fields.h"
#include "core/model/identity.h"

namespace hedgerow {

Abilities Abilities::withInheritedValues(const Abilities* type) const {
    static const Abilities defaults = [] {
        constexpr UnitTraits traits;
        Abilities all;
        forEachField<UnitTraits>(
            [](const FieldInfo&, const auto&, auto& to, const auto& from) { to.emplace(from); },
            all, traits);
        all.jump.emplace(1);
        all.drop.emplace();
        all.costs.emplace();
        all.crosses.emplace();
        return all;
    }();
    Abilities all = *this;
    forEachField<Abilities>(
        [](const FieldInfo&, const auto&, auto& own, const auto& inherited, const auto& fallback) {
            if (!own) {
                own = inherited ? inherited : fallback;
            }
        },
        all, type ? *type : defaults, defaults);
    return all;
}

Abilities GameDefinitions::resolveAbilities(const Abilities& own, UnitTypeKey type) const {
    const UnitType* found = unitTypes.find(type);
    Abilities all = own.withInheritedValues(found ? &found->abilities : nullptr);
    if (!own.attackMetric && !(found && found->abilities.attackMetric)) {
        all.attackMetric = rules.attackMetric;
    }
    return all;
}

int GameDefinitions::getUnitSize(const Abilities& own, UnitTypeKey type) const {
    const UnitType* found = unitTypes.find(type);
    return own.size.value_or(found ? found->abilities.size.value_or(1) : 1);
}

GameDefinitions makeDefaultDefinitions() {
    GameDefinitions tables;
    tables.terrains.add({U'.', "grass", Cost::whole(1)});
    tables.terrains.add({U'r', "road", Cost{500}});
    tables.terrains.add({U'f', "forest", Cost::whole(2)});
    tables.terrains.add({U's', "sand", Cost{1500}});
    tables.terrains.add({U'm', "marsh", Cost::whole(3)});
    tables.terrains.add({U'~', "water", std::nullopt});
    tables.terrains.add({.symbol = U'#',
                         .name = "rock",
                         .cost = std::nullopt,
                         .encloses = true,
                         .blocksSight = true});

    tables.fenceTypes.add({"wall", {.passage = Passage::None, .blocksSight = true}});
    tables.fenceTypes.add({"fence", {.passage = Passage::None}});
    tables.fenceTypes.add({"one-way", {.passage = Passage::Forward}});
    tables.fenceTypes.add({"gate", {.passage = Passage::Both}});

    for (const char* id : {"red", "blue", "gold", "green"}) {
        tables.teams.add({id});
    }
    ensureUniqueUids(tables);
    return tables;
}

bool isBuiltIn(FenceTypeKey key) {
    return indexOf(key) <= 4;
}

} // namespace hedgerow
