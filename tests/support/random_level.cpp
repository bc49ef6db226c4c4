#include "tests/support/random_level.h"

#include "core/model/compile/board_geometry.h"
#include "tests/support/random_tables.h"

namespace hedgerow::test {

namespace {

/// Often on a lattice, where cells meet in corners and distances tie.
Position randomPlace(Random& random, Box bounds) {
    const int step = random.oneOf({1, 1000, 1000});
    return {random.between(bounds.min.x / step, bounds.max.x / step) * step,
            random.between(bounds.min.y / step, bounds.max.y / step) * step};
}

void addRandomPoints(Random& random, Level& level, int count) {
    std::set<Position> taken;
    for (int i = 0; i < count; ++i) {
        if (const Position at = randomPlace(random, level.bounds()); taken.insert(at).second) {
            const bool ghost = !level.grid() && i > 0 && random.percent(8);
            const PointKey key = level.points.add(
                {.id = std::string("p").append(std::to_string(i)), .at = at, .ghost = ghost});
            if (!level.grid()) {
                level.growToPoints(level.points.keyLimit());
                level.terrain.edit(indexOf(key)) = level.tables.terrains.firstKey();
            }
        }
    }
}

/// Adds random changes to a patch for one level.
class RandomEdits {
public:
    RandomEdits(Random& random, const Level& level) : random_(random), compiled_(level) {
        compiled_.board().forEachCell([this](Cell cell) { cells_.push_back(cell); });
        for (const auto& [key, unit] : level.units) {
            occupied_.insert(unit.cell);
        }
    }

    [[nodiscard]] int percentOfCells(int percent) const {
        return static_cast<int>(cells_.size()) * percent / 100;
    }
    Patch take() { return std::move(patch_); }

    void paint() {
        Cell cell = random_.pick(cells_);
        const TerrainKey terrain = randomKey(random_, level().tables.terrains);
        const auto height = static_cast<Height>(random_.oneOf({0, 1, 1, 2, 3, maxHeight}));
        const bool raises = random_.percent(40);
        for (int left = random_.between(1, 3); left > 0 && board().contains(cell); --left) {
            raises ? appendCell(patch_.heights, cell, height)
                   : appendCell(patch_.terrain, cell, terrain);
            cell = cell + 1;
        }
    }

    void addStrayFence() {
        const Cell cell = random_.pick(cells_);
        std::vector<Cell> neighbours;
        board().forEachSide(cell, [&](Side side) { neighbours.push_back(side.neighbour); });
        const Cell neighbour = random_.pick(neighbours);
        addFence(cell, neighbour, randomKey(random_, level().tables.fenceTypes));
    }

    void removeFences(int percent) {
        level().fences.forEach([&](Edge edge, const Fence&) {
            if (random_.percent(percent)) {
                patch_.fences.push_back({edge, std::nullopt});
            }
        });
    }

    void addNestedPens() {
        const BoardGeometry geometry(compiled_);
        const Vec centre = geometry.getCentre(random_.pick(cells_));
        double radius = -1;
        for (int rings = random_.between(1, 3); rings > 0; --rings) {
            radius += random_.between(11, 24) / 10.0;
            const auto inside = [&](Cell cell) {
                return board().contains(cell) &&
                       Segment{centre, geometry.getCentre(cell)}.length() <= radius;
            };
            const auto builtIn = static_cast<FenceTypeKey>(random_.between(1, 4));
            for (const Cell cell : cells_) {
                board().forEachSide(cell, [&](Side side) {
                    if (inside(cell) && !inside(side.neighbour)) {
                        addFence(cell, side.neighbour, builtIn);
                    }
                });
            }
        }
    }

    void addLink() {
        const Link link{random_.pick(cells_), random_.pick(cells_),
                        Cost{random_.oneOf({100, 1000, 2500, 100'000})}, random_.percent(50)};
        if (link.from != link.to) {
            patch_.links.push_back({level().links.nextKey(addedLinks_++), link});
        }
    }

    void removeFirstLink() {
        if (!level().links.empty()) {
            patch_.links.push_back({level().links.firstKey(), std::nullopt});
        }
    }

    void addUnit(int variedPercent) {
        const Cell cell = random_.pick(cells_);
        if (!occupied_.insert(cell).second) {
            return;
        }
        const UnitKey key = level().units.nextKey(addedUnits_++);
        Unit unit{std::string("u").append(std::to_string(indexOf(key))),
                  randomKey(random_, level().tables.teams), cell};
        if (random_.percent(variedPercent)) {
            unit.dead = random_.percent(25);
            if (random_.percent(70)) {
                unit.type = randomKey(random_, level().tables.unitTypes);
            }
            if (random_.percent(50)) {
                unit.abilities = randomAbilities(random_, level().tables);
            }
        }
        patch_.units.push_back({key, std::move(unit)});
    }

    /// Some leave, and others trade cells in a ring.
    void disturbUnits() {
        std::vector<std::pair<UnitKey, Unit>> traders;
        for (const auto& [key, unit] : level().units) {
            if (random_.percent(5)) {
                patch_.units.push_back({key, std::nullopt});
            } else if (random_.percent(25)) {
                traders.emplace_back(key, unit);
            }
        }
        for (std::size_t i = 0; i < traders.size(); ++i) {
            auto [key, unit] = traders[i];
            unit.cell = traders[(i + 1) % traders.size()].second.cell;
            unit.dead = random_.percent(15);
            patch_.units.push_back({key, std::move(unit)});
        }
    }

    void movePoint() {
        const PointKey key = randomKey(random_, level().points);
        Point point = level().points[key];
        // The first point stays, and so the board always has a cell.
        if (key != level().points.firstKey()) {
            point.at = randomPlace(random_, level().bounds());
        }
        point.name += "x";
        patch_.points.push_back({key, std::move(point)});
    }

private:
    [[nodiscard]] const Level& level() const { return compiled_.level(); }
    [[nodiscard]] const Board& board() const { return compiled_.board(); }

    void addFence(Cell cell, Cell neighbour, FenceTypeKey type) {
        const Cell from = board().contains(neighbour) && random_.percent(50) ? neighbour : cell;
        patch_.fences.push_back({Edge::between(cell, neighbour), Fence{from, type}});
    }

    Random& random_;
    CompiledLevel compiled_;
    std::vector<Cell> cells_;
    std::set<Cell> occupied_;
    std::size_t addedUnits_ = 0;
    std::size_t addedLinks_ = 0;
    Patch patch_;
};

void repeatEdit(int times, auto edit) {
    for (; times > 0; --times) {
        edit();
    }
}

} // namespace

LevelRecipe randomRecipe(std::uint64_t seed) {
    Random random(~seed);
    return {.layout = seed % 6 == 5 ? std::nullopt : std::optional(GridLayout(seed % 6)),
            .width = random.between(1, 14),
            .height = random.between(1, 12),
            .roughPercent = random.oneOf({0, 10, 40}),
            .fencePercent = random.oneOf({0, 5, 15, 60}),
            .pens = random.between(0, 3),
            .links = random.oneOf({0, 0, 1, 5}),
            .units = random.between(1, 24),
            .teams = random.between(1, 5),
            .variedPercent = random.oneOf({0, 40, 100})};
}

Level randomLevel(std::uint64_t seed, const LevelRecipe& recipe) {
    Random random(seed);
    BoardShape shape = VoronoiShape{{{}, {recipe.width * 1000, recipe.height * 1000}}};
    if (recipe.layout) {
        shape = GridShape{recipe.width, recipe.height, *recipe.layout};
    }
    Level level(shape, randomTables(random, recipe.teams, recipe.layout == GridLayout::Square));
    addRandomPoints(random, level, recipe.layout ? 3 : recipe.width * recipe.height);

    RandomEdits edits(random, level);
    repeatEdit(edits.percentOfCells(recipe.roughPercent) / 2, [&] { edits.paint(); });
    repeatEdit(edits.percentOfCells(recipe.fencePercent * 3), [&] { edits.addStrayFence(); });
    repeatEdit(recipe.pens, [&] { edits.addNestedPens(); });
    repeatEdit(recipe.units, [&] { edits.addUnit(recipe.variedPercent); });
    repeatEdit(recipe.links, [&] { edits.addLink(); });
    applyPatch(level, edits.take());
    return level;
}

Level randomLevel(std::uint64_t seed) {
    return randomLevel(seed, randomRecipe(seed));
}

Patch randomPatch(Random& random, const Level& level) {
    RandomEdits edits(random, level);
    const auto sometimes = [&](int most, auto edit) {
        repeatEdit(random.percent(40) ? random.between(1, most) : 0, edit);
    };
    sometimes(8, [&] { edits.paint(); });
    sometimes(1, [&] { edits.removeFences(20); });
    sometimes(8, [&] { edits.addStrayFence(); });
    sometimes(1, [&] { edits.addNestedPens(); });
    sometimes(1, [&] { edits.disturbUnits(); });
    sometimes(3, [&] { edits.addUnit(50); });
    sometimes(1, [&] { edits.movePoint(); });
    sometimes(2, [&] { edits.addLink(); });
    sometimes(1, [&] { edits.removeFirstLink(); });
    Patch patch = edits.take();
    if (random.percent(10)) {
        const auto teams = static_cast<int>(level.tables.teams.size());
        patch.tables = randomTables(random, teams, level.isSquare());
    }
    return patch;
}

} // namespace hedgerow::test
