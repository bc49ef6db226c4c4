#include "core/merge/map_parts.h"

namespace hedgerow {

const std::string& Section::get(const std::string& key) const {
    const auto found = values.find(key);
    return found == values.end() ? absentPart : found->second;
}

void Section::set(const std::string& key, std::string value) {
    if (values.insert_or_assign(key, std::move(value)).second) {
        order.push_back(key);
    }
}

std::vector<std::string> Section::getKeyUnion(const Section& other) const {
    std::vector<std::string> keys = order;
    if (order == other.order) {
        return keys;
    }
    std::ranges::copy_if(other.order, std::back_inserter(keys),
                         [this](const std::string& key) { return !values.contains(key); });
    return keys;
}

std::vector<std::string> Section::getCommonKeys(const Section& other) const {
    std::vector<std::string> keys;
    std::ranges::copy_if(order, std::back_inserter(keys),
                         [&other](const std::string& key) { return other.values.contains(key); });
    return keys;
}

ValueId ValueTable::intern(const std::string& json) {
    const auto [entry, isNew] = values_.emplace(json, static_cast<ValueId>(texts_.size()));
    if (isNew) {
        texts_.push_back(json);
    }
    return entry->second;
}

void Plane::append(Cell first, ValueId valueId) {
    if (!steps.empty() && steps.back().first == first) {
        steps.pop_back();
    }
    if (valueId != (steps.empty() ? ValueId::Absent : steps.back().second)) {
        steps.emplace_back(first, valueId);
    }
}

const Section& MapParts::getSection(const std::string& name) const {
    static const Section none;
    const auto found = sections.find(name);
    return found == sections.end() ? none : found->second;
}

const Plane& MapParts::getPlane(const PartId& id) const {
    static const Plane none;
    const auto found = planes.find(id);
    return found == planes.end() ? none : found->second;
}

Plane overlayPlane(const Plane& lower, const Plane& upper, const CellSet& cells) {
    Plane mask;
    cells.forEachRun([&mask](Cell first, std::uint32_t count) {
        mask.append(first, ValueId{1});
        mask.append(first + count, ValueId::Absent);
    });
    Plane result;
    sweepPlanes(std::array{&lower, &upper, &std::as_const(mask)},
                [&](Cell first, std::uint32_t, std::array<ValueId, 3> values) {
                    result.append(first, values[values[2] == ValueId::Absent ? 0 : 1]);
                });
    return result;
}

std::string getTilesetPartKey(const JsonValue& tile) {
    return quoteJson(tile.getText().substr(0, tile.getText().rfind(':')));
}

} // namespace hedgerow
