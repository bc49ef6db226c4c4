#include "tests/bench/product/tiled_map.h"

#include "core/base/files.h"
#include "core/formats/common/json_reader.h"
#include "tests/bench/bench.h"
#include "tests/support/random.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace hedgerow::bench {

namespace {

/// Runs a whole process with no display, and returns its peak memory in megabytes.
int runMeasured(const QTemporaryDir& directory, const QString& program,
                const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", directory.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(directory.path());
    process.start("time", QStringList{"-q", "-f", "%M", "-o", "peak", program} + arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw UserError(program + ": " + process.readAllStandardError());
    }
    return readFile(directory.filePath("peak")).trimmed().toInt() / 1024;
}

std::vector<std::int64_t> tileNumbersIn(const QString& path) {
    std::vector<std::int64_t> numbers;
    JsonDocument(readFile(path), path).root()["layers"].forEachItem([&numbers](JsonNode layer) {
        layer["data"].forEachItem(
            [&numbers](JsonNode number) { numbers.push_back(number.integer()); });
    });
    return numbers;
}

/// Each samples other cells of the many under a pixel, so they are compared from afar.
bool lookAlike(const QImage& a, const QImage& b) {
    constexpr int side = 16;
    const QImage one = a.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage other = b.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    bool alike = a.size() == b.size() && !a.isNull();
    for (int i = 0; alike && i < side * side; ++i) {
        for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue}) {
            alike = alike && std::abs(channel(one.pixel(i % side, i / side)) -
                                      channel(other.pixel(i % side, i / side))) <= 8;
        }
    }
    return alike;
}

} // namespace

QString writeLargeTiledMap(const QDir& directory, std::uint64_t seed) {
    constexpr int side = 2048;
    QImage sheet(256, 256, QImage::Format_RGB32);
    for (int i = 0; i < 256 * 256; ++i) {
        const int x = i % 256;
        const int y = i / 256;
        // Each tile is one colour, since the peer samples one pixel of it and we take its mean.
        sheet.setPixel(x, y,
                       qRgb(x / 16 * 16, y / 16 * 16, ((x / 16) + (y / 16)) % 2 == 0 ? 60 : 140));
    }
    sheet.save(directory.filePath("sheet.png"));
    test::Random random(seed);
    QByteArray text =
        "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' orientation='orthogonal' "
        "width='2048' height='2048' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='256' "
        "columns='16'><image source='sheet.png' width='256' height='256'/></tileset>\n";
    for (const bool isGround : {true, false}) {
        text += QByteArray("<layer name='") + (isGround ? "ground" : "detail") +
                "' width='2048' height='2048'><data encoding='csv'>\n";
        for (int i = 0; i < side * side; ++i) {
            const int region = ((i % side / 300) + (i / side / 300 * 3)) % 8;
            const int ground = (region * 32) + random.between(1, 32);
            const int detail = random.between(0, 3) == 0 ? random.between(1, 256) : 0;
            text += QByteArray::number(isGround ? ground : detail);
            text += i + 1 < side * side ? "," : "";
            text += (i + 1) % side == 0 ? "\n" : "";
        }
        text += "</data></layer>\n";
    }
    writeFile(directory.filePath("large.tmx"), text + "</map>\n");
    return directory.filePath("large.tmx");
}

void benchConvert(Bench& bench) {
    const QTemporaryDir directory;
    const QString map = writeLargeTiledMap(directory.path(), bench.seed);
    const auto ours = [&] {
        return runMeasured(directory, programNamed("hedgerow-cli"),
                           {"export", map, "-o", "ours.tmj"});
    };
    const auto theirs = [&] {
        return runMeasured(directory, "tiled", {"--export-map", "json", map, "theirs.json"});
    };
    bench.race("convert",
               QString("2048x2048, 2 layers, %1 MB against %2 MB").arg(ours()).arg(theirs()), ours,
               {{"Tiled", theirs}}, [&] {
                   return tileNumbersIn(directory.filePath("ours.tmj")) ==
                          tileNumbersIn(directory.filePath("theirs.json"));
               });
}

void benchRender(Bench& bench) {
    const QTemporaryDir directory;
    const QString map = writeLargeTiledMap(directory.path(), bench.seed);
    bench.race(
        "render", "2048x2048, 2 layers, to 1024 pixels",
        [&] {
            runMeasured(directory, programNamed("hedgerow-cli"),
                        {"render", map, "-o", "ours.png", "--size", "1024"});
        },
        {{"tmxrasterizer",
          [&] { runMeasured(directory, "tmxrasterizer", {"--size", "1024", map, "theirs.png"}); }}},
        [&] {
            return lookAlike(QImage(directory.filePath("ours.png")),
                             QImage(directory.filePath("theirs.png")));
        });
}

} // namespace hedgerow::bench
