#include "app/editor/features/art/art_editing.h"
#include "app/editor/framework/field_controls.h"
#include "core/model/compile/art_space.h"
#include "core/operations/art/layers.h"
#include "core/operations/art/tilesets.h"

namespace hedgerow {

namespace {

void addOffsetFields(Form& form, ArtOffset offset, const Editor<ArtOffset>& edit) {
    for (const auto& [label, axis] : {std::pair(EditorTr::tr("Offset x"), &ArtOffset::x),
                                      {EditorTr::tr("Offset y"), &ArtOffset::y}}) {
        form.addNumber(
            label, offset.*axis, {-maxArtOffset, maxArtOffset},
            [set = createSetter(edit, axis)](std::optional<double> input) { set(*input); });
    }
}

void addLayerFields(Form& form, Document& document, const ArtLayer& layer) {
    const auto edit = createLayerEditor(document, layer.key);
    form.addHeading(EditorTr::tr("Layer"));
    addFieldControls(form, layer, edit);
    if (layer.isImage()) {
        addImageField(form, document, EditorTr::tr("Image"), layer.image.path);
        form.addNumber(
            EditorTr::tr("Scale"), layer.scale, {1e-6, 1e6, 6},
            [edit](std::optional<double> input) { createSetter(edit, &ArtLayer::scale)(*input); });
    }
    addPropertyFields(form, layer.properties, createPartEditor(edit, &ArtLayer::properties));
}

/// Nullopt unless `block` has the size of an EdgeStyle.
std::optional<TerrainArt> toTerrainArt(const Tileset& tileset, const TileBlock& block) {
    for (const EdgeStyle style :
         {EdgeStyle::Plain, EdgeStyle::Box, EdgeStyle::Strips, EdgeStyle::Inner}) {
        const auto first = tileset.imageOf(getTileId(block.first()));
        if (first && getBlockSize(style) == Coord{block.width, block.height()} &&
            block.tiles[0] != TileRef::None && getTileFlags(block.first()) == 0 &&
            (style == EdgeStyle::Plain || !tileset.isCollection())) {
            return TerrainArt{*first, style == EdgeStyle::Plain ? 0 : tileset.spacing, style};
        }
    }
    return std::nullopt;
}

/// Adds a combo box that selects the entry of `table` whose `member` equals `style`.
template <class Key, class Entry, class ArtValue>
QWidget* addArtUserField(Form& form, Document& document, const QString& label,
                         SlotMap<Key, Entry> GameDefinitions::* table,
                         std::optional<ArtValue> Entry::* member,
                         const std::optional<ArtValue>& style) {
    const SlotMap<Key, Entry>& entries = document.getLevel().tables.*table;
    const Key owner =
        entries.findKey([&](const Entry& element) { return style && element.*member == style; });
    QWidget* field = form.addEntry(
        label, entries, owner,
        [&document, member, style, owner](Key key) {
            if (const Key changed = key == Key::None ? owner : key; changed != Key::None) {
                document.edit(EditorTr::tr("Edit Tiles"),
                              editEntry(document.getLevel(), changed, [&](Entry& entry) {
                                  entry.*member = key == Key::None ? std::nullopt : style;
                              }));
            }
        },
        EditorTr::tr("(none)"));
    field->setEnabled(style.has_value());
    return field;
}

void addTileFields(Form& form, Document& document, const TileBlock& block) {
    const Level& level = document.getLevel();
    const Tileset& tileset = level.art.tilesets[getTilesetKey(block.first())];
    std::vector<TileRef> tiles = block.tiles;
    std::erase(tiles, TileRef::None);
    const auto edit = createEditor<TileInfo>(document, EditorTr::tr("Edit Tiles"),
                                             [tiles](const Level& current, const auto& mutate) {
                                                 return editTileInfo(current, tiles, mutate);
                                             });
    const TileInfo info =
        level.art.findTileInfo(tiles[0]) ? *level.art.findTileInfo(tiles[0]) : TileInfo();
    form.addHeading(tiles.size() == 1
                        ? EditorTr::tr("Tile %1").arg(getTileId(tiles[0]))
                        : EditorTr::tr("%1 × %2 tiles").arg(block.width).arg(block.height()));
    if (level.grid()) {
        form.addEntry(EditorTr::tr("Implies terrain"), level.tables.terrains, info.terrain,
                      createSetter(edit, &TileInfo::terrain), EditorTr::tr("(none)"));
        addArtUserField(form, document, EditorTr::tr("Draws terrain"), &GameDefinitions::terrains,
                        &Terrain::art, toTerrainArt(tileset, block))
            ->setToolTip(
                EditorTr::tr("Pick one tile, or a block of 3×3, 4×4 or 5×3 for automatic edges."));
    }
    addArtUserField(form, document, EditorTr::tr("Sprite of"), &GameDefinitions::unitTypes,
                    &UnitType::sprite,
                    tiles.size() == 1 ? tileset.imageOf(getTileId(tiles[0])) : std::nullopt);
    if (info.image) {
        addImageField(form, document, EditorTr::tr("Image"), info.image->file.path);
    }
    addPropertyFields(form, info.properties, createPartEditor(edit, &TileInfo::properties));
}

void addTilesetFields(Form& form, Document& document, TilesetKey key) {
    const Art& art = document.getLevel().art;
    const Tileset& tileset = art.tilesets[key];
    const auto edit = createEditor<Tileset>(
        document, EditorTr::tr("Edit Tiles"),
        [key](const Level& level, const auto& mutate) { return editTileset(level, key, mutate); });
    form.addHeading(EditorTr::tr("Tileset"));
    form.addText(EditorTr::tr("Name"), tileset.name, createSetter(edit, &Tileset::name));
    if (!tileset.isCollection()) {
        addImageField(form, document, EditorTr::tr("Image"), tileset.image.path);
    }
    addOffsetFields(form, tileset.offset, createPartEditor(edit, &Tileset::offset));

    const auto editGrid = createEditor<ArtGrid>(document, EditorTr::tr("Edit Tiles"), editArtGrid);
    const auto addPixels = [&](const QString& label, int ArtGrid::* member, double min) {
        form.addNumber(label, art.grid.*member, {min, maxImageSide, 0},
                       [set = createSetter(editGrid, member)](std::optional<double> input) {
                           set(qRound(*input));
                       });
    };
    form.addHeading(EditorTr::tr("A cell, in pixels of the art"));
    addPixels(EditorTr::tr("Width"), &ArtGrid::cellWidth, 1);
    addPixels(EditorTr::tr("Height"), &ArtGrid::cellHeight, 1);
    if (document.getLevel().isSquare()) {
        form.addFlag(EditorTr::tr("Isometric"), art.grid.isometric,
                     createSetter(editGrid, &ArtGrid::isometric));
    } else if (document.getLevel().grid()) {
        addPixels(EditorTr::tr("Side"), &ArtGrid::hexSide, 0);
    }
}

} // namespace

void addArtPage(Form& form, Document& document) {
    const ToolChoices& choices = form.getSession().getChoices();
    const ArtLayer* layer = document.getLevel().art.find(choices.layer);
    if (form.getSession().getSelection().art == ArtPart::Layer && layer) {
        addLayerFields(form, document, *layer);
    } else if (form.getSession().getSelection().art == ArtPart::Tiles &&
               choices.tiles.first() != TileRef::None) {
        addTileFields(form, document, choices.tiles);
        addTilesetFields(form, document, getTilesetKey(choices.tiles.first()));
    }
}

} // namespace hedgerow
