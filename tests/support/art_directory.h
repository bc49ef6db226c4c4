#pragma once

#include "app/formats/formats.h"
#include "core/formats/hedge/map_file.h"
#include "tests/support/samples.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hedgerow::test {

/// A directory with `sheet.png`: 5×4 tiles of 8 pixels, no two alike and none symmetric.
class ArtDirectory {
public:
    ArtDirectory() {
        registerPaintingFormats();
        QImage image(40, 32, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const bool marked = x % 8 < 6 && y % 8 < 3;
                image.setPixel(x, y,
                               marked ? qRgb(255, 255, 255) : qRgb(x / 8 * 50, y / 8 * 60, 90));
            }
        }
        image.save(getPath("sheet.png"));
    }

    [[nodiscard]] QString getPath(const QString& name) const { return directory_.filePath(name); }

    /// Single quotes stand for double ones.
    QString put(const QString& name, QByteArray text) const {
        writeFile(getPath(name), text.replace('\'', '"'));
        return getPath(name);
    }

    [[nodiscard]] Level readArtSample() const {
        return readMap(readSampleBytes("art.hedge"), getPath("art.hedge"));
    }

    QString exportLevel(const Level& level, const QString& name) const {
        writeOutputs(prepareExport(
            CompiledLevel(level),
            {getPath(name), findExportFormatForPath(name), {}, ReplaceMode::Confirmed}, {}));
        return getPath(name);
    }

private:
    QTemporaryDir directory_;
};

/// The text of a TMX map of 8-pixel cells with `sheet.png` as its tileset.
inline QByteArray makeTmx(const QByteArray& size, const QByteArray& body,
                          const QByteArray& tiles = {}) {
    return "<map version='1.8' " +
           QByteArray(size.contains("orientation")
                          ? ""
                          : "orientation='orthogonal' tilewidth='8' tileheight='8' ") +
           size +
           ">\n<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'><image "
           "source='sheet.png'/>" +
           tiles + "</tileset>\n" + body + "</map>";
}

inline bool mapFileContains(const Level& level, QByteArray part) {
    return QString(writeMap(level).simplified())
        .remove(QRegularExpression(", \"uid\": \"\\w+\""))
        .contains(part.replace('\'', '"'));
}

} // namespace hedgerow::test
