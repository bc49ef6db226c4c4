#include "app/editor/features/art/art.h"
#include "app/editor/features/art/art_editing.h"

namespace hedgerow {

namespace {

bool hasGrid(const MapSession& session) {
    return session.getLevel().grid() != nullptr;
}

} // namespace

ArtActions addArtCommands(const ArtServices& services) {
    ArtActions actions;
    actions.addTileset =
        services.commands.addCommand({"add-tileset", EditorTr::tr("Add Tileset…")},
                                     [&services] { addTilesetFromFiles(services); });
    actions.addLayer << services.commands.addCommand(
        {"add-tile-layer", EditorTr::tr("Add Tile Layer"), Menu::Map, {}, hasGrid},
        [&services] { addTileLayer(services); });
    actions.addLayer << services.commands.addCommand(
        {"add-image-layer", EditorTr::tr("Add Image Layer…")},
        [&services] { addImageLayer(services, LayerKind::Image); });
    actions.addLayer << services.commands.addCommand(
        {"add-reference", EditorTr::tr("Add Reference Image…")},
        [&services] { addImageLayer(services, LayerKind::Reference); });
    actions.relinkImages =
        services.commands.addCommand({"relink", EditorTr::tr("Find Missing Images…")}, [&services] {
            const std::vector<FilePath> missing =
                findMissingImages(services.sessions.getDocument()->getLevel());
            missing.empty()
                ? services.status.showStatusMessage(EditorTr::tr("No image is missing."))
                : relinkImage(*services.sessions.getDocument(), missing.front());
        });
    return actions;
}

} // namespace hedgerow
