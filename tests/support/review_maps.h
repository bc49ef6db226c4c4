#pragma once

#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "tests/support/random_level.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

/// A map file with these fields, which are JSON with single quotes.
inline QByteArray makeMapBytes(const QString& fields) {
    return QString("{'format': 'hedgerow', 'version': 1, " + fields + '}')
        .replace('\'', '"')
        .toUtf8();
}

inline Level parseMap(const QString& fields) {
    return readMap(makeMapBytes(fields), "test.hedge");
}

/// The fields of a square board with rows such as `..# ...`, and then any others.
inline QString makeGridJson(const QString& picture, const QString& more = {}) {
    const QStringList rows = picture.split(' ');
    return QString("'board': {'kind': 'square', 'width': %1, 'height': %2}, 'terrain': ['%3']")
               .arg(rows[0].size())
               .arg(rows.size())
               .arg(rows.join("', '")) +
           (more.isEmpty() ? more : ", " + more);
}

/// From words such as `scout:red:0,1`, with an optional move, and then fields such as `size=2`.
inline QString makeUnitsJson(const QString& words) {
    QStringList units;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        const QStringList parts = word.split(':');
        QString fields = parts.value(3, "2");
        for (const QString& field : parts.mid(4)) {
            fields += ", '" + QString(field).replace("=", "': ");
        }
        units << QString("{'id': '%1', 'team': '%2', 'at': %3, 'move': %4}")
                     .arg(parts[0], parts[1],
                          parts[2].contains(',') ? '[' + parts[2] + ']' : '\'' + parts[2] + '\'',
                          fields);
    }
    return "'units': [" + units.join(", ") + ']';
}

/// Returns the fields for a wall on the right of column `x` in row 0, which the switch `lever` in
/// column `switchX` opens.
inline QString formatDoor(int x, int switchX) {
    return QString("'switches': [{'name': 'lever', 'at': [%1, 0]}], 'fences': [{'from': [%2, 0], "
                   "'to': [%3, 0], 'type': 'wall', 'openedBy': 'lever'}]")
        .arg(switchX)
        .arg(x)
        .arg(x + 1);
}

/// A Voronoi board of 100 × 10 with points from words such as `a:10` or `b:50:ghost`.
inline QString makeVoronoiJson(const QString& words, const QString& more = {}) {
    QStringList points;
    for (const QString& word : words.split(' ')) {
        const QStringList parts = word.split(':');
        points << QString("{'id': '%1', 'at': [%2, 5], 'ghost': %3}")
                      .arg(parts[0], parts[1], parts.size() > 2 ? "true" : "false");
    }
    return "'board': {'kind': 'voronoi', 'bounds': [0, 0, 100, 10]}, 'points': [" +
           points.join(", ") + ']' + (more.isEmpty() ? more : ", " + more);
}

} // namespace hedgerow::test
