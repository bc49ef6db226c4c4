#include "tests/support/random_tactics.h"

namespace hedgerow::test {

namespace {

AttackMetric pickAttackMetric(Random& random, const Level& level) {
    const auto metric =
        random.oneOf({AttackMetric::Ring, AttackMetric::Manhattan, AttackMetric::Euclidean});
    return includesBoard(findKeyword(metric)->boards, level.getBoardKind()) ? metric
                                                                            : AttackMetric::Ring;
}

void randomiseDefinitions(Random& random, Level& level) {
    const auto pickCover = [&] { return random.oneOf({Cover::None, Cover::Half, Cover::Full}); };
    const GameDefinitions original = level.tables;
    level.tables.rules.attackMetric = pickAttackMetric(random, level);
    level.tables.rules.zoneOfControl =
        random.oneOf({ZoneOfControl::None, ZoneOfControl::Enter, ZoneOfControl::Between});
    level.tables.rules.coverDefense = {random.between(0, 30), random.between(30, 60)};
    for (const auto& [key, terrain] : original.terrains) {
        level.tables.terrains.edit(key).cover =
            key == original.terrains.firstKey() ? Cover::None : pickCover();
        level.tables.terrains.edit(key).defense = random.between(0, 30);
    }
    for (const auto& [key, type] : original.fenceTypes) {
        level.tables.fenceTypes.edit(key).rule.cover = pickCover();
    }
}

void randomiseUnit(Random& random, const Level& level, Unit& unit) {
    Abilities& abilities = unit.abilities;
    const int minRange = random.oneOf({0, 1, 1, 1, 2});
    abilities.attack = {minRange, minRange + random.between(0, 2)};
    if (random.percent(40)) {
        abilities.attackMetric = pickAttackMetric(random, level);
    }
    if (level.grid()) {
        abilities.attackLine = random.percent(25);
    }
    abilities.attacksAfterMove = random.percent(75);
    abilities.exertsControl = random.percent(80);
    abilities.ignoresControl = random.percent(15);
    abilities.hp = random.between(1, 8);
    abilities.damage = random.between(1, 5);
    abilities.accuracy = random.between(50, 110);
    if (unit.id != level.units[level.units.firstKey()].id && random.percent(20)) {
        unit.arrivalTurn = random.between(1, 3);
    }
}

} // namespace

Level addRandomTactics(Level level, std::uint64_t seed) {
    Random random(seed + 1000);
    const CompiledLevel original(level);
    std::vector<Cell> cells;
    original.board().forEachCell([&](Cell cell) { cells.push_back(cell); });
    randomiseDefinitions(random, level);

    std::vector<SwitchKey> switches;
    for (int count = random.between(1, 4); count > 0; --count) {
        switches.push_back(
            level.switches.add({"switch-" + std::to_string(count), random.pick(cells)}));
    }
    original.level().fences.forEach([&](Edge edge, Fence fence) {
        fence.openedBy = random.percent(50) ? random.pick(switches) : SwitchKey::None;
        level.fences.exchange(edge, fence);
    });

    Board board = original.board();
    for (const auto& [key, placed] : original.board().units()) {
        Unit unit = level.units[key];
        randomiseUnit(random, level, unit);
        board.removeUnit(key);
        BoardUnit resized = placed;
        const int size = level.isSquare() ? random.oneOf({1, 1, 2, 2, 3}) : 1;
        if (unit.arrivalTurn) {
            unit.cell = random.percent(30) ? level.units[level.units.firstKey()].cell : unit.cell;
        }
        if (size > 1 && (unit.arrivalTurn ? board.containsFootprint(unit.cell, size)
                                          : board.isFootprintFree(unit.cell, size))) {
            unit.abilities.size = resized.size = size;
        }
        if (!unit.arrivalTurn) {
            board.addUnit(key, resized);
        }
        level.units.edit(key) = unit;
    }
    return level;
}

Level makeTacticsLevel(std::uint64_t seed) {
    LevelRecipe recipe = randomRecipe(seed);
    recipe.layout = seed % 12 < 6 ? recipe.layout : GridLayout::Square;
    recipe.width = 4 + (recipe.width % 5);
    recipe.height = 3 + (recipe.height % 5);
    recipe.units = 2 + (recipe.units % 5);
    recipe.roughPercent /= 2;
    return addRandomTactics(randomLevel(seed, recipe), seed);
}

GameState makeRandomState(const Level& level, std::uint64_t seed) {
    Random random(seed + 2000);
    GameState state{random.between(0, 3)};
    for (const auto& [key, object] : level.switches) {
        if (random.percent(50)) {
            state.switchesOn.insert(key);
        }
    }
    return state;
}

} // namespace hedgerow::test
