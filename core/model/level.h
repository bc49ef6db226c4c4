#pragma once

#include "core/geometry/outline.h"
#include "core/geometry/projection.h"
#include "core/model/areas.h"
#include "core/model/art.h"
#include "core/model/import_history.h"
#include "core/model/review.h"

namespace hedgerow {

enum class PointKey : std::uint32_t { None };
enum class LinkKey : std::uint32_t { None };

inline constexpr std::size_t maxUnits = 1'000'000;
inline constexpr std::size_t maxPoints = 2'000'000;
inline constexpr std::size_t maxSwitches = 10'000;
inline constexpr std::size_t maxLinks = 1'000'000;

// On a Voronoi board a point and its cell have the same number.
constexpr Cell cellOf(PointKey point) {
    return static_cast<Cell>(point);
}
constexpr PointKey toPointKey(Cell cell) {
    return static_cast<PointKey>(cell);
}

struct VoronoiShape {
    Box bounds;

    friend bool operator==(VoronoiShape, VoronoiShape) = default;
};

using BoardShape = std::variant<GridShape, VoronoiShape>;

[[nodiscard]] BoardKind getBoardKind(const BoardShape& board);

/// The properties of the map as a whole.
struct MapSettings {
    BoardShape board;
    std::optional<Projection> projection;
    Properties properties;
    Outline outline; ///< Empty on a grid.
};

struct Fence {
    Cell from = Cell::Outside; ///< It faces away from this cell of its edge, never off the board.
    FenceTypeKey type = FenceTypeKey::None;
    Properties properties;
    SwitchKey openedBy = SwitchKey::None; ///< With a switch, the fence is a door.

    friend bool operator==(const Fence&, const Fence&) = default;
};

/// A ladder, teleporter or sea route: a step between any two different cells.
struct Link {
    Cell from = Cell::Outside;
    Cell to = Cell::Outside;
    Cost cost = Cost::whole(1); ///< From minStepCost to maxStepCost.
    bool oneWay = false;
    std::string name; ///< May be empty, and need not be unique.
    Properties properties;
    Uid uid = Uid::None;

    [[nodiscard]] bool touches(Cell cell) const { return from == cell || to == cell; }

    friend bool operator==(const Link&, const Link&) = default;
};

struct Unit {
    std::string id;
    TeamKey team = TeamKey::None;
    Cell cell = Cell::Outside;
    UnitTypeKey type = UnitTypeKey::None;
    bool dead = false;
    Abilities abilities;
    Properties properties;
    std::optional<int> arrivalTurn; ///< Nothing for a unit that is on the board from the start.
    Uid uid = Uid::None;

    friend bool operator==(const Unit&, const Unit&) = default;
};

/// Opens its doors while it is on. It is off until a unit starts on its cell or enters it.
struct Switch {
    std::string name;
    Cell cell = Cell::Outside;
    Properties properties;
    Uid uid = Uid::None;

    friend bool operator==(const Switch&, const Switch&) = default;
};

struct Point {
    std::string id;
    std::string name;
    Position at;
    bool ghost = false;
    std::optional<GeoPoint> geo; ///< Where it was imported; it stays when the point is moved.
    Properties properties;
    TeamKey owner = TeamKey::None; ///< Of its cell.
    bool pinned = false;           ///< Relaxing leaves it where it is.
    // With `geo`, these are how a later import identifies the place.
    std::string key;
    std::string importedName;
    Uid uid = Uid::None;

    friend bool operator==(const Point&, const Point&) = default;
};

/// A whole map, as a value. Copying takes constant time, and a copy is a snapshot that another
/// thread may read. Every key and cell in it refers to something that exists and is no ghost, ids
/// are unique within their kind, and every unit fits on the board. No two units overlap, unless one
/// has an arrival turn.
struct Level {
    Level() : Level(GridShape()) {}
    /// The first terrain everywhere.
    explicit Level(BoardShape board, GameDefinitions startingTables = makeDefaultDefinitions());

    MapSettings settings;
    GameDefinitions tables;
    /// By cell. On a Voronoi board each point has an entry, ghosts too.
    SharedArray<TerrainKey> terrain;
    SharedArray<Height> heights;
    CellMap<Edge, Fence> fences;
    SlotMap<LinkKey, Link> links;
    SlotMap<UnitKey, Unit> units;
    SlotMap<PointKey, Point> points;
    SlotMap<ZoneKey, Zone> zones;
    SlotMap<PenKey, Pen> pens;
    SlotMap<SwitchKey, Switch> switches;
    CellMap<Cell, Properties> cellProperties; ///< None is empty.
    Art art;
    CopyOnWrite<Review> review;
    CopyOnWrite<ImportHistory> imports;

    /// Null on a Voronoi board.
    [[nodiscard]] const GridShape* grid() const { return std::get_if<GridShape>(&settings.board); }
    [[nodiscard]] bool isSquare() const { return grid() && !grid()->isHex(); }
    [[nodiscard]] BoardKind getBoardKind() const { return hedgerow::getBoardKind(settings.board); }
    /// The bounds of a Voronoi board, or a grid's bounding box.
    [[nodiscard]] Box bounds() const;

    /// Grows the per-cell arrays for a Voronoi board's points.
    void growToPoints(std::size_t keyLimit);
};

/// Returns an empty level for a new map. A square board without diagonal steps gets no diagonal
/// attacks either, unlike in a file that does not state its `attackMetric`.
[[nodiscard]] Level makeNewLevel(BoardShape board,
                                 GameDefinitions tables = makeDefaultDefinitions());

} // namespace hedgerow
