#include "core/base/files.h"
#include "core/formats/baked/bake.h"
#include "core/formats/hedge/map_file.h"
#include "core/runtime/game/baked_level.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace hedgerow::test {

/// The maps in version-1 use every part of that format between them. They must never be edited: a
/// later format has to open them as they are.
class VersionsTest : public QObject {
    Q_OBJECT

    /// Removes what version 2 adds to a map.
    static QJsonDocument toVersion1(const QByteArray& saved) {
        return QJsonDocument::fromJson(QString(saved)
                                           .remove(QRegularExpression(R"(, "uid": "\w{16}")"))
                                           .replace(R"("version": 2,)", R"("version": 1,)")
                                           .toUtf8());
    }

private slots:
    void version1MapsOpenWithoutLoss() {
        const QFileInfoList maps =
            QDir(sourcePath("tests/io/version-1")).entryInfoList({"*.hedge"});
        QCOMPARE(maps.size(), 4);
        for (const QFileInfo& map : maps) {
            const QByteArray original = readFile(map.filePath());
            const QByteArray migrated = writeMap(readMap(original, map.filePath()), map.filePath());
            QVERIFY(toVersion1(migrated).isObject());
            QCOMPARE(toVersion1(migrated), QJsonDocument::fromJson(original));
            QCOMPARE(writeMap(readMap(migrated, map.filePath()), map.filePath()), migrated);
        }
    }

    /// Release 0.1.0 baked these files from the maps of the same names.
    void version1BakedFilesDecodeLikeCurrentOnes() {
        for (const QString name : {"grid", "voronoi"}) {
            const QByteArray baked = readFile(sourcePath("tests/data/exports-1/" + name + ".hbin"));
            QCOMPARE(baked[4], '\1');
            const QString path = sourcePath("tests/io/version-1/" + name + ".hedge");
            const BakedLevel decoded = decodeLevel(std::as_bytes(std::span(baked)));
            QVERIFY(buildBoard(decoded).units().size() > 1);
            QCOMPARE(QByteArrayView(encodeLevel(decoded)).toByteArray(),
                     bakeLevel(CompiledLevel(readMap(readFile(path), path)), path));
        }
    }
};

HEDGEROW_TEST(VersionsTest)

} // namespace hedgerow::test

#include "versions_test.moc"
