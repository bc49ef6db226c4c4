#include "app/render/art/image_store.h"

#include "core/base/executor.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/operations/art/tilesets.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

#include <mutex>

namespace hedgerow {

namespace {

struct StoredImage {
    QImage image;
    QString error;
    std::map<std::tuple<int, int, int, int, std::optional<Colour>>, std::shared_ptr<const Sprite>>
        parts;
};

struct ImageStore {
    std::mutex mutex;
    std::map<std::string, StoredImage> images;
};

ImageStore& getImageStore() {
    static ImageStore store;
    return store;
}

StoredImage readImage(const QString& path) {
    constexpr qint64 maxPixelCount = qint64{8192} * 8192;
    const auto unreadable = [&path](const QString& reason) {
        return StoredImage{.error = OverlayTr::tr("%1: cannot be read: %2").arg(path, reason)};
    };
    if (!QFileInfo(path).isFile()) {
        return unreadable(OverlayTr::tr("the image is missing"));
    }
    QImageReader::setAllocationLimit(512); // In MiB: maxPixelCount at 16 bits per channel.
    QImageReader reader(path);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > maxPixelCount ||
        std::max(size.width(), size.height()) > maxImageSide) {
        return unreadable(OverlayTr::tr("it is larger than the limit of 8192 × 8192 pixels"));
    }
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(1);
    return image.isNull() ? unreadable(reader.errorString()) : StoredImage{image};
}

/// Returns `use(storedImage)`, called with the store locked.
auto withImage(const FilePath& path, auto use) {
    const std::scoped_lock lock(getImageStore().mutex);
    const auto [entry, isNew] = getImageStore().images.try_emplace(path.absolute);
    if (isNew) {
        entry->second = readImage(toText(path.absolute));
    }
    return use(entry->second);
}

std::shared_ptr<const Sprite> createSprite(QImage image) {
    Sprite sprite{{std::move(image)}};
    for (QSize size = sprite.mipLevels[0].size(); size != QSize(1, 1);) {
        size = {(size.width() + 1) / 2, (size.height() + 1) / 2};
        sprite.mipLevels.push_back(
            sprite.mipLevels.back().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return std::make_shared<Sprite>(std::move(sprite));
}

QImage createPlaceholderImage() {
    QImage image(32, 32, QImage::Format_ARGB32_Premultiplied);
    image.fill(QColor(0xe8, 0xc4, 0xdc, 170));
    QPainter painter(&image);
    painter.setPen(QColor(0xb0, 0x3a, 0x86));
    painter.drawRect(0, 0, 31, 31);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), 2));
    painter.drawLine(11, 11, 21, 21);
    painter.drawLine(21, 11, 11, 21);
    return image;
}

QImage applyColourKey(QImage image, std::optional<Colour> colour) {
    for (int y = 0; colour && y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(line, line + image.width(), static_cast<QRgb>(*colour) | ~RGB_MASK, QRgb{});
    }
    return image;
}

} // namespace

const QImage& Sprite::getMipLevel(double width) const {
    const auto found = std::ranges::find_if(
        mipLevels, [width](const QImage& image) { return image.width() <= width * 1.5; });
    return found == mipLevels.end() ? mipLevels.back() : *found;
}

std::shared_ptr<const Sprite> getSprite(const ImagePart& part) {
    static const std::shared_ptr<const Sprite> placeholder = createSprite(createPlaceholderImage());
    return withImage(part.file.path, [&part](StoredImage& stored) {
        const QRect rect(part.x, part.y, part.width, part.height);
        if (!stored.image.rect().contains(rect)) {
            return placeholder;
        }
        auto& sprite =
            stored.parts[{part.x, part.y, part.width, part.height, part.file.transparent}];
        if (!sprite) {
            sprite = createSprite(
                applyColourKey(rect == stored.image.rect() ? stored.image : stored.image.copy(rect),
                               part.file.transparent));
        }
        return sprite;
    });
}

QSize getImageSize(const FilePath& path) {
    return withImage(path, [](const StoredImage& stored) { return stored.image.size(); });
}

QSize loadImageSize(const FilePath& path) {
    evictImage(path);
    return withImage(path, [](const StoredImage& stored) {
        if (stored.image.isNull()) {
            throw UserError(stored.error);
        }
        return stored.image.size();
    });
}

QStringList findImageErrors(const Level& level) {
    QStringList problems;
    for (const FilePath& path : getImagePaths(level)) {
        throwIfCancelled();
        problems << withImage(path, [](const StoredImage& stored) { return stored.error; });
    }
    problems.removeAll(QString());
    return problems;
}

void evictImage(const FilePath& path) {
    const std::scoped_lock lock(getImageStore().mutex);
    getImageStore().images.erase(path.absolute);
}

} // namespace hedgerow
