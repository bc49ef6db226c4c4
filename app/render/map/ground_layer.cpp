#include "app/render/art/art_painter.h"
#include "app/render/cell_painting.h"
#include "app/render/glyph_cache.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

/// Terrain, art, heights and the grid.
class GroundDrawing : public Drawing {
public:
    using Drawing::Drawing;

    void paint(QPainter& painter, const Frame& frame) const override {
        std::vector<TerrainStyle> styles(getLevel().tables.terrains.keyLimit());
        std::vector<std::array<QRgb, maxHeight + 1>> shades(styles.size());
        for (const auto& [key, terrain] : getLevel().tables.terrains) {
            styles[indexOf(key)] = getStyle(terrain);
            for (std::size_t height = 0; height <= maxHeight; ++height) {
                shades[indexOf(key)][height] =
                    shadeByHeight(styles[indexOf(key)].colour.rgb(), height);
            }
        }
        if (getCompiledLevel().cells()) {
            const QColor sea(0xd3e4ee);
            painter.fillRect(frame.getPixelBounds(getGeometry().extent()) & frame.pixels, sea);
        }
        const auto tiles = getBoard().tiles();
        if (frame.projection && IsometricProjection::getStepPixels(frame.scale) > 0) {
            forEachBlock(frame, *getLevel().grid(), [&](const Block& block) {
                const std::size_t terrain = indexOf(tiles[indexOf(block.cell)].terrain);
                paintBlock(painter, frame, block,
                           shades[terrain].at(static_cast<std::size_t>(block.height)),
                           styles[terrain]);
            });
            paintArt(painter, frame, getLevel());
            return;
        }
        fillCells(painter, frame, *this, [&](Cell cell) {
            const Tile tile = tiles[indexOf(cell)];
            return shades[indexOf(tile.terrain)][indexOf(tile.height)];
        });
        const bool detailed = getCellPixels(frame) >= minDetailedCellPixels;
        const Extent withShadows = frame.getVisibleArea(std::min(getCellPixels(frame) / 4, 16.0));
        const std::vector<Cell> cells =
            detailed ? getGeometry().findCells(withShadows) : std::vector<Cell>();
        if (const double size = getCellPixels(frame);
            getLevel().grid() && size >= 14 && (frame.fadesArt || !hasVisibleTiles(getLevel()))) {
            for (const Cell cell : cells) {
                drawPattern(painter, frame.toPixels(getGeometry().getCentre(cell)),
                            getLevel().isSquare() ? size : size * 0.85,
                            styles[indexOf(getBoard().tile(cell).terrain)]);
            }
        }
        paintArt(painter, frame, getLevel());
        if (detailed && frame.showsGrid) {
            paintGrid(painter, frame);
        }
        for (const Cell cell : cells) {
            paintDetail(painter, frame, cell);
        }
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const Tile tile = getBoard().tile(cell);
        const Terrain& terrain = getLevel().tables.terrains[tile.terrain];
        return OverlayTr::tr("%1 (%2), height %3")
            .arg(toText(terrain.name),
                 terrain.cost ? OverlayTr::tr("cost %1").arg(toText(*terrain.cost))
                              : OverlayTr::tr("impassable"),
                 QString::number(levelOf(tile.height)));
    }

private:
    /// Lightens `colour` with `height`, most strongly over the first few levels.
    static QRgb shadeByHeight(QRgb colour, std::size_t height) {
        const double light = 0.72 * static_cast<double>(height) / (static_cast<double>(height) + 5);
        const auto mix = [light](int from, int to) { return qRound(from + ((to - from) * light)); };
        return qRgb(mix(qRed(colour), 255), mix(qGreen(colour), 251), mix(qBlue(colour), 232));
    }

    static void paintBlock(QPainter& painter, const Frame& frame, const Block& block,
                           const QColor& colour, const TerrainStyle& style) {
        painter.setRenderHint(QPainter::Antialiasing, false); // Antialiasing would leave seams.
        paintBlockSides(painter, frame, block, colour);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(block.top);
        painter.setRenderHint(QPainter::Antialiasing);
        // Without an outline, the back edge of a step would blend into the ground behind it.
        const auto paintBackEdge = [&](QPointF end, Vec behind) {
            const bool step = block.height > frame.projection->getHeight(behind);
            if (step || frame.showsGrid) {
                painter.setPen(QPen(withAlpha(inkColour, step ? 130 : 30), 1));
                painter.drawLine(block.top[0], end);
            }
        };
        paintBackEdge(block.top[1], {block.at.x + 0.5, block.at.y - 0.5});
        paintBackEdge(block.top[3], {block.at.x - 0.5, block.at.y + 0.5});
        if (frame.scale >= 18) {
            drawPattern(painter, (block.top[0] + block.top[2]) / 2, frame.scale * 0.7, style);
        }
    }

    void paintGrid(QPainter& painter, const Frame& frame) const {
        painter.save();
        painter.setPen(QPen(withAlpha(inkColour, 30), 1));
        if (getLevel().isSquare()) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            const QRect inside =
                frame.getPixelBounds(getGeometry().extent()).toRect() & frame.pixels;
            const auto [first, last] =
                GridGeometry(*getLevel().grid()).findCoordRange(frame.getVisibleArea(1));
            for (int x = std::max(first.x, 1); x <= last.x; ++x) {
                painter.fillRect(qRound(x * frame.scale), inside.top(), 1, inside.height(),
                                 painter.pen().color());
            }
            for (int y = std::max(first.y, 1); y <= last.y; ++y) {
                painter.fillRect(inside.left(), qRound(y * frame.scale), inside.width(), 1,
                                 painter.pen().color());
            }
        } else {
            painter.drawLines(collectBorders(
                frame, getGeometry(), [](Cell) { return true; },
                [this](Cell cell, Cell other) {
                    return other < cell || !getBoard().contains(other);
                }));
        }
        painter.restore();
    }

    void paintDetail(QPainter& painter, const Frame& frame, Cell cell) const {
        const double size = getCellPixels(frame);
        const QPointF centre = frame.toPixels(getGeometry().getCentre(cell));
        const int height = levelOf(getBoard().tile(cell).height);
        if (getLevel().cellProperties.find(cell) && size >= 14) {
            painter.setPen(QPen(Qt::white, 1));
            painter.setBrush(inkColour);
            painter.drawEllipse(centre + (QPointF(1, -1) * std::min(size, 60.0) * 0.28), 2.5, 2.5);
        }
        if (height == 0) {
            return;
        }
        // A step casts a shadow on the lower cell, whose width increases with the height
        // difference.
        getGeometry().forEachBorder(cell, [&](Cell other, Segment border) {
            const int step = height - levelOf(getBoard().tile(other).height);
            if (step > 0 && getBoard().contains(other)) {
                const QLineF line = frame.toPixels(border);
                const double width = std::min(size, 60.0) * (0.03 + (0.045 * std::min(step, 4)));
                const QPointF out = getOutwardNormal(line) * width;
                painter.setPen(Qt::NoPen);
                painter.setBrush(withAlpha(inkColour, step > 1 ? 105 : 60));
                painter.drawConvexPolygon(
                    QPolygonF({line.p1(), line.p2(), line.p2() + out, line.p1() + out}));
            }
        });
        if (getLevel().grid() && size >= 26) {
            const GlyphKey key{GlyphKind::Height, 0, static_cast<std::uint32_t>(height)};
            const QPointF corner = QPointF(1, 1) * size * (getLevel().isSquare() ? 0.32 : 0.24);
            drawCachedGlyph(painter, centre - corner, {14, 12}, key,
                            [height](QPainter& inner, const QRectF& box) {
                                QFont font;
                                font.setPixelSize(9);
                                inner.setFont(font);
                                inner.setPen(withAlpha(inkColour, 150));
                                inner.drawText(box, Qt::AlignCenter, QString::number(height));
                            });
        }
    }
};

} // namespace

Layer createGroundLayer() {
    return {.draw = createDrawing<GroundDrawing>, .isGround = true};
}

} // namespace hedgerow
