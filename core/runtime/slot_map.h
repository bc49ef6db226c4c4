#pragma once

#include "core/runtime/shared_array.h"
#include "core/runtime/types.h"

#include <optional>
#include <utility>

namespace hedgerow {

/// An ordered container with stable keys that start at 1. Reinserting an item under its key
/// restores its position. Copied in constant time.
template <class Key, class T> class SlotMap {
public:
    class Iterator {
    public:
        Iterator(const SlotMap& owner, std::size_t index) : owner_(&owner), index_(index) {
            skipEmpty();
        }
        std::pair<Key, const T&> operator*() const {
            return {static_cast<Key>(index_), *owner_->items_[index_]};
        }
        Iterator& operator++() {
            ++index_;
            skipEmpty();
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        void skipEmpty() {
            while (index_ < owner_->items_.size() && !owner_->items_[index_]) {
                ++index_;
            }
        }
        const SlotMap* owner_;
        std::size_t index_;
    };

    [[nodiscard]] Iterator begin() const { return {*this, 0}; }
    [[nodiscard]] Iterator end() const { return {*this, items_.size()}; }
    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] bool empty() const { return count_ == 0; }

    /// Returns an exclusive upper bound on key indices.
    [[nodiscard]] std::size_t keyLimit() const { return std::max<std::size_t>(items_.size(), 1); }
    /// Returns the key that an appended item gets after `pending` other appends.
    [[nodiscard]] Key nextKey(std::size_t pending = 0) const {
        return static_cast<Key>(keyLimit() + pending);
    }
    [[nodiscard]] Key firstKey() const { return empty() ? Key{} : (*begin()).first; }

    [[nodiscard]] const T* find(Key key) const {
        if (indexOf(key) >= items_.size()) {
            return nullptr;
        }
        const std::optional<T>& item = items_[indexOf(key)];
        return item ? &*item : nullptr;
    }
    /// Returns the key of the first item that satisfies `predicate`, or the null key.
    template <class Predicate> [[nodiscard]] Key findKey(Predicate predicate) const {
        for (const auto& [key, item] : *this) {
            if (predicate(item)) {
                return key;
            }
        }
        return Key{};
    }
    /// The key must be in use.
    const T& operator[](Key key) const { return *items_[indexOf(key)]; }
    T& edit(Key key) { return *items_.edit(indexOf(key)); }

    /// Sets or removes the item at `key`, and returns the previous item.
    std::optional<T> exchange(Key key, std::optional<T> item) {
        items_.growTo(indexOf(key) + 1);
        count_ += item ? 1 : 0;
        std::swap(items_.edit(indexOf(key)), item);
        count_ -= item ? 1 : 0;
        return item;
    }
    Key add(T item) {
        const Key key = nextKey();
        exchange(key, std::move(item));
        return key;
    }

    [[nodiscard]] bool sharesWith(const SlotMap& other) const {
        return items_.sharesWith(other.items_);
    }

private:
    SharedArray<std::optional<T>, 7> items_;
    std::size_t count_ = 0;
};

} // namespace hedgerow
