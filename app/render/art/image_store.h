#pragma once

#include "core/model/level.h"

#include <QImage>
#include <QStringList>

// A thread-safe cache of images, which are loaded on first use.

namespace hedgerow {

/// A region of an image with its mipmaps.
struct Sprite {
    /// Premultiplied. Each level is half the size of the previous one, down to one pixel.
    std::vector<QImage> mipLevels;

    /// Returns the level that best matches `width`, in pixels.
    [[nodiscard]] const QImage& getMipLevel(double width) const;
};

/// Returns a placeholder if the image cannot be read or does not contain `part`.
[[nodiscard]] std::shared_ptr<const Sprite> getSprite(const ImagePart& part);
/// Empty if the image cannot be read.
[[nodiscard]] QSize getImageSize(const FilePath& path);
/// Throws UserError if it cannot be read.
[[nodiscard]] QSize loadImageSize(const FilePath& path);
/// Returns an error message for each image of `level` that cannot be read.
[[nodiscard]] QStringList findImageErrors(const Level& level);
/// Removes `path` from the cache, so that the next use reads the file again.
void evictImage(const FilePath& path);

} // namespace hedgerow
