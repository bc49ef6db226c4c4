#include "core/runtime/game/game_level.h"
#include "hedgerow/hedgerow.h"

#include <algorithm>

// NOLINTBEGIN(readability-identifier-naming): these names are C's.
struct hedgerow_level : hedgerow::GameLevel {
    using GameLevel::GameLevel;
};

namespace {

using namespace hedgerow;

std::string& getLastError() {
    thread_local std::string returnText;
    return returnText;
}

/// Converts exceptions to error results, since none may propagate into C.
template <class Result> Result catchErrors(const auto& function) {
    try {
        return static_cast<Result>(function());
    } catch (const std::exception& error) {
        getLastError() = error.what();
        if constexpr (std::is_pointer_v<Result>) {
            return nullptr;
        } else {
            return -1;
        }
    }
}

int32_t returnNumber(const auto& function) {
    return catchErrors<int32_t>(function);
}

int32_t returnStatus(const auto& function) {
    return returnNumber([&] {
        function();
        return 0;
    });
}

const char* returnText(const auto& function) {
    return catchErrors<const char*>(function);
}

template <class T> T* requireNonNull(T* pointer) {
    if (!pointer) {
        throw std::invalid_argument("an argument is NULL");
    }
    return pointer;
}

Cell toCell(int32_t cell) {
    return static_cast<Cell>(cell);
}

UnitKey toUnit(int32_t unit) {
    return static_cast<UnitKey>(unit);
}

Tile getTile(hedgerow_level* level, int32_t cell) {
    if (!requireNonNull(level)->board().contains(toCell(cell))) {
        throw std::invalid_argument("the cell is not on the board");
    }
    return level->board().tile(toCell(cell));
}

const auto& getEntry(const auto& entries, auto key) {
    const auto index = static_cast<std::size_t>(key) - 1;
    if (index >= entries.size()) {
        throw std::invalid_argument("there is nothing with this number");
    }
    return entries[index];
}

std::size_t copyToArray(const auto& items, auto* out, int32_t capacity, auto convert) {
    for (std::size_t i = 0; i < items.size() && std::cmp_less(i, capacity); ++i) {
        requireNonNull(out)[i] = convert(items[i]);
    }
    return items.size();
}

hedgerow_reach toReach(const Reach& reach) {
    return {reach.cost.thousandths, static_cast<int32_t>(reach.cell),
            static_cast<int32_t>(reach.from)};
}

} // namespace

const char* hedgerow_error() {
    return getLastError().c_str();
}

hedgerow_level* hedgerow_load(const void* bytes, size_t size) {
    return catchErrors<hedgerow_level*>([&] {
        return new hedgerow_level(
            std::span(static_cast<const std::byte*>(requireNonNull(bytes)), size));
    });
}

void hedgerow_free(hedgerow_level* level) {
    delete level;
}

int32_t hedgerow_size(hedgerow_level* level, int32_t* width, int32_t* height) {
    return returnStatus([&] {
        const GridShape grid = requireNonNull(level)->baked().grid.value_or(GridShape{0, 0});
        std::tie(*requireNonNull(width), *requireNonNull(height)) =
            std::pair(grid.width, grid.height);
    });
}

int32_t hedgerow_cell_at(hedgerow_level* level, int32_t x, int32_t y) {
    return returnNumber([&] { return requireNonNull(level)->cellAt({x, y}); });
}

int32_t hedgerow_cell_coord(hedgerow_level* level, int32_t cell, int32_t* x, int32_t* y) {
    return returnStatus([&] {
        const Coord at = requireNonNull(level)->coordOf(toCell(cell));
        std::tie(*requireNonNull(x), *requireNonNull(y)) = std::pair(at.x, at.y);
    });
}

const char* hedgerow_cell_terrain(hedgerow_level* level, int32_t cell) {
    return returnText([&] {
        const TerrainKey terrain = getTile(level, cell).terrain;
        return getEntry(level->baked().terrains, terrain).name.c_str();
    });
}

int32_t hedgerow_cell_height(hedgerow_level* level, int32_t cell) {
    return returnNumber([&] { return getTile(level, cell).height; });
}

int32_t hedgerow_cell_unit(hedgerow_level* level, int32_t cell) {
    return returnNumber([&] {
        return getTile(level, cell).occupied ? level->board().unitAt(toCell(cell)) : UnitKey::None;
    });
}

int32_t hedgerow_point_count(hedgerow_level* level) {
    return returnNumber([&] { return requireNonNull(level)->baked().points.size(); });
}

const char* hedgerow_point_id(hedgerow_level* level, int32_t point) {
    return returnText(
        [&] { return getEntry(requireNonNull(level)->baked().points, point).id.c_str(); });
}

int32_t hedgerow_point_cell(hedgerow_level* level, const char* id) {
    return returnNumber([&] { return requireNonNull(level)->cellOfPoint(requireNonNull(id)); });
}

int32_t hedgerow_unit_count(hedgerow_level* level) {
    return returnNumber([&] { return requireNonNull(level)->baked().units.size(); });
}

int32_t hedgerow_unit_named(hedgerow_level* level, const char* id) {
    return returnNumber([&] { return requireNonNull(level)->unitNamed(requireNonNull(id)); });
}

const char* hedgerow_unit_id(hedgerow_level* level, int32_t unit) {
    return returnText([&] { return requireNonNull(level)->factsOf(toUnit(unit)).id.c_str(); });
}

const char* hedgerow_unit_team(hedgerow_level* level, int32_t unit) {
    return returnText([&] {
        const TeamKey team = requireNonNull(level)->factsOf(toUnit(unit)).team;
        return getEntry(level->baked().teams, team).id.c_str();
    });
}

const char* hedgerow_unit_type(hedgerow_level* level, int32_t unit) {
    return returnText([&] { return requireNonNull(level)->factsOf(toUnit(unit)).type.c_str(); });
}

const char* hedgerow_unit_property(hedgerow_level* level, int32_t unit, const char* name) {
    return returnText([&] {
        const BakedProperties& properties = requireNonNull(level)->factsOf(toUnit(unit)).properties;
        const auto found = std::ranges::find(properties, std::string_view(requireNonNull(name)),
                                             &BakedProperty::name);
        if (found == properties.end()) {
            throw std::invalid_argument("the unit has no such property");
        }
        return found->value.c_str();
    });
}

int32_t hedgerow_unit_cell(hedgerow_level* level, int32_t unit) {
    return returnNumber([&] { return requireNonNull(level)->unit(toUnit(unit)).cell; });
}

int32_t hedgerow_move_unit(hedgerow_level* level, int32_t unit, int32_t cell) {
    return returnStatus([&] { requireNonNull(level)->moveUnit(toUnit(unit), toCell(cell)); });
}

int32_t hedgerow_remove_unit(hedgerow_level* level, int32_t unit) {
    return returnStatus([&] { requireNonNull(level)->removeUnit(toUnit(unit)); });
}

int32_t hedgerow_add_fence(hedgerow_level* level, int32_t from, int32_t to, const char* type) {
    return returnStatus([&] {
        const FenceTypeKey key = requireNonNull(level)->fenceTypeNamed(requireNonNull(type));
        level->addFence(toCell(from), toCell(to), key);
    });
}

int32_t hedgerow_remove_fence(hedgerow_level* level, int32_t from, int32_t to) {
    return returnStatus([&] { requireNonNull(level)->removeFence(toCell(from), toCell(to)); });
}

int32_t hedgerow_range(hedgerow_level* level, int32_t unit, hedgerow_reach* cells,
                       int32_t capacity) {
    return returnNumber([&] {
        return copyToArray(requireNonNull(level)->rangeOf(toUnit(unit)), cells, capacity, toReach);
    });
}

int32_t hedgerow_path(hedgerow_level* level, int32_t unit, int32_t from, int32_t to,
                      hedgerow_reach* cells, int32_t capacity) {
    return returnNumber([&] {
        return copyToArray(requireNonNull(level)->path(toCell(from), toCell(to), toUnit(unit)),
                           cells, capacity, toReach);
    });
}

int32_t hedgerow_nearest_enemies(hedgerow_level* level, int32_t unit, int64_t* distance,
                                 int32_t* enemies, int32_t capacity) {
    return returnNumber([&] {
        const NearestAnswer answer = requireNonNull(level)->nearestEnemies(toUnit(unit));
        if (distance) {
            *distance = answer.distance.value_or(Cost{-1}).thousandths;
        }
        return copyToArray(answer.enemies, enemies, capacity,
                           [](UnitKey enemy) { return static_cast<int32_t>(enemy); });
    });
}

int32_t hedgerow_enclosure_at(hedgerow_level* level, int32_t cell) {
    return returnNumber([&] {
        std::ignore = getTile(level, cell);
        return level->enclosures().at(toCell(cell));
    });
}

int32_t hedgerow_enclosure_size(hedgerow_level* level, int32_t enclosure) {
    return returnNumber([&] {
        const auto all = requireNonNull(level)->enclosures().all();
        return getEntry(all, enclosure).cellCount;
    });
}
// NOLINTEND(readability-identifier-naming)
