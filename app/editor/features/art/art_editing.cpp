#include "app/editor/features/art/art_editing.h"

#include "app/editor/features/art/tileset_dialog.h"

#include "app/editor/features/art/art.h"
#include "app/editor/framework/recent_files.h"
#include "app/render/art/image_store.h"
#include "core/base/files.h"
#include "core/formats/common/paths.h"
#include "core/model/compile/art_space.h"
#include "core/operations/art/layers.h"
#include "core/operations/art/tiles.h"
#include "core/operations/art/tilesets.h"

#include <QFileDialog>

namespace hedgerow {

namespace {

std::string getBaseName(const FilePath& path) {
    return QFileInfo(toText(path.absolute)).completeBaseName().toStdString();
}

Tileset createImageCollection(const QStringList& paths) {
    Tileset tileset{.name = QFileInfo(paths[0]).dir().dirName().toStdString()};
    for (const QString& path : paths) {
        const QSize size = loadImageWithProgress(toFilePath(path));
        tileset.tiles[tileset.count++].image = {
            {toFilePath(path)}, 0, 0, size.width(), size.height()};
        tileset.tileWidth = std::max(tileset.tileWidth, size.width());
        tileset.tileHeight = std::max(tileset.tileHeight, size.height());
    }
    return tileset;
}

} // namespace

Editor<ArtLayer> createLayerEditor(Document& document, LayerKey key) {
    return createEditor<ArtLayer>(
        document, EditorTr::tr("Edit Layer"),
        [key](const Level& level, const auto& mutate) { return editLayer(level, key, mutate); });
}

void addArtLayer(MapSession& session, ArtLayer layer) {
    const Patch patch = getOrThrow(addLayer(session.getLevel(), std::move(layer)));
    session.getDocument().edit(EditorTr::tr("Add Layer"), patch);
    ToolChoices choices = session.getChoices();
    choices.layer = patch.art.value().layers.back().key;
    session.setChoices(choices);
}

void addTileLayer(const ArtServices& services) {
    addArtLayer(*services.sessions.getCurrent(), {.name = "tiles"});
    services.tools.activateToolFor(PaintTarget::Terrain);
}

void addImageLayer(const ArtServices& services, LayerKind kind) {
    const FilePath path = toFilePath(
        QFileDialog::getOpenFileName(services.window, EditorTr::tr("Choose an Image"),
                                     getDefaultDirectory(services.sessions), getImageFilter()));
    if (path.empty()) {
        return;
    }
    const QSize size = loadImageWithProgress(path);
    MapSession& session = *services.sessions.getCurrent();
    Document& document = session.getDocument();
    ArtLayer layer{.name = getBaseName(path), .kind = kind, .image = {path}};
    const ToolChoices before = session.getChoices();
    if (kind == LayerKind::Reference) {
        const ArtSpace space(document.getLevel());
        const auto [min, max] = toExtent(document.getLevel().bounds());
        const Vec corner{space.toArt({min.x, max.y}).x, space.toArt(min).y};
        layer.opacity = 0.5;
        layer.offset = {corner.x, corner.y};
        layer.scale = std::clamp(std::min((space.toArt({max.x, min.y}).x - corner.x) / size.width(),
                                          (space.toArt(max).y - corner.y) / size.height()),
                                 1e-6, 1e6);
    }
    addArtLayer(session, std::move(layer));
    session.setChoices(before); // Keeps the previous layer current.
}

void addTilesetFromFiles(const ArtServices& services) {
    const QStringList paths = QFileDialog::getOpenFileNames(
        services.window, EditorTr::tr("Choose a Sheet of Tiles, or an Image for Each Tile"),
        getDefaultDirectory(services.sessions), getImageFilter());
    if (paths.isEmpty()) {
        return;
    }
    MapSession& session = *services.sessions.getCurrent();
    Document& document = session.getDocument();
    std::optional<Tileset> tileset = paths.size() > 1
                                         ? createImageCollection(paths)
                                         : promptForTileGrid(services.window, toFilePath(paths[0]),
                                                             document.getLevel().art.grid);
    if (!tileset) {
        return;
    }
    if (paths.size() == 1) {
        tileset->name = getBaseName(toFilePath(paths[0]));
    }
    const Art before = document.getLevel().art;
    const Patch patch = getOrThrow(addTileset(document.getLevel(), *tileset));
    document.edit(EditorTr::tr("Add Tileset"), patch);
    ToolChoices choices = session.getChoices();
    for (const auto& [key, element] : patch.art->tilesets) {
        if (!before.tilesets.find(key)) {
            choices.tiles = {.tiles = {makeTileRef(key, 0)}};
        }
    }
    choices.layer = chooseTileLayer(*patch.art, choices.layer);
    session.setChoices(choices);
    services.tools.activateToolFor(PaintTarget::Terrain);
}

} // namespace hedgerow
