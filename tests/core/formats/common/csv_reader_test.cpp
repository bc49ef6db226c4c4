#include "core/formats/common/csv_reader.h"

#include "core/base/text.h"
#include "tests/support/random.h"
#include "tests/support/suite.h"

#include <QTest>

namespace hedgerow::test {

class CsvReaderTest : public QObject {
    Q_OBJECT

    /// Returns each record as its line number followed by its fields.
    static QList<QStringList> readRecords(const QString& text, char separator) {
        const std::string utf8 = text.toStdString();
        QList<QStringList> records;
        for (CsvReader reader(utf8, {separator}); reader.readRecord();) {
            QStringList record{QString::number(reader.getLineNumber())};
            for (std::size_t i = 0; i < reader.getFieldCount(); ++i) {
                record << toText(reader.getField(i));
            }
            records << (reader.hasUnclosedQuote() ? QStringList{record[0], "unclosed"} : record);
        }
        return records;
    }

private slots:
    void readsWhatAnRfc4180WriterWrote() {
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const char separator = random.oneOf({',', ';', '|', '\t'});
            const QString terminator = random.oneOf({"\n", "\r\n"});
            QString text;
            QList<QStringList> expected;
            for (int recordCount = random.between(1, 5); recordCount > 0; --recordCount) {
                expected << QStringList{QString::number(text.count('\n') + 1)};
                QStringList encoded;
                for (int column = 0; column < 3; ++column) {
                    QString field;
                    for (int length = random.between(0, 5); length > 0; --length) {
                        field += random.oneOf({"a", "é", "\"", ",", ";", "\n", "a b"});
                    }
                    expected.last() << field;
                    const bool isBare = !field.contains(separator) && !field.contains('\n') &&
                                        !field.contains('"') && random.percent(50);
                    encoded << (isBare ? field : '"' + field.replace("\"", "\"\"") + '"');
                }
                text += encoded.join(separator) + terminator;
            }
            text.chop(random.percent(50) ? terminator.size() : 0);
            QVERIFY2(readRecords(text, separator) == expected, qPrintable(text));
        }
    }

    void irregularQuotesNeverJoinRecords_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<char>("separator");
        QTest::addColumn<QString>("expected");
        QTest::newRow("leading word")
            << "\"Old\" Mill,1\nThe \"Ford\",2" << ',' << "1|\"Old\" Mill|1/2|The \"Ford\"|2";
        QTest::newRow("unescaped") << "\"4'0\"N\",1" << ',' << "1|4'0\"N|1";
        QTest::newRow("bare and multi-line")
            << "4'0\"N,\"a\nb\"\nc,d" << ',' << "1|4'0\"N|a\nb/3|c|d";
        QTest::newRow("unclosed") << "\"Old,1\n\"Ford\",2" << ',' << "1|unclosed/2|Ford|2";
        QTest::newRow("TSV, unclosed") << "\"Old\t1\nFord\t2" << '\t' << "1|\"Old|1/2|Ford|2";
        QTest::newRow("TSV, two words") << "\"A\" or \"B\"\t1" << '\t' << "1|\"A\" or \"B\"|1";
        QTest::newRow("TSV, balanced")
            << "a\tb\n\"Old\t1\nPipe 6\"\t2" << '\t' << "1|a|b/2|\"Old|1/3|Pipe 6\"|2";
        QTest::newRow("TSV, quoted tab") << "a\tb\n\"c\td\"\t1" << '\t' << "1|a|b/2|c\td|1";
    }

    void irregularQuotesNeverJoinRecords() {
        QFETCH(const QString, text);
        QFETCH(const char, separator);
        QStringList records;
        for (const QStringList& record : readRecords(text, separator)) {
            records << record.join('|');
        }
        QTEST(records.join('/'), "expected");
    }
};

HEDGEROW_TEST(CsvReaderTest)

} // namespace hedgerow::test

#include "csv_reader_test.moc"
