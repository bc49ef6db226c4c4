#pragma once

#include "core/runtime/shared_array.h"

namespace hedgerow {

/// Returns whether any cell differs from `defaultValue`. The padding between rows holds `Value{}`.
template <class Value> bool hasOtherValue(const SharedArray<Value>& values, Value defaultValue) {
    const auto isOther = [defaultValue](Value each) {
        return each != defaultValue && each != Value{};
    };
    for (std::size_t index = 0; index < values.size();) {
        const std::span<const Value> piece = values.getContiguous(index, values.size() - index);
        if (std::ranges::any_of(piece, isOther)) {
            return true;
        }
        index += piece.size();
    }
    return false;
}

} // namespace hedgerow
