#pragma once

#include "app/render/frame.h"
#include "core/model/compile/board_geometry.h"

#include <QColor>
#include <QPainter>

namespace hedgerow {

class LabelPlacer;

/// One layer of one level snapshot, ready to paint. It is immutable, and may be created on any
/// thread.
class Drawing {
public:
    explicit Drawing(const CompiledLevel& snapshot) : compiled_(snapshot), geometry_(compiled_) {}
    virtual ~Drawing() = default;
    Q_DISABLE_COPY_MOVE(Drawing)

    /// The output is cached in tiles, so it must depend neither on Frame::pixels nor on
    /// Frame::cursor.
    virtual void paint(QPainter& painter, const Frame& frame) const = 0;
    /// Paints labels and other uncached content above all layers, for the whole view on every
    /// repaint.
    virtual void annotate(QPainter&, LabelPlacer&, const Frame&) const {}
    /// The bounds of the output of paint(), accurate to one cell; nullopt if they are unknown.
    [[nodiscard]] virtual std::optional<Extent> getBounds() const { return std::nullopt; }
    /// If true, the caller may skip paint().
    [[nodiscard]] virtual bool isBlank() const { return false; }
    /// Returns the areas of the frame where paint() differs from that of `earlier`, a drawing of
    /// the same layer, excluding the edited areas. Nullopt if they are unknown.
    [[nodiscard]] virtual std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& /*earlier*/, const Frame&) const {
        return std::nullopt;
    }
    /// Returns a short description of the cell for the status bar.
    [[nodiscard]] virtual QString describeCell(Cell) const { return {}; }

    [[nodiscard]] const CompiledLevel& getCompiledLevel() const { return compiled_; }
    [[nodiscard]] const BoardGeometry& getGeometry() const { return geometry_; }

protected:
    [[nodiscard]] const Level& getLevel() const { return compiled_.level(); }
    [[nodiscard]] const Board& getBoard() const { return compiled_.board(); }
    [[nodiscard]] double getCellPixels(const Frame& frame) const {
        return geometry_.cellSize() * frame.scale;
    }

private:
    CompiledLevel compiled_;
    BoardGeometry geometry_;
};

/// The subject of the overlays.
struct Focus {
    UnitKey unit = UnitKey::None;
    bool allUnits = false; ///< For an exported picture, which has no pointer.
    /// The selected unit's team, or else the team chosen in the palette.
    TeamKey team = TeamKey::None;
    Cell cursor = Cell::Outside; ///< The hovered cell, if the active tool allows cursor overlays.
    Cell goal = Cell::Outside;   ///< For the overlay of dead ends; may be off the board.

    /// Returns `team` if `level` has it, or else the team of `unit`, or else the first, or None.
    [[nodiscard]] TeamKey resolveTeam(const Level& level) const {
        if (level.tables.teams.find(team)) {
            return team;
        }
        const Unit* focused = level.units.find(unit);
        return focused ? focused->team : level.tables.teams.firstKey();
    }

    friend bool operator==(Focus, Focus) = default;
};

/// Describes one layer of the rendered map.
struct Layer {
    /// The Overlay::name that enables this layer. Null for a base layer, which is always visible
    /// and whose `draw` takes constant time.
    const char* overlay = nullptr;
    /// Returns null if the layer is empty.
    std::shared_ptr<const Drawing> (*draw)(const CompiledLevel&, Focus) = nullptr;
    // The members of Focus whose change requires a new drawing.
    bool dependsOnUnit = false;
    bool dependsOnTeam = false;
    bool dependsOnCursor = false;
    bool dependsOnGoal = false;
    /// Returns true if the edit from the first level to the second cannot have changed the drawing.
    bool (*isUnaffected)(const CompiledLevel&, const CompiledLevel&) = nullptr;
    /// Optional: updates an earlier drawing incrementally, given the areas where the level changed.
    std::shared_ptr<const Drawing> (*redraw)(const CompiledLevel&, const Drawing&,
                                             std::span<const Extent>) = nullptr;
    /// If true, the layer is repainted synchronously after a zoom, even if that is slow.
    bool isGround = false;
    /// Whether each edit requires a search of the whole map.
    bool isSlow = false;
};

template <class Kind>
std::shared_ptr<const Drawing> createDrawing(const CompiledLevel& compiled, Focus) {
    return std::make_shared<Kind>(compiled);
}

/// Implements Layer::redraw for a drawing whose constructor has the same parameters.
template <class Kind>
std::shared_ptr<const Drawing> updateDrawing(const CompiledLevel& compiled, const Drawing& earlier,
                                             std::span<const Extent> dirty) {
    return std::make_shared<Kind>(compiled, static_cast<const Kind&>(earlier), dirty);
}

/// Implements Layer::isUnaffected for drawings that depend only on the Voronoi cells.
inline bool haveSameCells(const CompiledLevel& a, const CompiledLevel& b) {
    return a.cells() == b.cells();
}

struct LegendEntry {
    enum class Mark : std::uint8_t { Area, Line, Arrow, Symbol };
    Mark mark;
    QColor colour;
    QString text;
    void (*drawSymbol)(QPainter&, QPointF centre, double size) = nullptr; ///< For Mark::Symbol.
};

struct Overlay {
    QString name; ///< Identifies the overlay on the command line, and names its icon.
    QString title;
    std::vector<LegendEntry> (*legend)(const Level&);
    /// The name of the parent overlay, whose button lists this one in its menu; may be empty.
    QString partOf;
    bool isEnabledByDefault = false; ///< The first four top-level overlays are enabled regardless.
};

} // namespace hedgerow
