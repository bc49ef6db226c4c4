#include "tests/app/cli/cli_fixture.h"

namespace hedgerow::test {

class GitTest : public QObject {
    Q_OBJECT

    /// The setup in the manual of version 0.1.0, and `commit NAME`, which commits that file as
    /// a.hedge.
    static constexpr auto setupScript = R"(set -e
        git init -q -b main repository && cd repository
        git config user.name Test && git config user.email test@example.com
        echo '*.hedge merge=hedgerow' >> .gitattributes
        git config merge.hedgerow.driver 'hedgerow-cli merge %O %A %B -o %A --path %P'
        git config difftool.hedgerow.cmd 'hedgerow-cli diff "$LOCAL" "$REMOTE" --path "$MERGED"'
        commit() { cp "../$1" a.hedge && git add -A && git commit -qm "$1"; }
    )";

private slots:
    void initTestCase() { HEDGEROW_REQUIRE_PROGRAM("git") }

    void crissCrossMergeKeepsBothSides_data() {
        // The base, two conflicting edits, and two resolutions of them with further edits.
        QTest::addColumn<QStringList>("maps");
        QTest::addColumn<int>("conflictCount");
        QTest::addColumn<QString>("expectedText");
        const auto grids = [](const QString& rows) {
            QStringList maps;
            for (const QString& row : rows.split(' ')) {
                maps << makeGridJson(row);
            }
            return maps;
        };
        const auto units = [](const QString& entries) {
            QStringList maps;
            for (const QString& entry : entries.split('|')) {
                maps << makeGridJson("...", makeUnitsJson(entry));
            }
            return maps;
        };
        const auto layers = [](const QString& orders) {
            QStringList maps;
            for (const QString& order : orders.split(' ')) {
                QStringList entries;
                for (const QChar name : order) {
                    entries << QString("{'name': '%1', 'kind': 'decals', 'decals': []}").arg(name);
                }
                maps << makeGridJson("...", "'layers': [" + entries.join(", ") + ']');
            }
            return maps;
        };
        QTest::newRow("cell") << grids("... r.. m.. rf. m.s") << 1 << "\"rfs\"";
        QTest::newRow("cell, sides swapped") << grids("... r.. m.. mf. r.s") << 1 << "\"mfs\"";
        QTest::newRow("cell, one side reverts") << grids("... r.. m.. .f. m.s") << 1 << "\".fs\"";
        QTest::newRow("cell, same resolution") << grids("... r.. m.. mf. m.s") << 0 << "\"mfs\"";
        QTest::newRow("field") << units(
                                      "a:red:0,0:1|a:red:0,0:2|a:red:0,0:3|a:red:0,0:2|a:red:0,0:3")
                               << 1 << "\"move\": 2";
        QTest::newRow("field, same resolution")
            << units("a:red:0,0:1|a:red:0,0:2|a:red:0,0:3|a:red:0,0:3|a:red:1,0:3") << 0
            << "\"at\": [1, 0], \"move\": 3";
        QTest::newRow("removal") << units("a:red:0,0:1||a:red:0,0:3||a:red:0,0:3") << 1
                                 << "\"units\": []";
        QTest::newRow("layer order") << layers("abc bac acb bac acb") << 1 << "\"order\"";
        QTest::newRow("unreadable first version")
            << QStringList(makeGridJson("...", "'ruleset': 'deleted.hedgerules'")) +
                   grids("r.. m.. rf. m.s")
            << 1 << "\"rf.\"";
        QTest::newRow("whole map") << grids("... r... m.. r... m..") << 1 << "\"r...\"";
    }

    void crissCrossMergeKeepsBothSides() {
        QFETCH(const QStringList, maps);
        QFETCH(const int, conflictCount);
        QFETCH(const QString, expectedText);
        const CliFixture cli;
        for (qsizetype index = 0; index < maps.size(); ++index) {
            cli.writeMapFile(QString::number(index), maps[index]);
        }
        const CliRun result = cli.runShell(QString(setupScript) + R"(
            commit 0
            git checkout -qb p && commit 1
            git checkout -qb q main && commit 2
            git checkout -qb p2 p && ! git merge q && commit 3
            git checkout -qb q2 q && ! git merge p && commit 4
            git checkout -q p2
            test $(git merge-base --all p2 q2 | wc -l) -eq 2 || exit 9
            git merge q2 -m last)");
        QVERIFY2(result.status == conflictCount, qPrintable(result.output + result.errors));
        const QByteArray merged = cli.read("repository/a.hedge");
        QCOMPARE(std::ssize(readMap(merged, "a.hedge").review->conflicts), conflictCount);
        QVERIFY2(merged.contains(expectedText.toUtf8()), merged.constData());
    }

    void difftoolReportsAddedChangedAndDeletedMaps() {
        const CliFixture cli;
        cli.writeMapFile("old", makeGridJson("..", "'ruleset': 'game.hedgerules'"));
        cli.writeMapFile("new", makeGridJson(".f", "'ruleset': 'game.hedgerules'"));
        const CliRun result = cli.runShell(QString(setupScript) + R"(
            show() { git difftool -y -t hedgerow HEAD~ HEAD -- '*.hedge'; }
            git add -A && git commit -qm empty
            echo {} > game.hedgerules
            commit old && show
            commit new && show
            git rm -q a.hedge game.hedgerules && git commit -qm deleted && show)");
        QCOMPARE(result.errors, "");
        QCOMPARE(result.output,
                 "Changes\n  map a.hedge added\nChanges\n  terrain: 1 cell, grass → forest\n"
                 "Changes\n  map a.hedge removed\n");

        const CliRun added =
            cli.run("diff /dev/null " + sourcePath("tests/data/maps/grid.hedge") + " --json");
        QCOMPARE(added.status, 1);
        QCOMPARE(added.json()["changes"][0]["kind"], "added");
    }
};

HEDGEROW_TEST(GitTest)

} // namespace hedgerow::test

#include "git_test.moc"
