#include "core/model/value_checker.h"

namespace hedgerow {

namespace {

bool isWithin(auto value, auto min, auto max) {
    return min <= value && value <= max;
}

bool isPixelCount(int value, int min = 0) {
    return isWithin(value, min, maxImageSide);
}

bool isValidOffset(ArtOffset offset) {
    return std::abs(offset.x) <= maxArtOffset && std::abs(offset.y) <= maxArtOffset;
}

bool isValidPosition(Position at) {
    return isWithin(at.x, -maxCoordinate, maxCoordinate) &&
           isWithin(at.y, -maxCoordinate, maxCoordinate);
}

void checkOutline(const Outline& outline) {
    std::size_t vertexCount = 0;
    for (const IntPolygon& polygon : outline.getPolygons()) {
        ValueChecker::requireInRange(!polygon.empty(), "outline");
        for (const IntRing& ring : polygon) {
            ValueChecker::requireInRange(
                ring.size() >= 3 && std::ranges::all_of(ring, isValidPosition), "outline");
            vertexCount += ring.size();
        }
    }
    if (vertexCount > maxOutlineVertices) {
        ValueChecker::fail(
            ErrorCode::LimitExceeded,
            ModelTr::tr("An outline can have at most %1 corners.").arg(maxOutlineVertices));
    }
}

void requireText(const std::string& text) {
    if (toText(text).trimmed().isEmpty()) {
        ValueChecker::fail(ErrorCode::InvalidArgument, ModelTr::tr("This must not be empty."));
    }
}

} // namespace

void ValueChecker::failUnsupported(std::string_view fieldKey) {
    fail(ErrorCode::Unsupported,
         ModelTr::tr("This kind of board cannot have \"%1\".").arg(toText(fieldKey)));
}

void ValueChecker::checkProperties(const Properties& properties) {
    std::vector<std::string_view> names;
    for (const auto& [name, value] : properties) {
        names.emplace_back(name);
        const auto* number = std::get_if<double>(&value);
        const auto* choice = std::get_if<Choice>(&value);
        requireInRange((!number || std::isfinite(*number)) &&
                           (!choice || std::ranges::contains(choice->options, choice->value)),
                       name);
    }
    std::ranges::sort(names);
    if (const auto repeated = std::ranges::adjacent_find(names); repeated != names.end()) {
        fail(ErrorCode::DuplicateName,
             ModelTr::tr("\"%1\" is taken. Choose another.").arg(toText(*repeated)));
    }
}

void ValueChecker::checkCells(Cell first, std::uint32_t count, bool allowsGhosts) const {
    bool isOnBoard = true;
    if (const GridShape* grid = level_.grid()) {
        const Coord at = grid->coordOf(first);
        isOnBoard = grid->contains(at) && std::cmp_less_equal(count, grid->width - at.x);
    } else {
        for (std::uint32_t i = 0; i < count && isOnBoard; ++i) {
            const PointKey key = toPointKey(first + i);
            const auto* change = points_.find(key);
            const Point* point = change ? nullptr : level_.points.find(key);
            point = change && change->value ? &*change->value : point;
            isOnBoard = point && (allowsGhosts || !point->ghost);
        }
    }
    if (!isOnBoard) {
        fail(ErrorCode::InvalidCell, ModelTr::tr("The cell is not on the board."));
    }
}

void ValueChecker::checkFence(Edge edge, const Fence& fence) const {
    checkFields(fence);
    checkCells(fence.from);
    const Cell to = edge.opposite(fence.from);
    const GridShape* grid = level_.grid();
    // Voronoi cells need not touch: a fence is kept while their points are apart.
    if (edge != Edge::between(fence.from, to) || to == fence.from ||
        (grid && !slotBetween(topologyOf(*grid), fence.from, to))) {
        fail(ErrorCode::InvalidCell,
             ModelTr::tr("A fence must lie between two neighbouring cells."));
    }
    if (!grid && to != Cell::Outside) {
        checkCells(to);
    }
}

void ValueChecker::checkTile(TileRef tile) const {
    const Tileset* tileset = art.tilesets.find(getTilesetKey(tile));
    if (!tileset || getTileId(tile) >= tileset->count) {
        fail(ErrorCode::NotFound, ModelTr::tr("No tileset has the tile %1.").arg(getTileId(tile)));
    }
}

void ValueChecker::checkTileset(const Tileset& tileset) const {
    checkValue({}, NameType(), tileset.name);
    requireInRange(isPixelCount(tileset.tileWidth, 1) && isPixelCount(tileset.tileHeight, 1),
                   "tileSize");
    requireInRange(isPixelCount(tileset.columns, 1), "columns");
    requireInRange(isPixelCount(tileset.margin), "margin");
    requireInRange(isPixelCount(tileset.spacing), "spacing");
    requireInRange(isWithin(tileset.count, 0, maxTilesInSet), "count");
    requireInRange(isValidOffset(tileset.offset), "offset");
    checkProperties(tileset.properties);
    for (const auto& [id, info] : tileset.tiles) {
        requireInRange(isWithin(id, 0, tileset.count - 1), "id");
        requireInRange(!info.image || (tileset.isCollection() && isValidImagePart(*info.image)),
                       "image");
        checkValue({}, ReferenceType<TerrainKey>(), info.terrain);
        for (const AnimationFrame frame : info.animation) {
            requireInRange(isWithin(frame.tile, 0, maxTilesInSet - 1) && frame.milliseconds >= 0,
                           "animation");
        }
        checkProperties(info.properties);
    }
}

void ValueChecker::checkLayer(const ArtLayer& layer) const {
    checkFields(layer);
    const bool hasTiles = layer.kind == LayerKind::Tiles;
    if (hasTiles && !level_.grid()) {
        fail(ErrorCode::Unsupported, ModelTr::tr("A tile layer needs a square or hex board."));
    }
    requireInRange(layer.tiles.size() == (hasTiles ? level_.terrain.size() : 0), "rows");
    if (layer.isImage()) {
        requireInRange(!layer.image.path.empty(), "image");
        requireInRange(isWithin(layer.scale, 1e-6, 1e6), "scale");
    }
    for (const Decal& decal : *layer.decals) {
        checkTile(decal.tile);
        requireInRange(layer.kind == LayerKind::Decals && isValidOffset(decal.at) &&
                           isValidOffset({decal.width, decal.height}) &&
                           std::isfinite(decal.degrees),
                       "decals");
    }
}

void ValueChecker::checkArtGrid() const {
    requireInRange(isPixelCount(art.grid.cellWidth, 1) && isPixelCount(art.grid.cellHeight, 1),
                   "cellSize");
    requireInRange(isPixelCount(art.grid.hexSide), "hexSide");
    if (art.grid.isometric && !level_.isSquare()) {
        failUnsupported("isometric");
    }
}

void ValueChecker::checkSettings(const MapSettings& settings) const {
    checkProperties(settings.properties);
    const auto* voronoi = std::get_if<VoronoiShape>(&settings.board);
    if (level_.grid() ? settings.board != level_.settings.board : !voronoi) {
        fail(ErrorCode::Unsupported,
             ModelTr::tr("This edit cannot change the kind or size of a board."));
    }
    if (!voronoi) {
        if (!settings.outline.empty()) {
            failUnsupported("outline");
        }
        return;
    }
    checkOutline(settings.outline);
    requireInRange(isValidPosition(voronoi->bounds.min) && isValidPosition(voronoi->bounds.max),
                   "bounds");
    if (voronoi->bounds.width() <= 0 || voronoi->bounds.height() <= 0) {
        fail(ErrorCode::InvalidArgument,
             ModelTr::tr("Right must be greater than left, and bottom greater than top."));
    }
}

void ValueChecker::checkReview(const Review& review) const {
    const auto checkOptionalCell = [this](Cell cell) {
        if (cell != Cell::Outside) {
            checkCells(cell);
        }
    };
    for (const auto& [check, setting] : review.checks) {
        requireInRange(check != CheckKind::MergeConflict, "check");
        requireInRange(isWithin(setting.limit.value_or(Cost()), Cost(), Cost{maxCoordinate}),
                       "limit");
    }
    for (const Expectation& expectation : review.expectations) {
        checkOptionalCell(expectation.cell);
        if (expectation.hasUnit()) {
            requireText(expectation.unit);
        }
        if (expectation.hasTeam()) {
            requireText(expectation.team);
        }
        const auto [minPercent, maxPercent] = expectation.winPercent;
        requireInRange(minPercent >= 0 && isWithin(maxPercent, minPercent, 100), "percent");
        requireInRange(expectation.turns ? isWithin(*expectation.turns, 1, maxExpectedTurns)
                                         : !expectation.requiresTurns(),
                       "turns");
    }
    for (const Waiver& waiver : review.waivers) {
        requireInRange(waiver.check != CheckKind::MergeConflict, "check");
        checkOptionalCell(waiver.cell);
        requireText(waiver.reason);
    }
}

bool ValueChecker::isValidImagePart(const ImagePart& part) {
    return !part.file.path.empty() && isPixelCount(part.x) && isPixelCount(part.y) &&
           isPixelCount(part.width, 1) && isPixelCount(part.height, 1);
}

void ValueChecker::checkValue(const FieldInfo&, NameType, const std::string& name) {
    if (name.empty()) {
        requireText(name);
    }
}

void ValueChecker::checkValue(const FieldInfo&, SymbolType, char32_t symbol) {
    if (symbol > QChar::LastValidCodePoint || QChar::isSurrogate(symbol) ||
        QChar::isSpace(symbol) || QChar::category(symbol) == QChar::Other_Control) {
        fail(ErrorCode::InvalidArgument,
             ModelTr::tr("A symbol is one character other than a space."));
    }
}

void ValueChecker::checkValue(const FieldInfo& info, const PairType<Position, CoordinateType>&,
                              const Position& at) {
    requireInRange(isValidPosition(at), info.key);
}

void ValueChecker::checkValue(const FieldInfo& info, ImagePartType, const ImagePart& part) {
    requireInRange(isValidImagePart(part), info.key);
}

void ValueChecker::checkValue(const FieldInfo& info, TerrainArtType, const TerrainArt& terrainArt) {
    requireInRange(isValidImagePart(terrainArt.first) && isPixelCount(terrainArt.spacing),
                   info.key);
}

void ValueChecker::checkValue(const FieldInfo&, CellSetType, const CellSet& cells) const {
    cells.forEachRun([this](Cell first, std::uint32_t count) { checkCells(first, count); });
}

} // namespace hedgerow
