#include "core/base/files.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class ManualTest : public QObject {
    Q_OBJECT

    /// The files that the manual's commands start from.
    static void writeSamples() {
        const QByteArray map = readFile(sourcePath("resources/examples/skirmish.hedge"));
        const QString firstUnit = QJsonDocument::fromJson(map)["units"][0]["id"].toString();
        QVERIFY(QDir().mkdir("maps"));
        for (const char* name : {"camp", "ford", "base", "ours", "theirs", "maps/camp"}) {
            writeFile(QString(name) + ".hedge",
                      QByteArray(map).replace('"' + firstUnit.toUtf8() + '"', R"("scout")"));
        }
        writeFile("cities.csv", readFile(sourcePath("tests/data/places/same/clean.csv")));
        writeFile("world.ldtk", readFile(sourcePath("tests/fuzz/inputs/ldtk/project")));
        QVERIFY(QDir().mkdir("levels"));
        for (const char* name : {"dungeon.tmx", "levels/camp.tmx"}) {
            writeFile(name, readFile(sourcePath("tests/fuzz/inputs/tmx/map")));
        }
        writeFile("armies.csv", "1,0,0\n0,0,2\n");
    }

    /// Verifies the status of a command, and that it prints or writes what its options ask for.
    static void verifyCommand(const QStringList& words) {
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QStringList outputs;
        for (const char* option :
             {"-o", "--junit", "--html", "--picture", "--depfile", "--save-mapping"}) {
            if (const qsizetype index = words.indexOf(option); index >= 0) {
                outputs << words.value(index + 1);
                if (QFile file(outputs.back()); file.exists() && file.open(QIODevice::ReadWrite)) {
                    file.setFileTime(longAgo, QFile::FileModificationTime);
                }
            }
        }
        const CliRun run = runCli(words);
        const QByteArray context = (words.join(' ') + '\n' + run.output + run.errors).toUtf8();
        // Only the Tiled samples have a finding.
        const bool expectsFinding = words.front() == "check" && words.contains("--mapping");
        QVERIFY2(run.status == (expectsFinding ? 1 : 0), context.constData());
        QVERIFY2(!outputs.isEmpty() || !run.output.isEmpty(), context.constData());
        QVERIFY2(!words.contains("--json") || !run.json().toObject().isEmpty(),
                 context.constData());
        for (const QString& path : std::as_const(outputs)) {
            const QFileInfo file(path);
            QVERIFY2(file.isDir() ? !QDir(path).entryList({"*.h*", "*.json"}).isEmpty()
                                  : file.size() > 0 && file.lastModified() > longAgo,
                     context.constData());
            if (file.suffix() == "hedge") {
                QCOMPARE(runCli({"info", path}).status, 0);
            }
        }
    }

private slots:
    void documentedCommandsSucceed_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"})) {
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }

    void documentedCommandsSucceed() {
        QFETCH(const QString, path);
        const QTemporaryDir directory;
        const auto restoreDirectory =
            qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        QVERIFY(QDir::setCurrent(directory.path()));
        writeSamples();
        const QString page = readFile(path);
        for (const auto& shown :
             QRegularExpression("^hedgerow-cli ([^#\n]*)", QRegularExpression::MultilineOption)
                 .globalMatch(page)) {
            verifyCommand(QProcess::splitCommand(shown.captured(1)));
        }
        for (const auto& link : QRegularExpression(R"(\]\(([^)#: ]+)[)#])").globalMatch(page)) {
            QVERIFY2(QFileInfo(path).dir().exists(link.captured(1)), qPrintable(link.captured(1)));
        }
    }
};

HEDGEROW_TEST(ManualTest)

} // namespace hedgerow::test

#include "manual_test.moc"
