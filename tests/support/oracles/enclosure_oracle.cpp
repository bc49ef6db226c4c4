#include "tests/support/oracles/enclosure_oracle.h"

namespace hedgerow::oracle {

namespace {

/// All cells on the board that can be reached from the starts by crossings that are `open`.
std::set<Cell> floodFill(const ReferenceMap& map, std::vector<Cell> pending, auto open) {
    std::set<Cell> seen(pending.begin(), pending.end());
    while (!pending.empty()) {
        const Cell from = pending.back();
        pending.pop_back();
        for (const Cell to : map.cells().at(from)) {
            if (map.has(to) && open(from, to) && seen.insert(to).second) {
                pending.push_back(to);
            }
        }
    }
    return seen;
}

bool isFenced(const ReferenceMap& map, Cell a, Cell b) {
    const Fence* fence = map.fenceBetween(a, b);
    return fence && map.level().tables.fenceTypes[fence->type].rule.encloses;
}

std::vector<Pen> closedRegions(const ReferenceMap& map) {
    const auto leaks = [&](Cell cell) {
        return std::ranges::any_of(map.cells().at(cell), [&](Cell other) {
            return !map.has(other) && !isFenced(map, cell, other);
        });
    };
    std::vector<Pen> pens;
    std::set<Cell> done;
    for (const auto& [cell, across] : map.cells()) {
        if (done.contains(cell) || map.terrainAt(cell).encloses) {
            continue;
        }
        const std::set<Cell> region = floodFill(map, {cell}, [&](Cell from, Cell to) {
            return !isFenced(map, from, to) && !map.terrainAt(to).encloses;
        });
        done.insert(region.begin(), region.end());
        if (map.level().tables.rules.borderEncloses || std::ranges::none_of(region, leaks)) {
            pens.push_back({{region.begin(), region.end()}});
        }
    }
    return pens;
}

std::set<Cell> reachedFromRimAvoiding(const ReferenceMap& map, const Pen& pen) {
    const auto isFree = [&](Cell cell) { return !std::ranges::binary_search(pen.cells, cell); };
    std::vector<Cell> rim;
    for (const auto& [cell, across] : map.cells()) {
        if (isFree(cell) && !std::ranges::all_of(across, [&](Cell to) { return map.has(to); })) {
            rim.push_back(cell);
        }
    }
    return floodFill(map, rim, [&](Cell, Cell to) { return isFree(to); });
}

} // namespace

std::vector<Pen> findEnclosures(const ReferenceMap& map) {
    std::vector<Pen> pens = closedRegions(map);
    // Of the pens around another, the innermost cuts the fewest cells off from the rim.
    std::vector<std::size_t> mostReached(pens.size());
    for (std::size_t outer = 0; outer < pens.size(); ++outer) {
        const std::set<Cell> reached = reachedFromRimAvoiding(map, pens[outer]);
        for (std::size_t inner = 0; inner < pens.size(); ++inner) {
            if (inner != outer && !reached.contains(pens[inner].cells.front()) &&
                reached.size() >= mostReached[inner]) {
                mostReached[inner] = reached.size();
                pens[inner].parent = outer + 1;
            }
        }
    }
    return pens;
}

} // namespace hedgerow::oracle
