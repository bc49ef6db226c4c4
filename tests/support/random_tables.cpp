#include "tests/support/random_tables.h"

namespace hedgerow::test {

namespace {

/// Mostly round numbers, which make ties.
Cost randomStepCost(Random& random) {
    return {random.oneOf({100, 500, 1000, 1000, 2000, 100'000, random.between(100, 4000)})};
}

Rules randomRules(Random& random, bool squareBoard) {
    Rules rules{.borderEncloses = random.percent(30),
                .nearest = random.oneOf({Metric::Ring, Metric::Euclidean, Metric::Path}),
                .lineOfSight = random.percent(50)};
    if (squareBoard) {
        rules.diagonals = random.oneOf({Diagonals::Never, Diagonals::Both, Diagonals::Either});
        rules.diagonalCost = {random.oneOf({1000, 1414, 2000, random.between(1000, 2000)})};
    }
    return rules;
}

HeightLimit randomHeightLimit(Random& random) {
    return random.percent(25) ? HeightLimit() : random.between(0, 3);
}

} // namespace

Abilities randomAbilities(Random& random, const GameDefinitions& tables) {
    Abilities abilities;
    if (random.percent(50)) {
        abilities.move = Cost{random.oneOf({0, 3000, 400'000, random.between(0, 12'000)})};
    }
    if (random.percent(40)) {
        abilities.jump.emplace(randomHeightLimit(random));
    }
    if (random.percent(40)) {
        abilities.drop.emplace(randomHeightLimit(random));
    }
    if (random.percent(30)) {
        abilities.passesEnemies = random.percent(70);
    }
    if (random.percent(40)) {
        abilities.costs.emplace();
        for (int left = random.between(0, 4); left > 0; --left) {
            const TerrainKey terrain = randomKey(random, tables.terrains);
            (*abilities.costs)[terrain] =
                random.percent(20) ? TerrainCost() : randomStepCost(random);
        }
    }
    if (random.percent(30)) {
        abilities.crosses.emplace();
        for (int left = random.between(0, 3); left > 0; --left) {
            abilities.crosses->insert(randomKey(random, tables.fenceTypes));
        }
    }
    if (random.percent(50)) {
        const int least = random.between(0, 2);
        abilities.attack = {least, least + random.between(0, 2)};
    }
    if (random.percent(30)) {
        abilities.sight = Cost{random.between(0, 5000)};
    }
    return abilities;
}

GameDefinitions randomTables(Random& random, int teams, bool squareBoard) {
    GameDefinitions tables = makeDefaultDefinitions();
    tables.rules = randomRules(random, squareBoard);
    tables.terrains.add({U'b', "bog", randomStepCost(random)});
    tables.terrains.add({U'h', "thicket", randomStepCost(random), random.percent(70)});
    for (const char* name : {"stile", "ditch", "ledge"}) {
        tables.fenceTypes.add(
            {name,
             {.passage = random.oneOf({Passage::None, Passage::Forward, Passage::Both}),
              .cost = random.percent(20) ? Cost() : randomStepCost(random),
              .blocksSight = random.percent(40),
              .encloses = random.percent(60)}});
    }
    tables.teams = {};
    for (int team = 1; team <= teams; ++team) {
        tables.teams.add({std::string("team").append(std::to_string(team)),
                          random.oneOf({"", "", "", "sun", "moon"})});
    }
    for (const char* name : {"scout", "rider", "boat"}) {
        tables.unitTypes.add({name, randomAbilities(random, tables)});
    }
    return tables;
}

} // namespace hedgerow::test
