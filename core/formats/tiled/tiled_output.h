#pragma once

#include "core/geometry/plane.h"
#include "core/model/images.h"

#include <QByteArray>
#include <QSize>

#include <functional>
#include <memory>
#include <span>

namespace hedgerow {

enum class TiledSyntax : std::uint8_t { Xml, Json };

/// Writes a Tiled map as XML or JSON. An element's attributes must precede its other content.
class TiledOutput {
public:
    using ContentWriter = std::function<void()>;
    using Value = std::variant<bool, std::int64_t, double, std::string>;

    /// File references are relative to the directory of `path`.
    [[nodiscard]] static std::unique_ptr<TiledOutput> make(TiledSyntax syntax, const QString& path);

    TiledOutput() = default;
    virtual ~TiledOutput() = default;
    Q_DISABLE_COPY_MOVE(TiledOutput)

    /// Writes the root or a list item. JSON uses `type`, unless it is empty, instead of `tag`.
    virtual void writeElement(const char* tag, const char* type,
                              const ContentWriter& writeContent) = 0;
    /// Writes a child that occurs once.
    virtual void writeMember(const char* name, const ContentWriter& writeContent) = 0;
    /// XML has an element around the items only if `wrapped`.
    virtual void writeList(const char* name, bool wrapped, const ContentWriter& writeContent) = 0;
    virtual void writeAttribute(const char* name, const Value& value) = 0;
    /// An attribute that only JSON has.
    virtual void writeJsonAttribute(const char* name, const Value& value) = 0;

    /// `properties` must have only Tiled's types.
    virtual void writeProperties(const Properties& properties) = 0;
    /// An empty `size` is omitted.
    virtual void writeImage(const ImageFile& file, QSize size) = 0;
    virtual void writePoint() = 0;
    virtual void writeCorners(const char* name, const Ring& offsets) = 0;
    /// `fillRow(y, gids)` supplies the global tile ids of each row.
    virtual void
    writeTileData(QSize size,
                  const std::function<void(int, std::span<std::uint32_t>)>& fillRow) = 0;

    [[nodiscard]] virtual QByteArray finish() = 0;
};

} // namespace hedgerow
