#pragma once

#include "core/runtime/types.h"

#include <vector>

namespace hedgerow {

/// A run-length encoded set of cells.
class CellSet {
public:
    /// In any order, with any repeats. Cell::Outside is left out.
    static CellSet fromCells(std::vector<Cell> cells);

    /// The cells must come after all that are in the set.
    void append(Cell first, std::uint32_t count = 1);

    [[nodiscard]] bool empty() const { return bounds_.empty(); }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool contains(Cell cell) const;
    /// Outside for an empty set.
    [[nodiscard]] Cell first() const { return empty() ? Cell::Outside : bounds_.front(); }

    /// Calls `visit(first, count)` for each run, in order.
    template <class Visitor> void forEachRun(Visitor visit) const {
        for (std::size_t i = 0; i < bounds_.size(); i += 2) {
            visit(bounds_[i],
                  static_cast<std::uint32_t>(indexOf(bounds_[i + 1]) - indexOf(bounds_[i])));
        }
    }
    template <class Visitor> void forEach(Visitor visit) const {
        forEachRun([&visit](Cell first, std::uint32_t count) {
            for (Cell cell = first; cell < first + count; cell = cell + 1) {
                visit(cell);
            }
        });
    }

    CellSet operator|(const CellSet& other) const;
    CellSet operator&(const CellSet& other) const;
    CellSet operator-(const CellSet& other) const;
    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    [[nodiscard]] CellSet combine(const CellSet& other, bool (*includes)(bool, bool)) const;

    std::vector<Cell> bounds_; ///< The first cell of each run, then the one after its last.
};

} // namespace hedgerow
