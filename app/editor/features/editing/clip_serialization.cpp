#include "app/editor/features/editing/clip_serialization.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/map_file.h"
#include "core/operations/references.h"

#include <QCborArray>
#include <QCborMap>

namespace hedgerow {

namespace {

// Keys are not preserved in a map file. The serialized map therefore contains only the clip's
// objects and fences, with its cells as the only zone. It keeps all points, which define the
// Voronoi cells, and the clip's points are listed by id.

template <class Key, class Object>
SlotMap<Key, Object> filterByKeys(const SlotMap<Key, Object>& all, const std::set<Key>& keys) {
    SlotMap<Key, Object> retained;
    for (const Key key : keys) {
        retained.exchange(key, all[key]);
    }
    return retained;
}

} // namespace

QByteArray writeClip(const Clip& clip) {
    const Level& source = clip.source.level();
    Level level = source;
    forEachObjectKind([&]<class Kind>(Kind kind) {
        if constexpr (!std::same_as<typename Kind::Key, PointKey>) {
            kind.getObjects(level) =
                filterByKeys(kind.getObjects(source), clip.objects.get<typename Kind::Key>());
        }
    });
    level.fences = {};
    for (const Edge edge : clip.objects.get<Edge>()) {
        Fence fence = *source.fences.find(edge);
        // Drops references to objects that the clip lacks.
        remapKeys(
            fence, [&level]<class Key>(Key key)
                requires requires { getKind(key).key; }
            { return getObjects<Key>(level).find(key) ? key : Key::None; });
        level.fences.exchange(edge, std::move(fence));
    }
    level.zones.exchange(level.zones.nextKey(), Zone{.name = "clip", .cells = clip.cells});
    level.review = {};
    level.imports = {};
    level.tables.ruleset.reset();
    QCborArray points;
    for (const PointKey key : clip.objects.get<PointKey>()) {
        points << toText(source.points[key].id);
    }
    return QCborMap{{"map", writeMap(level)}, {"points", points}}.toCborValue().toCbor();
}

Clip readClip(const QByteArray& bytes) {
    const QCborValue parts = QCborValue::fromCbor(bytes);
    Clip clip{CompiledLevel(readMap(parts["map"].toByteArray(), EditorTr::tr("The clipboard")))};
    const Level& level = clip.source.level();
    for (const auto& [key, zone] : level.zones) {
        clip.cells = zone.cells;
    }
    forEachSelectableKind([&](auto kind) {
        for (const auto& [key, object] : kind.getObjects(level)) {
            clip.objects.insert(key);
        }
    });
    level.fences.forEach(
        [&clip](Edge edge, const Fence&) { clip.objects.get<Edge>().insert(edge); });
    std::set<std::string> ids;
    for (const auto& id : parts["points"].toArray()) {
        ids.insert(id.toString().toStdString());
    }
    std::erase_if(clip.objects.get<PointKey>(),
                  [&](PointKey key) { return !ids.contains(level.points[key].id); });
    return clip;
}

} // namespace hedgerow
