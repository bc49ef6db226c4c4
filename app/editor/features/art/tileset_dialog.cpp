#include "app/editor/features/art/tileset_dialog.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/linked_files.h"
#include "app/render/art/image_store.h"
#include "core/base/text.h"
#include "core/operations/art/tilesets.h"

#include <QLabel>
#include <QPainter>

namespace hedgerow {

namespace {

/// Renders the tileset's image with an outline around each tile.
QPixmap renderGridPreview(const Tileset& tileset, QSize size) {
    const QSizeF previewSize = QSizeF(size).scaled(420, 380, Qt::KeepAspectRatio);
    QPixmap preview(previewSize.toSize() + QSize(1, 1));
    preview.fill(Qt::gray);
    QPainter painter(&preview);
    const double scale = previewSize.width() / size.width();
    painter.drawImage(QRectF({}, previewSize),
                      getSprite({tileset.image, 0, 0, size.width(), size.height()})
                          ->getMipLevel(previewSize.width()));
    painter.setPen(QColor(255, 40, 160, 170));
    for (int id = 0; id < tileset.count && tileset.tileWidth * scale >= 3; ++id) {
        const ImagePart part = *tileset.imageOf(id);
        painter.drawRect(
            QRectF(QPointF(part.x, part.y) * scale, QSizeF(part.width, part.height) * scale));
    }
    return preview;
}

} // namespace

std::optional<Tileset> promptForTileGrid(QWidget* parent, const FilePath& path,
                                         const ArtGrid& grid) {
    const QSize size = loadImageWithProgress(path);
    Tileset tileset{.image = {path},
                    .tileWidth = std::min(grid.cellWidth, size.width()),
                    .tileHeight = std::min(grid.cellHeight, size.height())};
    FormDialog dialog(parent, EditorTr::tr("Add Tileset"), EditorTr::tr("Add"));
    auto* preview = new QLabel;
    QLabel* summary = createPlainLabel();
    const auto update = [&] {
        const Coord fit = countTiles(tileset, size.width(), size.height());
        tileset.columns = std::max(fit.x, 1);
        tileset.count = fit.x * fit.y <= maxTilesInSet ? fit.x * fit.y : 0;
        preview->setPixmap(renderGridPreview(tileset, size));
        summary->setText(EditorTr::tr("%1 × %2 tiles").arg(fit.x).arg(fit.y));
        dialog.setAcceptable(tileset.count > 0);
    };
    const auto addPixels = [&](const QString& label, int& value, int min) {
        NumberBox* box = dialog.addField(label, new NumberBox(value, min, maxImageSide, 0));
        box->setKeyboardTracking(true);
        QObject::connect(box, &NumberBox::valueChanged, &dialog, [&value, update](double input) {
            value = qRound(input);
            update();
        });
    };
    addPixels(EditorTr::tr("Tile &width"), tileset.tileWidth, 1);
    addPixels(EditorTr::tr("Tile &height"), tileset.tileHeight, 1);
    addPixels(EditorTr::tr("&Margin"), tileset.margin, 0);
    addPixels(EditorTr::tr("&Spacing"), tileset.spacing, 0);
    dialog.addField({}, preview);
    dialog.addField({}, summary);
    update();
    return dialog.prompt() ? std::optional(tileset) : std::nullopt;
}

} // namespace hedgerow
