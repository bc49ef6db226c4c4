#pragma once

#include "core/geometry/plane.h"
#include "core/model/level.h"

#include <QSize>
#include <QStringList>

#include <functional>

// The intermediate representation of a Tiled or LDtk map, before a Mapping is applied.

namespace hedgerow {

/// Lists the items that an import omitted or converted, grouped by heading.
class ImportReport {
public:
    /// Adds `name` under `heading`, unless it is already listed there.
    void add(const QString& heading, std::string_view name);
    [[nodiscard]] QStringList formatLines() const;

private:
    struct Section {
        QString heading;
        QStringList names;
        std::set<std::string> uniqueNames;
    };
    std::vector<Section> sections_;
};

/// Returns a placeholder for a source object, which is resolved after the objects are converted.
[[nodiscard]] ObjectRef makeForeignReference(std::string_view id);
/// Returns nothing unless `reference` came from makeForeignReference().
[[nodiscard]] std::optional<std::string> getForeignId(const ObjectRef& reference);

enum class ObjectShape : std::uint8_t { Point, Area, Line, Sprite };

/// Coordinates are in map units.
struct ForeignObject {
    std::string id; ///< The argument of makeForeignReference().
    std::string name;
    std::string kind; ///< Its class.
    std::string layer;
    ObjectShape shape = ObjectShape::Point; ///< A sprite is a tile object or an entity.
    Ring corners;                           ///< At least one.
    Properties properties;
    std::optional<ImagePart> sprite;
    LayerKey decalLayer = LayerKey::None; ///< The layer of its decal, if any.
    std::size_t decal = 0;

    [[nodiscard]] Vec centre() const;
    /// Identifies the object in an ImportReport.
    [[nodiscard]] std::string label() const;
};

/// An IntGrid layer of LDtk.
struct IntGridLayer {
    struct Entry {
        std::string name; ///< May be empty.
        std::optional<Colour> colour;
    };
    std::string name;
    std::map<int, Entry> entries;
    std::vector<int> values; ///< By cell; 0 is none.
};

struct ForeignMap {
    /// The board, art and properties. For a Hedgerow export, also its unmodified content.
    Level level;
    std::vector<IntGridLayer> grids; ///< From the bottom up.
    std::vector<ForeignObject> objects;
    ImportReport report;
    QStringList files; ///< Dependencies, such as tilesets.
    /// For a Hedgerow export, the level that is embedded in it.
    std::optional<Level> original;
    /// The objects that `level` already contains, by foreign id.
    std::map<std::string, ObjectRef> convertedObjects;
};

/// Returns an empty size if the image is unreadable. Legacy tilesets do not declare their image
/// size.
using ImageSizeReader = std::function<QSize(const FilePath&)>;

/// Whether the bytes of a `.json` file look like a map of Tiled.
[[nodiscard]] bool isTiledJson(const QByteArray& bytes);
/// Reads XML or JSON. Throws UserError with the source location.
[[nodiscard]] ForeignMap readTiled(const QString& path, const ImageSizeReader& readImageSize);

[[nodiscard]] QStringList listLdtkLevels(const QString& path);
/// Reads the level `levelName`, or the first if it is empty. `path` is a project or a level file.
[[nodiscard]] ForeignMap readLdtk(const QString& path, const QString& levelName);

} // namespace hedgerow
