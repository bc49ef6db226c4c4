#pragma once

#include "core/model/tables.h"
#include "tests/support/random.h"

namespace hedgerow::test {

/// GameDefinitions with the same number of teams have the same keys, so one can replace another.
[[nodiscard]] GameDefinitions randomTables(Random& random, int teams, bool squareBoard);
[[nodiscard]] Abilities randomAbilities(Random& random, const GameDefinitions& tables);

/// Nothing may have been removed from the table.
template <class Key, class Entry> Key randomKey(Random& random, const SlotMap<Key, Entry>& table) {
    return static_cast<Key>(random.between(1, static_cast<int>(table.size())));
}

} // namespace hedgerow::test
