#include "app/editor/framework/swatches.h"

#include "app/render/symbols.h"

#include <QGuiApplication>

#include <functional>

namespace hedgerow {

namespace {

constexpr double swatchSide = 22;
constexpr QPointF swatchCentre(swatchSide / 2, swatchSide / 2);

QIcon paintSwatch(const QColor& ground, const std::function<void(QPainter&)>& draw) {
    const qreal pixelRatio = qGuiApp->devicePixelRatio();
    QPixmap picture(QSizeF(swatchSide * pixelRatio, swatchSide * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(QRectF(0, 0, swatchSide, swatchSide), 4, 4);
        draw(painter);
    }
    QIcon icon(picture);
    // Prevents the style from tinting the selected icon.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

QIcon createSwatch(const QColor& colour) {
    return paintSwatch(colour, [](QPainter&) {});
}

QIcon createSwatch(const Terrain& terrain, TerrainKey) {
    const TerrainStyle style = getStyle(terrain);
    return paintSwatch(style.colour, [&](QPainter& painter) {
        drawPattern(painter, swatchCentre, swatchSide, style);
    });
}

QIcon createSwatch(const FenceType& type, FenceTypeKey) {
    return paintSwatch(QColor(0xdfe9d2), [&](QPainter& painter) {
        drawFence(painter, QLineF(3, 13, swatchSide - 3, 13), 26, type);
    });
}

QIcon createSwatch(const Team& team, TeamKey key) {
    return paintSwatch(Qt::transparent, [&](QPainter& painter) {
        drawToken(painter, swatchCentre, swatchSide - 2, getStyle(team, key));
    });
}

QIcon createSwatch(const UnitType& type, UnitTypeKey) {
    return paintSwatch(Qt::transparent, [&](QPainter& painter) {
        drawToken(painter, swatchCentre, swatchSide - 2, {QColor(0x69727a)}, getInitial(type.name));
    });
}

} // namespace hedgerow
