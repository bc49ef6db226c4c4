#include "core/runtime/enclosures.h"

#include "core/runtime/cancellation.h"
#include "core/runtime/disjoint_sets.h"
#include "core/runtime/dominators.h"
#include "core/runtime/run_contacts.h"

namespace hedgerow {

void Enclosures::findRegions(const Board& board, const auto& contacts) {
    runs_ = contacts.findRuns();
    DisjointSets regions(runs_.count());
    contacts.template forEach<Contact::Joined>(
        runs_, [&](std::uint32_t a, std::uint32_t b) { regions.join(a, b); });
    regionOfRun_ = std::move(regions).takeLabels();

    std::vector<std::uint32_t> cellCounts;
    runs_.forEach(cellLimit_, [&](std::uint32_t run, std::size_t first, std::size_t end) {
        const std::uint32_t region = regionOfRun_[run];
        if (region == idOfRegion_.size()) {
            const auto cell = static_cast<Cell>(first);
            EnclosureId id = EnclosureId::None;
            if (region != 0 && !board.barriers().test(cell)) {
                id = static_cast<EnclosureId>(enclosures_.size() + 1);
                enclosures_.push_back({.id = id, .firstCell = cell});
            }
            idOfRegion_.push_back(id);
            cellCounts.push_back(0);
        }
        cellCounts[region] += static_cast<std::uint32_t>(end - first);
    });
    for (std::size_t region = 0; region < idOfRegion_.size(); ++region) {
        if (idOfRegion_[region] != EnclosureId::None) {
            enclosures_[indexOf(idOfRegion_[region]) - 1].cellCount = cellCounts[region];
        }
    }
}

/// The parent is the nearest enclosure that dominates a region in the region adjacency graph.
/// Barriers are nodes of that graph too, since routes may pass through them.
void Enclosures::findParents(const auto& contacts) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> adjacentPairs;
    // Two regions are adjacent once per row, so caching the last partner removes most duplicates.
    std::vector<std::uint32_t> lastPartner(idOfRegion_.size());
    std::iota(lastPartner.begin(), lastPartner.end(), 0U);
    contacts.template forEach<Contact::Separated>(runs_, [&](std::uint32_t a, std::uint32_t b) {
        const std::uint32_t low = std::min(regionOfRun_[a], regionOfRun_[b]);
        const std::uint32_t high = std::max(regionOfRun_[a], regionOfRun_[b]);
        if (std::exchange(lastPartner[high], low) != low) {
            adjacentPairs.emplace_back(low, high);
        }
    });

    const Dominators dominators = findDominators(idOfRegion_.size(), adjacentPairs);
    std::vector<EnclosureId> enclosing(idOfRegion_.size());
    for (const std::uint32_t region : dominators.order) {
        const std::uint32_t outer = dominators.nearest[region];
        enclosing[region] =
            idOfRegion_[outer] != EnclosureId::None ? idOfRegion_[outer] : enclosing[outer];
        if (idOfRegion_[region] != EnclosureId::None) {
            enclosures_[indexOf(idOfRegion_[region]) - 1].parent = enclosing[region];
        }
    }
}

Enclosures::Enclosures(const Board& board) : cellLimit_(board.cellLimit()) {
    const auto find = [&]<Topology T>(const T& topology) {
        const RunContacts<T> contacts(board, topology);
        findRegions(board, contacts);
        pollCancellation();
        findParents(contacts);
    };
    std::visit(find, board.topology());
}

std::vector<std::vector<Cell>> Enclosures::listCells() const {
    std::vector<std::vector<Cell>> cells(enclosures_.size());
    forEachRun([&](EnclosureId id, Cell first, std::uint32_t count) {
        std::vector<Cell>& list = cells[indexOf(id) - 1];
        list.reserve((*this)[id].cellCount);
        for (std::uint32_t i = 0; i < count; ++i) {
            list.push_back(first + i);
        }
    });
    return cells;
}

} // namespace hedgerow
