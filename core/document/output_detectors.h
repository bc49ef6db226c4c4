#pragma once

#include <QByteArrayView>

// An OutputDetector for each format. Each also accepts the output of version 0.1.0, which in most
// formats has no marker and is recognised by its layout.

namespace hedgerow {

[[nodiscard]] bool isGameJsonOutput(QByteArrayView contents);
[[nodiscard]] bool isBakedOutput(QByteArrayView contents);
[[nodiscard]] bool isGeoJsonOutput(QByteArrayView contents);
[[nodiscard]] bool isOccupancyOutput(QByteArrayView contents);
// An export that Tiled has saved since is the user's.
[[nodiscard]] bool isTmxOutput(QByteArrayView contents);
[[nodiscard]] bool isTmjOutput(QByteArrayView contents);
[[nodiscard]] bool isTerrainAtlasOutput(QByteArrayView contents);
[[nodiscard]] bool isPngOutput(QByteArrayView contents);
[[nodiscard]] bool isSvgOutput(QByteArrayView contents);
[[nodiscard]] bool isJUnitOutput(QByteArrayView contents);
[[nodiscard]] bool isHtmlReportOutput(QByteArrayView contents);
[[nodiscard]] bool isDepfileOutput(QByteArrayView contents);

} // namespace hedgerow
