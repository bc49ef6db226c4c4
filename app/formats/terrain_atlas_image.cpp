#include "app/formats/terrain_atlas_image.h"

#include "app/render/art/image_store.h"
#include "app/render/symbols.h"
#include "core/formats/tiled/write_tiled.h"
#include "core/model/compile/art_space.h"

#include <QBuffer>
#include <QPainter>

namespace hedgerow {

QByteArray renderTerrainAtlas(const Level& level) {
    const TerrainAtlas sheet(level);
    QImage image(sheet.getImageSize(), QImage::Format_ARGB32_Premultiplied);
    if (sheet.tiles.empty()) {
        return {};
    }
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    Level board = level;
    board.art.grid = sheet.grid;
    const ArtSpace space(board);
    const QRectF box(0, 0, sheet.grid.cellWidth, sheet.grid.cellHeight);
    QPolygonF outline;
    for (const Vec corner : space.grid().getOutline({})) {
        const Vec at = space.toArt(corner) - space.getTileOrigin({});
        outline << QPointF(at.x, at.y + box.height());
    }
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(std::max(sheet.grid.cellHeight * 2 / 5, 1));
    painter.setFont(font);
    for (int id = 0; const TerrainAtlas::Entry& entry : sheet.tiles) {
        const int row = id / TerrainAtlas::columns;
        painter.setTransform(QTransform::fromTranslate(id++ % TerrainAtlas::columns * box.width(),
                                                       row * box.height()));
        painter.setClipRect(box);
        const Terrain* terrain = level.tables.terrains.find(entry.terrain);
        if (terrain && terrain->art) {
            painter.drawImage(
                box,
                getSprite(getBlockTile(*terrain->art, entry.position))->getMipLevel(box.width()));
            continue;
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(terrain ? getStyle(*terrain).colour
                                 : QColor(255, 251, 232, 184 * entry.height / (entry.height + 5)));
        painter.drawPolygon(outline);
        painter.setRenderHint(QPainter::Antialiasing);
        if (terrain) {
            drawPattern(painter, box.center(), std::min(box.width(), box.height()) * 0.85,
                        getStyle(*terrain));
        } else {
            painter.setPen(inkColour);
            painter.drawText(box, Qt::AlignCenter, QString::number(entry.height));
        }
    }
    painter.end();
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!image.save(&buffer, "PNG")) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace hedgerow
