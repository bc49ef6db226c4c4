#include "core/base/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

namespace hedgerow::test {

/// The fuzzer's starting points, and inputs that once broke a parser. A directory names their kind.
class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsAcceptedUnlessItsNameSaysRefused_data() {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files(sourcePath("tests/fuzz/inputs"), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file;
        }
    }

    void eachIsAcceptedUnlessItsNameSaysRefused() {
        QFETCH(const QFileInfo, file);
        QCOMPARE(feedParser(file.dir().dirName(), readFile(file.filePath())),
                 !file.fileName().startsWith("refused"));
    }
};

HEDGEROW_TEST(InputsTest)

} // namespace hedgerow::test

#include "inputs_test.moc"
