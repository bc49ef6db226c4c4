#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "core/operations/ground.h"
#include "tests/bench/bench.h"
#include "tests/bench/product/maps.h"
#include "tests/support/random.h"

#include <QProcess>
#include <QTemporaryDir>

namespace hedgerow::bench {

namespace {

/// The whole process, under GNU time for its peak memory.
void timeCommand(Bench& bench, const QTemporaryDir& directory, const QString& line,
                 const QString& size) {
    QProcess process;
    process.setWorkingDirectory(directory.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    const QStringList arguments =
        QStringList{"-q", "-f", "%M", "-o", "peak", programNamed("hedgerow-cli")} + line.split(' ');
    const auto run = [&] {
        process.start("time", arguments);
        if (!process.waitForFinished(-1) || process.exitCode() > 1) {
            throw UserError(line + ": " + process.readAllStandardError());
        }
    };
    run();
    const int megabytes = readFile(directory.filePath("peak")).trimmed().toInt() / 1024;
    bench.race("command", QString("%1, %2, %3 MB").arg(line, size).arg(megabytes), run);
}

void writeVersions(const QTemporaryDir& directory, const Level& base, Cell cell) {
    writeFile(directory.filePath("a"), writeMap(base));
    for (const char* name : {"b", "c"}) {
        Level changed = base;
        cell = cell + 1;
        applyPatch(changed, getOrThrow(setHeights(changed, CellSet::fromCells({cell}), Height{9})));
        writeFile(directory.filePath(name), writeMap(changed));
    }
}

void writePlaces(const QTemporaryDir& directory, int count, std::uint64_t seed) {
    const auto write = [&](const char* name, const char* head, const QString& row,
                           const char* between, const char* foot) {
        test::Random random(seed);
        QStringList rows;
        for (int i = 0; i < count; ++i) {
            rows << row.arg(i)
                        .arg(random.between(400'000, 500'000) / 1e4)
                        .arg(random.between(0, 200'000) / 1e4);
        }
        writeFile(directory.filePath(name), head + rows.join(between).toUtf8() + foot);
    };
    write("p.csv", "name,lat,lon\n", "Town %1,%2,%3", "\n", "\n");
    write(
        "p.geojson", R"({"type":"FeatureCollection","features":[)",
        R"({"type":"Feature","properties":{"name":"Town %1"},"geometry":{"type":"Point","coordinates":[%3,%2]}})",
        ",\n", "]}");
    write("p.gpx", "<gpx>", R"(<wpt lat="%2" lon="%3"><name>Town %1</name></wpt>)", "\n", "</gpx>");
    write("p.kml", "<kml>",
          "<Placemark><name>Town "
          "%1</name><Point><coordinates>%3,%2</coordinates></Point></Placemark>",
          "\n", "</kml>");
}

} // namespace

void benchCommands(Bench& bench) {
    const QTemporaryDir directory;
    for (const int side : {316, 1000}) {
        const Level level = countryside(side, bench.seed);
        writeVersions(directory, level, level.grid()->cellAt({9, 9}));
        for (const char* line : {"info a",
                                 "nearest a",
                                 "range a",
                                 "attack a",
                                 "threat a",
                                 "enclosures a",
                                 "territory a",
                                 "balance a",
                                 "skirmish a --turns 3",
                                 "check a",
                                 "diff a b",
                                 "merge a b c -o o.hedge --replace",
                                 "export a -o o.json",
                                 "export a -o o.hbin",
                                 "export a -o o.tmx",
                                 "info o.tmx",
                                 "export a -o o.tmj",
                                 "info o.tmj",
                                 "export a -o o.csv",
                                 "render a -o o.png",
                                 "render a -o o.svg"}) {
            timeCommand(bench, directory, line, QString("%1x%1").arg(side));
        }
    }
    for (const int points : {10'000, 100'000}) {
        writeVersions(directory, provinces(points, bench.seed), Cell{5});
        writePlaces(directory, points, bench.seed);
        for (const char* line :
             {"info a", "cells a --json", "check a", "diff a b", "merge a b c -o o.hedge --replace",
              "export a -o o.json", "render a -o o.png", "import p.csv -o p.hedge --replace",
              "export p.hedge -o o.geojson", "import p.geojson -o q.hedge --replace",
              "import p.gpx -o q.hedge --replace", "import p.kml -o q.hedge --replace"}) {
            timeCommand(bench, directory, line, QString("%1 points").arg(points));
        }
    }
}

} // namespace hedgerow::bench
