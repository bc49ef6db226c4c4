#include "core/model/compile/compiled_level.h"

#include "core/model/identity.h"

namespace hedgerow {

CompiledLevel::CompiledLevel(Level level)
    : level_(withUids(std::move(level))),
      cells_(level_.grid() ? nullptr : std::make_shared<PointCells>(level_)),
      unitCompiler_(UnitCompiler(level_.tables)),
      board_(cells_ ? cells_->topology(level_.points.keyLimit()) : topologyOf(*level_.grid()),
             compileRulebook(level_.tables)) {
    compileBoard();
    NameCounters& names = unitNames_.edit();
    for (const auto& [key, unit] : level_.units) {
        names.addName(unit.id);
    }
}

/// Must precede the application of `patch` to the level.
void CompiledLevel::updateUnitNames(const Patch& patch) {
    for (const auto& [key, unit] : patch.units) {
        if (const Unit* old = level_.units.find(key); old && (!unit || unit->id != old->id)) {
            unitNames_.edit().removeName(old->id);
        }
    }
    for (const auto& [key, unit] : patch.units) {
        if (unit && !unitNames_->mayContain(unit->id)) {
            unitNames_.edit().addName(unit->id);
        }
    }
}

/// Fills an empty board.
void CompiledLevel::compileBoard() {
    compileGround(Cell::Outside, board_.cellLimit());
    level_.fences.forEach([this](Edge edge, const Fence& fence) { compileFence(edge, &fence); });
    for (const auto& [key, object] : level_.switches) {
        board_.setSwitch(key, {board_.contains(object.cell) ? object.cell : Cell::Outside});
    }
    compileLinks();
    for (const auto& [key, unit] : level_.units) {
        compileUnit(key);
    }
}

void CompiledLevel::compileGround(Cell first, std::size_t count) {
    for (std::size_t i = indexOf(first), end = i + count; i < end;) {
        const auto cell = static_cast<Cell>(i);
        const auto terrain = level_.terrain.getContiguous(i, cells_ ? 1 : end - i);
        if (!cells_ || cells_->isOnBoard(cell)) {
            board_.setGround(cell, terrain, level_.heights.getContiguous(i, terrain.size()));
        }
        i += terrain.size();
    }
}

void CompiledLevel::compileFence(Edge edge, const Fence* fence) {
    board_.setFence(
        edge, fence ? EdgeFence(fence->type, fence->from, edge.opposite(fence->from)) : EdgeFence(),
        fence ? fence->openedBy : SwitchKey::None);
}

void CompiledLevel::compileLinks() {
    std::vector<LinkStep> steps;
    for (const auto& [key, link] : level_.links) {
        if (board_.contains(link.from) && board_.contains(link.to)) {
            steps.push_back({link.from, link.to, link.cost});
            if (!link.oneWay) {
                steps.push_back({link.to, link.from, link.cost});
            }
        }
    }
    board_.setLinks(LinkTable(std::move(steps)));
}

void CompiledLevel::compileUnit(UnitKey key) {
    const Unit* unit = level_.units.find(key);
    if (!unit || board_.units().find(key)) {
        return;
    }
    BoardUnit compiled = unitCompiler_.edit().compile(*unit);
    if (unit->arrivalTurn && board_.containsFootprint(unit->cell, compiled.size)) {
        board_.addArrival(key, {std::move(compiled), *unit->arrivalTurn});
    } else if (board_.isFootprintFree(unit->cell, compiled.size)) {
        board_.addUnit(key, std::move(compiled));
    }
}

CompiledLevel CompiledLevel::withState(const GameState& state) const {
    CompiledLevel snapshot = *this;
    for (const SwitchKey key : state.switchesOn) {
        if (const BoardSwitch* found = board_.switches().find(key)) {
            snapshot.board_.setSwitch(key, {found->cell, true});
        }
    }
    snapshot.board_.advanceToTurn(state.turn);
    return snapshot;
}

bool CompiledLevel::changesCellShapes(const Patch& patch) const {
    const auto movesPoint = [this](const Change<PointKey, Point>& change) {
        const Point* old = level_.points.find(change.key);
        return !old || !change.value || old->at != change.value->at ||
               old->ghost != change.value->ghost;
    };
    return cells_ && ((patch.settings && (patch.settings->board != level_.settings.board ||
                                          patch.settings->outline != level_.settings.outline)) ||
                      std::ranges::any_of(patch.points, movesPoint));
}

Patch CompiledLevel::apply(const Patch& patch) {
    const bool reshaped = changesCellShapes(patch);
    updateUnitNames(patch);
    Patch undo = applyPatch(level_, patch);
    if (reshaped) {
        std::vector<PointKey> points(undo.points.size());
        std::ranges::transform(undo.points, points.begin(), &Change<PointKey, Point>::key);
        cells_ = PointCells::updated(cells_, level_, points);
    }
    if (reshaped || undo.tables || !undo.switches.empty()) {
        unitCompiler_ = CopyOnWrite(UnitCompiler(level_.tables));
        board_ = Board(reshaped ? cells_->topology(level_.points.keyLimit()) : board_.topology(),
                       compileRulebook(level_.tables));
        compileBoard();
        return undo;
    }
    for (const auto& run : undo.terrain) {
        compileGround(run.first, run.count);
    }
    for (const auto& run : undo.heights) {
        compileGround(run.first, run.count);
    }
    for (const auto& change : undo.fences) {
        compileFence(change.key, level_.fences.find(change.key));
    }
    if (!undo.links.empty()) {
        compileLinks();
    }
    // All leave before any arrives, so that units can swap cells.
    for (const auto& change : undo.units) {
        board_.removeUnit(change.key);
    }
    for (const auto& change : undo.units) {
        compileUnit(change.key);
    }
    return undo;
}

} // namespace hedgerow
