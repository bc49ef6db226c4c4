#include "core/operations/links.h"

namespace hedgerow {

PatchResult addLink(const Level& level, Link link) {
    Patch patch;
    link.uid = Uid::None;
    for (const auto& [key, old] : level.links) {
        if (old.touches(link.from) && old.touches(link.to) &&
            (old.from == link.from || !old.oneWay || !link.oneWay)) {
            link.properties = old.properties;
            link.uid = old.uid;
            patch.links.push_back({key, std::nullopt});
        }
    }
    if (patch.links.empty()) {
        patch.links.push_back({level.links.nextKey(), std::nullopt});
    }
    patch.links.back().value = std::move(link);
    return checkPatch(level, std::move(patch));
}

} // namespace hedgerow
