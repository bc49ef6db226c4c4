#include "core/model/references.h"

namespace hedgerow {

bool ReferenceIndex::has(const Level& level, const ObjectRef& reference) {
    auto& ids = ids_.at(indexOf(reference.kind));
    const auto collectNames = [&ids](const auto& objects) {
        ids.emplace();
        for (const auto& [key, object] : objects) {
            ids->insert(getName(object));
        }
    };
    if (!ids) {
        if (reference.kind == ObjectKind::Unit) {
            collectNames(level.units);
        } else if (reference.kind == ObjectKind::Point) {
            collectNames(level.points);
        } else {
            collectNames(level.zones);
        }
    }
    return ids && ids->contains(reference.id);
}

} // namespace hedgerow
