#include "core/merge/field_shapes.h"

#include "core/model/fields.h"
#include "core/model/kinds.h"

namespace hedgerow {
namespace {

/// By section and key. An empty section stands for all.
using FieldShapes = std::map<std::pair<std::string_view, std::string_view>, FieldShape>;

constexpr FieldShape cellShape{MergeStrategy::Atomic, getKind(PointKey()).key, true};

template <class Type> FieldShape getTypeShape() {
    using Value = Type::Value;
    if constexpr (std::same_as<Type, CellType>) {
        return cellShape;
    } else if constexpr (std::same_as<Type, CellSetType>) {
        return {MergeStrategy::CellSet, cellShape.targetSection, true};
    } else if constexpr (isInstanceOf<Type, ReferenceType>) {
        return {MergeStrategy::Atomic, getKind(Value()).key};
    } else if constexpr (isInstanceOf<Type, ReferenceSetType>) {
        return {MergeStrategy::Set, getKind(typename Value::key_type()).key};
    } else if constexpr (isInstanceOf<Type, ReferenceMapType>) {
        return {MergeStrategy::Map, getKind(typename Value::key_type()).key};
    } else {
        return {};
    }
}

template <class Object> void addFieldShapes(FieldShapes& shapes, std::string_view section) {
    const Object object{};
    forEachField<Object>(
        [&]<class Type>(const FieldInfo& info, const Type&, const auto&) {
            shapes[{section, info.key}] = getTypeShape<Type>();
        },
        object);
}

FieldShapes makeFieldShapes() {
    // The keys that have no descriptor.
    FieldShapes shapes{
        {{"", "at"}, cellShape},
        {{"", "from"}, cellShape},
        {{"", "to"}, cellShape},
        {{"", "terrain"}, {MergeStrategy::Atomic, getKind(TerrainKey()).key}},
        {{"", "properties"}, {MergeStrategy::Map}},
        {{"map", "projection"}, {MergeStrategy::Atomic}},
        {{"tilesets", "tiles"}, {MergeStrategy::ListById}},
        {{"layers", "decals"}, {MergeStrategy::UnnamedList}},
    };
    forEachKind(
        [&]<class Kind>(Kind kind) { addFieldShapes<typename Kind::Object>(shapes, kind.key); });
    addFieldShapes<Fence>(shapes, "fences");
    addFieldShapes<ArtLayer>(shapes, getKind(LayerKey()).key);
    return shapes;
}

} // namespace

FieldShape getFieldShape(std::string_view section, std::string_view key) {
    static const FieldShapes shapes = makeFieldShapes();
    for (const std::string_view scope : {section, std::string_view()}) {
        if (const auto found = shapes.find({scope, key}); found != shapes.end()) {
            return found->second;
        }
    }
    return {};
}

} // namespace hedgerow
