#pragma once

#include "core/formats/tiled/tiled_tilesets.h"
#include "core/model/compile/art_space.h"

namespace hedgerow {

/// Converts object coordinates. Tiled uses art pixels or, on an isometric map, cell coordinates
/// multiplied by the cell height.
class ObjectSpace {
public:
    /// `origin` is the Tiled cell that becomes `0,0`, and `rows` is the map's declared height.
    ObjectSpace(const Level& level, Coord origin, int rows);

    [[nodiscard]] const ArtSpace& art() const { return art_; }
    [[nodiscard]] Vec toArt(Vec position) const;
    /// Only for an origin of `0,0`.
    [[nodiscard]] Vec fromArt(Vec pixel) const;
    /// The translation in art pixels that the origin causes.
    [[nodiscard]] Vec getShift() const { return shift_; }

private:
    ArtSpace art_;
    double isometricCellHeight_ = 0; ///< 0 unless the map is isometric.
    Vec origin_;
    Vec shift_;
};

/// Rotates clockwise on screen.
[[nodiscard]] Vec rotateVector(Vec offset, double degrees);

/// Reads object layers.
class TiledObjectReader {
public:
    TiledObjectReader(ForeignMap& map, TiledTilesets& tilesets,
                      const TiledTilesets::Numbering& numbering, const ObjectSpace& space)
        : map_(map), tilesets_(tilesets), numbering_(numbering), space_(space) {}

    /// Tile objects become decals of `layer`, whose key must be set.
    void read(const TiledNode& group, ArtLayer& layer);

private:
    struct Template {
        std::unique_ptr<TiledFile> file;
        TiledTilesets::Numbering numbering;
    };
    /// An object with its template, if it has one.
    struct Source {
        TiledNode instance;
        std::optional<TiledNode> base;
        const TiledTilesets::Numbering* baseNumbering = nullptr;

        [[nodiscard]] const TiledNode& getOwnerOf(const char* name) const {
            return base && !instance.has(name) ? *base : instance;
        }
    };

    [[nodiscard]] Source resolveTemplate(const TiledNode& node);
    void readObject(const Source& source, ArtLayer& layer);
    void readTileObject(const Source& source, ArtLayer& layer, ForeignObject& object);
    [[nodiscard]] Ring readCorners(const Source& source, ForeignObject& object);

    ForeignMap& map_;
    TiledTilesets& tilesets_;
    const TiledTilesets::Numbering& numbering_;
    const ObjectSpace& space_;
    std::map<std::string, Template> templates_;
};

} // namespace hedgerow
