#include "tests/app/cli/cli_fixture.h"

namespace hedgerow::test {

class DepfileTest : public QObject {
    Q_OBJECT

    /// Sets the modification time of `name`, in hours before now.
    static void setAge(const CliFixture& cli, const QString& name, qint64 hours) {
        QFile file(cli.getPath(name));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-3600 * hours),
                                 QFile::FileModificationTime));
    }

private slots:
    void rebuildsExactlyWhenAnInputChanges_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("ruleset");
        for (const char* name :
             {"game.rules", "v1:old.rules", "my rules/#1 $5 (new).rules", "città=100.rules"}) {
            QTest::addRow("make %s", name) << "make" << name;
            QTest::addRow("ninja %s", name) << "ninja" << name;
        }
        QTest::newRow("make with separators") << "make" << "a;b|c&d.rules";
    }

    void rebuildsExactlyWhenAnInputChanges() {
        QFETCH(const QString, tool);
        QFETCH(const QString, ruleset);
        HEDGEROW_REQUIRE_PROGRAM(tool)
        const CliFixture cli;
        cli.write(ruleset, "{}");
        cli.writeMapFile("maps/camp.hedge", makeGridJson("..", "'ruleset': '../" + ruleset + '\''));
        const QByteArray command =
            "hedgerow-cli export maps/camp.hedge -o camp.json --depfile camp.d && echo EXPORTED\n";
        cli.write("Makefile", "camp.json: maps/camp.hedge\n\t@" + command + "-include camp.d\n");
        cli.write("build.ninja", "rule export\n  command = " + command +
                                     "  description = camp\n  depfile = camp.d\nbuild camp.json: "
                                     "export maps/camp.hedge\n");
        const auto build = [&] {
            const CliRun result = cli.runShell(tool);
            return result.status != 0
                       ? result.output + result.errors
                       : QString(result.output.contains("EXPORTED") ? "exported" : "up to date");
        };
        setAge(cli, "maps/camp.hedge", 3);
        setAge(cli, ruleset, 3);
        QCOMPARE(build(), "exported");
        QCOMPARE(build(), "up to date");
        setAge(cli, ruleset, -1);
        QCOMPARE(build(), "exported");

        // No spelling of `=` in the target of a rule works for both tools, so Make needs that file.
        if (tool != "make" || !ruleset.contains('=')) {
            QVERIFY(QFile::remove(cli.getPath(ruleset)));
        }
        cli.writeMapFile("maps/camp.hedge", makeGridJson(".."));
        setAge(cli, "maps/camp.hedge", 3);
        QCOMPARE(build(), "exported");
        QCOMPARE(build(), "up to date");
    }

    void keepsTheSpellingOfArguments() {
        const CliFixture cli;
        cli.write("game.rules", "{}");
        cli.writeMapFile("camp.hedge", makeGridJson("..", "'ruleset': 'game.rules'"));
        cli.verifySucceeds("export camp.hedge -o \"my camp.json\" --depfile camp.d");
        QCOMPARE(cli.read("camp.d"),
                 "my\\ camp.json: camp.hedge game.rules\ncamp.hedge:\ngame.rules:\n");
    }
};

HEDGEROW_TEST(DepfileTest)

} // namespace hedgerow::test

#include "depfile_test.moc"
