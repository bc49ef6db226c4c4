#include "core/base/catch_error.h"
#include "core/base/files.h"
#include "core/base/output_files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace hedgerow::test {

class OutputFilesTest : public QObject {
    Q_OBJECT

    static bool isReport(QByteArrayView contents) { return contents.startsWith("report"); }

    static QStringList listEntries(const QTemporaryDir& directory) {
        return QDir(directory.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void appliesReplacementRule_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("role");
        // For ReplaceMode::Never, Unconfirmed and Confirmed.
        QTest::addColumn<QString>("expectedReplacements");
        QTest::newRow("empty") << "a.txt" << QByteArray() << "" << "yyy";
        QTest::newRow("earlier output") << "a.txt" << QByteArray("report 1") << "" << "yyy";
        QTest::newRow("other file") << "a.txt" << QByteArray("notes") << "" << "nnn";
        QTest::newRow("map by name") << "a.HEDGE" << QByteArray("{") << "" << "nny";
        QTest::newRow("map by contents")
            << "a.txt" << QByteArray("{\"format\" : \"hedgerow\"}") << "" << "nny";
        QTest::newRow("input") << "a.hedge" << QByteArray("report 1") << "input" << "nnn";
        QTest::newRow("original") << "a.txt" << QByteArray("notes") << "original" << "yyy";
    }

    void appliesReplacementRule() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, contents);
        QFETCH(const QString, role);
        QFETCH(const QString, expectedReplacements);
        const QTemporaryDir directory;
        const QString path = directory.filePath(name);
        const QStringList alias{directory.filePath("./" + name)};
        QString replacements;
        for (const ReplaceMode mode :
             {ReplaceMode::Never, ReplaceMode::Unconfirmed, ReplaceMode::Confirmed}) {
            writeFile(path, contents);
            const std::optional<Error> error = catchError([&] {
                writeOutputs(
                    {{{path, "report 2", isReport, role == "original" ? alias : QStringList()}},
                     role.isEmpty() ? QStringList() : alias,
                     mode});
            });
            QVERIFY(!error ||
                    (error->code == ErrorCode::OverwriteRefused && error->location.file == path));
            QCOMPARE(readFile(path), error ? contents : QByteArray("report 2"));
            replacements += error ? 'n' : 'y';
        }
        QCOMPARE(replacements, expectedReplacements);
    }

    void failedRenameRollsBackEarlierFiles() {
        const QTemporaryDir directory;
        writeFile(directory.filePath("old"), "report 1");
        OutputBatch batch{.createsDirectories = true};
        // Staging `clash/inner` creates the directory `clash`, so the last rename fails.
        for (const char* name : {"old", "new", "clash/inner", "clash"}) {
            batch.files.push_back({directory.filePath(name), "report 2", isReport});
        }
        QCOMPARE(catchError([&] { writeOutputs(batch); }).value_or(Error()).location.file,
                 directory.filePath("clash"));
        QCOMPARE(listEntries(directory), QStringList{"old"});
        QCOMPARE(readFile(directory.filePath("old")), "report 1");
    }

#ifdef Q_OS_UNIX
    void danglingLinkIsFollowed() {
        const QTemporaryDir directory;
        const QString link = directory.filePath("link");
        const QString target = directory.filePath("target");
        QVERIFY(QFile::link("target", link));
        QVERIFY(catchError([&] { writeOutputs({{{link, "1"}, {target, "2"}}}); }));
        writeOutputs({{{link, "1"}}});
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(readFile(target), "1");
    }
#endif
};

HEDGEROW_TEST(OutputFilesTest)

} // namespace hedgerow::test

#include "output_files_test.moc"
