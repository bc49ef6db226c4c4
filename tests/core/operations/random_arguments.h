#pragma once

#include "core/model/compile/compiled_level.h"
#include "core/model/fields.h"
#include "core/operations/selection/object_set.h"
#include "tests/support/random.h"

namespace hedgerow::test {

/// Generates arguments for operations on one level. About one in ten is invalid.
class RandomArguments {
public:
    RandomArguments(Random& source, const CompiledLevel& compiled)
        : random(source), level_(compiled.level()) {
        compiled.board().forEachCell([this](Cell cell) { cells_.push_back(cell); });
    }

    Cell pickCell() {
        return shouldBeInvalid() || cells_.empty()
                   ? static_cast<Cell>(
                         random.between(0, static_cast<int>(level_.terrain.size()) + 2))
                   : random.pick(cells_);
    }

    CellSet pickCells() {
        std::vector<Cell> cells(static_cast<std::size_t>(random.between(1, 3)));
        std::ranges::generate(cells, [this] { return pickCell(); });
        return CellSet::fromCells(std::move(cells));
    }

    Position pickPosition() {
        const Box bounds = level_.bounds();
        const int x = random.between(bounds.min.x, bounds.max.x);
        return {shouldBeInvalid() ? maxCoordinate + 1 : x,
                random.between(bounds.min.y, bounds.max.y)};
    }

    template <class Key> Key pickKey() {
        std::vector<Key> keys;
        if constexpr (std::same_as<Key, Edge>) {
            level_.fences.forEach([&keys](Edge edge, const Fence&) { keys.push_back(edge); });
            return shouldBeInvalid() || keys.empty() ? Edge::between(Cell::Outside, pickCell())
                                                     : random.pick(keys);
        } else {
            if constexpr (std::same_as<Key, LayerKey>) {
                std::ranges::transform(level_.art.layers, std::back_inserter(keys), &ArtLayer::key);
            } else if constexpr (std::same_as<Key, TilesetKey>) {
                appendKeys(keys, level_.art.tilesets);
            } else {
                appendKeys(keys, getObjects<Key>(level_));
            }
            return shouldBeInvalid() || keys.empty() ? static_cast<Key>(random.oneOf({0, 100}))
                                                     : random.pick(keys);
        }
    }

    TileRef pickTile() {
        const auto tileset = pickKey<TilesetKey>();
        return makeTileRef(tileset, shouldBeInvalid() ? 9999 : random.between(0, 1));
    }

    /// Draws from few names, so that they collide.
    std::string pickName() {
        return random.oneOf({"", "a", "b", "red", "wall", "unit-1", "unit-2", "point-1", "zone"});
    }

    ObjectSet pickObjects() {
        ObjectSet objects;
        forEachObjectKind([&]<class Kind>(Kind) {
            if (random.percent(20)) {
                objects.insert(pickKey<typename Kind::Key>());
            }
        });
        if (random.percent(20)) {
            objects.insert(pickKey<Edge>());
        }
        return objects;
    }

    void mutateProperties(Properties& properties) {
        const Unit* unit = level_.units.find(pickKey<UnitKey>());
        Property property{random.oneOf({"hp", "target"})};
        property.value = random.oneOf<PropertyValue>(
            {std::int64_t{3}, 0.5, ObjectRef{ObjectKind::Unit, unit ? unit->id : ""},
             std::numeric_limits<double>::infinity(), Choice{"a", {"b"}}});
        if (shouldBeInvalid()) {
            properties.push_back(std::move(property));
        } else {
            setProperty(properties, std::move(property));
        }
    }

    /// Assigns a random value to one described field of `object`, or to a property.
    template <class Object> void mutateField(Object& object) {
        int fieldCount = 0;
        forEachField<Object>([&](const FieldInfo&, const auto&) { ++fieldCount; });
        int index = random.between(0, fieldCount);
        forEachField<Object>(
            [&](const FieldInfo&, const auto&, auto& member) {
                if (index-- == 0) {
                    this->randomize(member);
                }
            },
            object);
        if constexpr (requires { object.properties; }) {
            if (index == 0) {
                mutateProperties(object.properties);
            }
        }
    }

    /// Returns an object whose required fields are random.
    template <class Object> Object makeObject() {
        Object object;
        forEachField<Object>(
            [this](const FieldInfo& info, const auto&, auto& member) {
                if (info.inMap == Presence::Required) {
                    this->randomize(member);
                }
            },
            object);
        return object;
    }

    Random& random;

private:
    bool shouldBeInvalid() { return random.percent(10); }

    static void appendKeys(auto& keys, const auto& objects) {
        for (const auto& [key, object] : objects) {
            keys.push_back(key);
        }
    }

    void randomize(bool& value) { value = !value; }
    void randomize(int& value) { value = random.between(-1, 4); }
    void randomize(double& value) { value = random.oneOf({0.0, 0.5, 1.0, 1e10}); }
    void randomize(Cost& value) { value = Cost::whole(random.oneOf({-1, 0, 1, 2, 2, 101})); }
    void randomize(char32_t& value) { value = random.oneOf({U'.', U'x', U'y', U' '}); }
    void randomize(std::string& value) { value = pickName(); }
    void randomize(Cell& value) { value = pickCell(); }
    void randomize(CellSet& value) { value = pickCells(); }
    void randomize(Position& value) { value = pickPosition(); }
    void randomize(ImagePart& value) { value = {{{random.oneOf({"", "/art/a.png"})}}}; }
    void randomize(TerrainArt& value) { randomize(value.first); }
    template <class Value> void randomize(std::optional<Value>& value) {
        random.percent(25) ? value.reset() : randomize(value.emplace());
    }
    template <class Key> void randomize(std::set<Key>& keys) { keys = {pickKey<Key>()}; }
    template <class Key, class Value> void randomize(std::map<Key, Value>& values) {
        randomize(values[pickKey<Key>()]);
    }
    template <class Value> void randomize(Value& value) {
        if constexpr (requires { getKind(value); }) {
            value = pickKey<Value>();
        } else if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(random.between(0, 4));
        } else {
            auto& [first, second] = value;
            randomize(first);
            randomize(second);
        }
    }

    const Level& level_;
    std::vector<Cell> cells_;
};

} // namespace hedgerow::test
