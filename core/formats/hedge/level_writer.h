#pragma once

#include "core/formats/common/json_writer.h"
#include "core/formats/hedge/format.h"
#include "core/model/field_types.h"
#include "core/model/references.h"

#include <QString>

#include <functional>

namespace hedgerow {

class TileNumbers;

/// A map file omits the fields that have their default. A game export has every value.
enum class Defaults : std::uint8_t { Omit, SpellOut };

/// Writes the parts of a level that map files, exports and results share. Apart from the first
/// four, each `write` function adds members to the object that is open.
class LevelWriter : public JsonWriter {
public:
    LevelWriter(Level level, Defaults defaults) : level_(std::move(level)), defaults_(defaults) {}

    /// Sets the file that is being written. Paths are relative to its directory.
    void setFile(QString path) { file_ = std::move(path); }
    void omitRows() { writesRows_ = false; }

    /// `[x, y]`, or a point's id, or null for the rim of a Voronoi board.
    void writeCell(Cell cell);
    void writeCells(const CellSet& cells);
    void writeGeo(GeoPoint location);
    /// A game gets a colour, choice, reference or file as a string.
    void writePropertyValue(const PropertyValue& content);

    /// The board's kind, and its size or bounds.
    void writeBoardFields();
    /// The map's projection, properties, rules and tables, and a grid's rows.
    void writeMapFields();
    /// In a map file, without the rules and entries that come from its ruleset.
    void writeDefinitions();
    /// `writeExtra(edge, fence)` may add members to each.
    void writeFences(const std::function<void(Edge, const Fence&)>& writeExtra = {});
    /// `writeExtra(pen)` may add members to each.
    void writePens(const std::function<void(const Pen&)>& writeExtra = {});
    void writeZones();
    /// Each kind of object, the cell properties and the art.
    void writeObjects(const std::function<void(const Pen&)>& writePenExtra = {});
    /// Writes nothing if `properties` is empty.
    void writeProperties(const Properties& properties);

private:
    [[nodiscard]] bool isMapFile() const { return defaults_ == Defaults::Omit; }
    /// Null unless its entries are to be omitted.
    [[nodiscard]] const Ruleset* getRuleset() const {
        return isMapFile() ? level_.tables.ruleset.get() : nullptr;
    }
    /// Whether to write a field, given whether it differs from its default.
    [[nodiscard]] bool shouldWrite(bool differs) const { return differs || !isMapFile(); }

    void writeProjection(const Projection& projection);
    void writeRules();
    void writeTable(auto kind);
    void writeKind(auto kind, const auto& writeExtra);
    void writePointExtra(PointKey pointKey, const Point& point);
    void writeCellProperties();

    template <class Object> void writeFields(const Object& object, const auto& writeExtra);
    template <class Type>
    void writeDescribedField(const FieldInfo& info, const Type& type, const auto& member);
    template <class Type> void writeTypedValue(const Type& type, const Type::Value& content);
    void writeCellSet(const CellSet& cells);

    void writeArtGridAndTilesets(const TileNumbers& numbers);
    void writeImageFields(const ImageFile& file);
    void writeImageFields(const ImagePart& part);
    void writeImageFields(const TerrainArt& art);
    void writeOffset(std::string_view name, ArtOffset offset);
    void writeArtGridFields(const ArtGrid& grid);
    void writeTilesetFields(TilesetKey tilesetKey, const Tileset& tileset,
                            const TileNumbers& numbers);
    void writeTileFields(int id, const TileInfo& info);
    void writeLayerContent(const ArtLayer& layer, const TileNumbers& numbers);
    void writeDecalFields(const Decal& decal, const TileNumbers& numbers);
    void writeTileRows(const SharedArray<TileRef>& tiles, const TileNumbers& numbers);

    Level level_;
    Defaults defaults_;
    BoardKind board_ = level_.getBoardKind();
    QString file_;
    ReferenceIndex ids_;
    bool writesRows_ = true;
};

} // namespace hedgerow
