// A wolf walks up to a goat's pen, and the game opens the fence.
#include <hedgerow/hedgerow.hpp>

#include <iostream>

using namespace hedgerow;

static void report(GameLevel& level, UnitKey wolf, UnitKey goat) {
    const bool penned = level.enclosures().at(level.unit(goat).cell) != EnclosureId::None;
    std::cout << "The goat is " << (penned ? "penned" : "loose") << ".\n";
    std::cout << "The wolf can move to " << level.rangeOf(wolf).size() << " cells.\n";
    const NearestAnswer prey = level.nearestEnemies(wolf);
    for (const UnitKey enemy : prey.enemies) {
        std::cout << "It is " << prey.distance->value() << " from " << level.factsOf(enemy).id
                  << ".\n";
    }
}

int main(int argc, char** argv) try {
    GameLevel level(argc > 1 ? argv[1] : "paddock.hbin");
    const UnitKey wolf = level.unitNamed("wolf");
    const UnitKey goat = level.unitNamed("goat");
    report(level, wolf, goat);

    const Cell outside = level.cellAt({3, 1});
    const Route route = level.path(level.unit(wolf).cell, outside, wolf);
    std::cout << "It walks " << route.size() - 1 << " steps.\n";
    level.moveUnit(wolf, outside);
    level.removeFence(outside, level.cellAt({4, 1}));
    report(level, wolf, goat);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
