#pragma once

#include "core/runtime/shared_array.h"
#include "core/runtime/types.h"

#include <optional>
#include <utility>
#include <vector>

namespace hedgerow {

constexpr Cell getAnchor(Cell cell) {
    return cell;
}
/// Returns the higher cell, because all rim edges of a Voronoi board share the lower one.
constexpr Cell getAnchor(Edge edge) {
    return edge.high;
}

/// Sparse values on cells or edges, in the order of their anchor cells. Copied in constant time.
template <class Key, class Value> class CellMap {
public:
    [[nodiscard]] std::size_t size() const { return count_; }

    [[nodiscard]] const Value* find(Key key) const {
        if (getBucketIndex(getAnchor(key)) >= buckets_.size()) {
            return nullptr;
        }
        const Bucket& bucket = *buckets_[getBucketIndex(getAnchor(key))];
        const auto found = lowerBound(bucket, key);
        return found != bucket.end() && found->first == key ? &found->second : nullptr;
    }

    /// Sets or removes the value at `key`, and returns the previous value.
    std::optional<Value> exchange(Key key, std::optional<Value> value) {
        buckets_.growTo(getBucketIndex(getAnchor(key)) + 1);
        Bucket& bucket = buckets_.edit(getBucketIndex(getAnchor(key))).edit();
        auto position = lowerBound(bucket, key);
        std::optional<Value> old;
        if (position != bucket.end() && position->first == key) {
            old = std::move(position->second);
            position = bucket.erase(position);
            --count_;
        }
        if (value) {
            bucket.emplace(position, key, std::move(*value));
            ++count_;
        }
        return old;
    }

    /// Calls `visit(key, value)` for each entry anchored from `first` to `last`, inclusive.
    template <class Visitor> void forEachIn(Cell first, Cell last, Visitor visit) const {
        for (std::size_t i = getBucketIndex(first);
             i <= getBucketIndex(last) && i < buckets_.size(); ++i) {
            for (const auto& [key, value] : *buckets_[i]) {
                if (getAnchor(key) >= first && getAnchor(key) <= last) {
                    visit(key, value);
                }
            }
        }
    }
    template <class Visitor> void forEach(Visitor visit) const {
        forEachIn(Cell::Outside, Cell{std::numeric_limits<std::uint32_t>::max()}, visit);
    }

private:
    using Bucket = std::vector<std::pair<Key, Value>>;

    static std::size_t getBucketIndex(Cell cell) { return indexOf(cell) >> 9U; }
    static auto lowerBound(auto& bucket, Key key) {
        return std::partition_point(bucket.begin(), bucket.end(), [key](const auto& entry) {
            return std::pair(getAnchor(entry.first), entry.first) < std::pair(getAnchor(key), key);
        });
    }

    SharedArray<CopyOnWrite<Bucket>, 7> buckets_;
    std::size_t count_ = 0;
};

} // namespace hedgerow
