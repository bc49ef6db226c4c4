#include "app/render/picture.h"

#include "app/render/art/art_painter.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/executor.h"
#include "core/base/xml_text.h"

#include <QBuffer>

#include <QSvgGenerator>

namespace hedgerow {

namespace {

struct PictureLayout {
    Frame frame;
    QSize size; ///< The height differs from that of `frame` if the art's pixels are not square.
};

PictureLayout computeLayout(const CompiledLevel& compiled, const PictureOptions& options) {
    const Level& level = compiled.level();
    const Extent extent = options.area.value_or(BoardGeometry(compiled).extent());
    Frame frame{.showsGrid = !hasVisibleTiles(level)};
    if ((options.isometric || level.art.grid.isometric) && level.isSquare()) {
        frame.projection.emplace(level);
        frame.scale = maxSymbolCellPixels; // Large enough for the projection to include heights.
    }
    const auto getScaledSize = [&, stretch = getArtAspectRatio(level, frame)] {
        const QSizeF size = frame.getPixelBounds(extent).size();
        return QSizeF(size.width(), size.height() * stretch);
    };
    frame.scale *= options.size / std::max(getScaledSize().width(), getScaledSize().height());
    const QSize size = getScaledSize().toSize().expandedTo({1, 1});
    const QSize pixels = frame.getPixelBounds(extent).size().toSize().expandedTo({1, 1});
    // Small bounds far from the origin would overflow int pixel coordinates.
    const double maxDistance = std::max({-extent.min.x, -extent.min.y, extent.max.x, extent.max.y});
    frame.scale = std::min(frame.scale, 1e9 / maxDistance);
    frame.pixels = QRect(frame.getPixelBounds(extent).topLeft().toPoint(), pixels);
    return {frame, size};
}

void paintPicture(QPainter& painter, const PictureLayout& layout, const CompiledLevel& compiled,
                  const PictureOptions& options) {
    const Frame& frame = layout.frame;
    painter.scale(1, static_cast<double>(layout.size.height()) / frame.pixels.height());
    painter.translate(-frame.pixels.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    const Focus focus{
        .unit = options.unit, .allUnits = options.unit == UnitKey::None, .goal = options.goal};
    std::vector<std::shared_ptr<const Drawing>> drawings;
    for (const Layer& layer : getAllLayers()) {
        throwIfCancelled();
        if (layer.overlay && !options.overlays.contains(layer.overlay)) {
            continue;
        }
        if (auto drawing = layer.draw(compiled, focus)) {
            if (!drawing->isBlank()) {
                painter.save();
                drawing->paint(painter, frame);
                painter.restore();
            }
            drawings.push_back(std::move(drawing));
        }
    }
    if (options.marks) {
        options.marks->paint(painter, frame);
    }
    if (options.labelled) {
        paintAnnotations(painter, frame, drawings);
    }
}

} // namespace

QStringList getOverlayNames() {
    QStringList names;
    for (const Overlay& overlay : getAllOverlays()) {
        names.append(overlay.name);
    }
    return names;
}

QImage renderPicture(const CompiledLevel& compiled, const PictureOptions& options) {
    const PictureLayout layout = computeLayout(compiled, options);
    QImage image(layout.size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::white);
    QPainter painter(&image);
    paintPicture(painter, layout, compiled, options);
    return image;
}

QByteArray renderSvg(const CompiledLevel& compiled, const PictureOptions& options) {
    const PictureLayout layout = computeLayout(compiled, options);
    QByteArray bytes;
    QBuffer buffer(&bytes);
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(layout.size);
    svg.setViewBox(QRect({}, layout.size));
    svg.setResolution(96);
    svg.setTitle("Hedgerow");
    QPainter painter(&svg);
    paintPicture(painter, layout, compiled, options);
    painter.end();
    return removeInvalidXmlCharacters(QString::fromUtf8(bytes)).toUtf8();
}

} // namespace hedgerow
