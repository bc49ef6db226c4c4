#include "core/formats/common/json_value.h"
#include "tests/support/random.h"
#include "tests/support/seeds.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace hedgerow::test {

class JsonReaderTest : public QObject {
    Q_OBJECT

    static Error getError(auto action) {
        try {
            action();
        } catch (const UserError& error) {
            return error.getError();
        }
        return {};
    }

    /// A generated text, with the path, line and column of each value in document order.
    struct GeneratedJson {
        QString text;
        QStringList locations;

        void appendValue(Random& random, const QString& path, int depth) {
            text += random.oneOf({"", " ", "\n", "\r\n\t"});
            locations << QString("%1:%2:%3")
                             .arg(path)
                             .arg(text.count('\n') + 1)
                             .arg(text.size() - text.lastIndexOf('\n'));
            if (depth > 0 && (depth == 4 || random.percent(50))) {
                text +=
                    QString(random.oneOf({"null", "true", "false", "0", "-12.50", "1e-7", "\"\"",
                                          "\"é\\n\\u00e9\\\"\"", "\"\\ud83d\\ude00\""}));
                return;
            }
            const bool isObject = random.percent(50);
            text += isObject ? '{' : '[';
            for (int i = 0, count = random.between(0, 4); i < count; ++i) {
                text += (i > 0 ? "," : "") + (isObject ? QString("\"k%1\":").arg(i) : QString());
                appendValue(random,
                            path + QString(!isObject        ? "[%1]"
                                           : path.isEmpty() ? "k%1"
                                                            : ".k%1")
                                       .arg(i),
                            depth + 1);
            }
            text += isObject ? '}' : ']';
        }
    };

    static void collectLocations(JsonNode node, QStringList& locations) {
        const SourceLocation location = node.getLocation();
        locations << QString("%1:%2:%3").arg(location.path).arg(location.line).arg(location.column);
        if (node.isArray()) {
            node.forEachItem([&](JsonNode item) { collectLocations(item, locations); });
        } else if (node.isObject()) {
            node.forEachMember([&](auto, JsonNode value) { collectLocations(value, locations); });
        }
    }

private slots:
    void randomDocumentsHaveExpectedValuesAndLocations() {
        forEachSeed(300, [](std::uint64_t seed) {
            Random random(seed);
            GeneratedJson generated;
            generated.appendValue(random, {}, 0);
            const JsonDocument document(generated.text.toUtf8(), "a.json");
            QStringList locations;
            collectLocations(document.root(), locations);
            QCOMPARE(locations, generated.locations);
            const std::string compact = document.root().json();
            QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(compact)),
                     QJsonDocument::fromJson(generated.text.toUtf8()));
            QCOMPARE(JsonValue(document.root()).serialise(), compact);
        });
    }

    void integersBeyond64BitsKeepTheirDigits() {
        const JsonDocument document("[-123456789012345678901234567890, 9223372036854775807]", {});
        const JsonNode large = document.root().item(0);
        QVERIFY(large.isInteger());
        QCOMPARE(large.json(), "-123456789012345678901234567890");
        QCOMPARE(large.number(), -1.2345678901234568e29);
        QVERIFY(getError([&] { return large.integer(); }).message.contains("64 bits"));
        QCOMPARE(document.root().item(1).integer(), std::numeric_limits<std::int64_t>::max());
    }

    void numbersOutsideDoubleRange() {
        const JsonDocument document("[1e-999, 9e308]", {});
        QCOMPARE(document.root().item(0).number(), 0.0);
        QVERIFY(
            getError([&] { return document.root().item(1).number(); }).message.contains("large"));
    }

    void typeErrorIsStructured() {
        const JsonDocument document("{\"a\": [1,\n  {\"b\": \"x\"}]}", "a.json");
        const Error error = getError([&] { return document.root()["a"].item(1)["b"].number(); });
        QCOMPARE(error.message, "must be a number");
        QCOMPARE(error.location.file, "a.json");
        QCOMPARE(error.location.line, 2);
        QCOMPARE(error.location.column, 9);
        QCOMPARE(error.location.path, "a[1].b");
    }

    void syntaxErrorHasPositionAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("truncated") << QByteArray("[1, [2") << 7 << "ends before";
        QTest::newRow("missing comma") << QByteArray("[1 2]") << 4 << "comma";
        QTest::newRow("missing quote") << QByteArray("[\"a]\n") << 5 << "closing quote";
        QTest::newRow("backslash") << QByteArray("[\"C:\\maps\"]") << 5 << "escape";
        QTest::newRow("low surrogate") << QByteArray("[\"\\udc00\"]") << 10 << "surrogate";
        QTest::newRow("null byte") << QByteArray("[1]\0x", 5) << 4 << "root";
        QTest::newRow("second value") << QByteArray("{} {}") << 4 << "root";
        QTest::newRow("too deep") << QByteArray(65, '[') << 66 << "64 levels";
    }
    void syntaxErrorHasPositionAndCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const int, column);
        QFETCH(const QString, cause);
        const Error error = getError([&] { const JsonDocument document(text, "a.json"); });
        QVERIFY2(error.message.contains(cause), qPrintable(error.message));
        QCOMPARE(error.location.line, 1);
        QCOMPARE(error.location.column, column);
    }
};

HEDGEROW_TEST(JsonReaderTest)

} // namespace hedgerow::test

#include "json_reader_test.moc"
