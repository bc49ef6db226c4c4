#include "app/render/isometric_projection.h"

namespace hedgerow {

IsometricProjection::IsometricProjection(const Level& level)
    : shape_(*level.grid()), heights_(level.heights) {
    for (std::size_t i = 0; i < heights_.size();) {
        const std::span<const Height> piece = heights_.getContiguous(i, heights_.size() - i);
        maxHeight_ = std::max(maxHeight_, levelOf(std::ranges::max(piece)));
        i += piece.size();
    }
}

bool IsometricProjection::matchesLevel(const Level& level) const {
    return level.grid() && *level.grid() == shape_ && heights_.sharesWith(level.heights);
}

int IsometricProjection::getHeight(Vec position) const {
    if (position.x < 0 || position.y < 0 || position.x >= shape_.width ||
        position.y >= shape_.height) {
        return 0;
    }
    return levelOf(heights_[indexOf(
        shape_.cellAt({static_cast<int>(position.x), static_cast<int>(position.y)}))]);
}

Vec IsometricProjection::pick(QPointF pixel, double scale) const {
    for (int height = getStepPixels(scale) > 0 ? maxHeight_ : 0; height > 0; --height) {
        if (const Vec position = toMap(pixel, height, scale); getHeight(position) >= height) {
            return position;
        }
    }
    return toMap(pixel, 0, scale);
}

} // namespace hedgerow
