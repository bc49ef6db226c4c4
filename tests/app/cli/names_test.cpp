#include "app/cli/commands/commands.h"
#include "app/formats/formats.h"
#include "app/render/picture.h"
#include "tests/support/review_maps.h"
#include "tests/support/run_cli.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace hedgerow::test {

/// What would end a string, open a tag or fill a placeholder, were it not escaped.
QString markup() {
    return "<b>&amp;\"']]>%1\\";
}

/// A map in which everything has a name, in a directory of its own.
class NamedMap {
public:
    explicit NamedMap(bool hostile) : hostile_(hostile) {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(getPath("sheet.png"));
    }

    [[nodiscard]] QString name(int number) const {
        const std::array leads{"=1+1", "+x", "@x", "-x", "#"};
        if (!hostile_) {
            return QString("tame%1").arg(number);
        }
        // A Tiled map knows its objects by such numbers.
        return number == 6 ? "#1"
                           : leads.at(static_cast<std::size_t>(number) % leads.size()) + markup() +
                                 QString::number(number) + ",\n\t\x1b[2J🐑 שלום";
    }

    [[nodiscard]] QString getPath(const QString& file) const { return directory_.filePath(file); }

    /// `variant` makes edits that clash with those of the other variants.
    [[nodiscard]] QString put(bool voronoi, int variant = 0) const {
        QString text = readFile(sourcePath(
            QString("tests/data/names/named-%1.hedge").arg(voronoi ? "voronoi" : "grid")));
        text.replace("\"move\": 2", QString("\"move\": %1").arg(2 + variant));
        for (int number = 0; number < 20; ++number) {
            const QByteArray list =
                QJsonDocument(QJsonArray{name(number)}).toJson(QJsonDocument::Compact);
            text.replace(QString("\"$%1\"").arg(number), list.mid(1).chopped(1));
        }
#ifdef Q_OS_UNIX
        const QString stem = hostile_ ? "=" + markup().remove('\\') + "🐑" : "map";
#else
        const QString stem = hostile_ ? "=&amp;']]%1🐑" : "map";
#endif
        const QString path = getPath(stem + QString::number(variant) + ".hedge");
        writeFile(path, text.toUtf8());
        return path;
    }

private:
    bool hostile_;
    QTemporaryDir directory_;
};

/// What a program that reads an output sees in it.
struct Reading {
    QSet<QString> structure; ///< Its kinds of tag, attribute or value, and its number of lines.
    QString text;
};

void readJson(const QJsonValue& value, const QString& path, Reading& reading) {
    reading.structure << path + QString::number(value.type());
    reading.text += value.toString();
    for (const auto& item : value.toArray()) {
        readJson(item, path + '[', reading);
    }
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        reading.text += member.key();
        readJson(member.value(), path + '{', reading);
    }
}

void readXml(const QByteArray& bytes, Reading& reading) {
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        xml.readNext();
        reading.structure << xml.name().toString();
        reading.text += xml.text();
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            reading.structure << attribute.name().toString();
            reading.text += attribute.value();
        }
    }
    reading.structure << xml.errorString();
}

void readHtml(QString page, Reading& reading) {
    static const QRegularExpression tag(R"(<[/!]?\w+)");
    for (const QRegularExpressionMatch& match : tag.globalMatch(page)) {
        reading.structure << QString::number(reading.structure.size()) + match.captured();
    }
    reading.text = page.replace("&lt;", "<")
                       .replace("&gt;", ">")
                       .replace("&quot;", "\"")
                       .replace("&amp;", "&");
}

/// By its first bytes, so that a new format needs no word here.
Reading readingOf(const QByteArray& bytes) {
    static const QRegularExpression formula("(^|[,;\t\n])\"?[=+@-]\\w");
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f])");
    Reading reading;
    const QString text = QString::fromUtf8(bytes);
    if (bytes.startsWith('{')) {
        readJson(QJsonDocument::fromJson(bytes).object(), {}, reading);
    } else if (bytes.startsWith("<?xml")) {
        readXml(bytes, reading);
    } else if (bytes.startsWith("<!DOCTYPE html")) {
        readHtml(text, reading);
    } else {
        reading.text = text;
        if (!bytes.contains('\0')) {
            reading.structure << QString::number(bytes.count('\n'));
            reading.structure << (text.contains(formula) && !text.contains(' ') ? "formula" : "");
        }
    }
    reading.structure << (text.contains(control) ? "control" : "");
    return reading;
}

/// Each output for a map with hostile names is held to that for the same map with tame ones.
class NamesTest : public QObject {
    Q_OBJECT

    const NamedMap tame_{false};
    const NamedMap hostile_{true};

    static void compare(const QByteArray& tame, const QByteArray& hostile, const QString& what) {
        const Reading expected = readingOf(tame);
        const Reading actual = readingOf(hostile);
        QVERIFY2(actual.structure == expected.structure,
                 qPrintable(what + ": " + hostile.left(2000)));
        QVERIFY2(!expected.text.contains("tame") || actual.text.contains(markup()),
                 qPrintable(what + ": " + hostile.left(2000)));
    }

    /// All that a command needs, and each file that it can write besides.
    static QStringList wordsFor(const Command& command, const NamedMap& map, bool voronoi) {
        const QString cell = map.name(10);
        const QMap<QString, QString> values{
            {"MAP", map.put(voronoi)},
            {"SOURCE", map.put(voronoi)},
            {"PATH", map.put(voronoi)},
            {"OLD", map.put(voronoi)},
            {"BASE", map.put(voronoi)},
            {"NEW", map.put(voronoi, 1)},
            {"OURS", map.put(voronoi, 1)},
            {"THEIRS", map.put(voronoi, 2)},
            {"--unit", map.name(5)},
            {"--to", cell},
            {"--at", cell},
            {"--radius", "9"},
            {"--junit", map.getPath("out/junit.xml")},
            {"--html", map.getPath("out/report.html")},
            {"--picture", map.getPath("out/diff.svg")},
            {"--overlay", getOverlayNames().join(',')},
            {"--output", map.getPath(command.name == "render" ? "out/map.svg" : "out/map.hedge")}};
        QStringList words{command.name};
        for (const Parameter& parameter : command.parameters) {
            if (values.contains(parameter.name)) {
                words << (parameter.name.startsWith('-') ? parameter.name + '=' : QString()) +
                             values[parameter.name];
            }
        }
        return words;
    }

    /// By the names of files and streams.
    static QMap<QString, QByteArray> outputsOf(const NamedMap& map, const QStringList& words) {
        QDir directory(map.getPath("out"));
        directory.removeRecursively();
        directory.mkpath(directory.path());
        const CliRun run = runCli(words);
        QMap<QString, QByteArray> outputs{{"status", QByteArray::number(run.status)},
                                          {"stdout", run.output.toUtf8()},
                                          {"stderr", run.errors.toUtf8()}};
        for (const QFileInfo& file : directory.entryInfoList(QDir::Files)) {
            outputs[file.fileName()] = readFile(file.filePath());
        }
        return outputs;
    }

    /// Says whether the command could do its job.
    bool compareRuns(const std::function<QStringList(const NamedMap&)>& wordsFor) {
        const auto tame = outputsOf(tame_, wordsFor(tame_));
        const auto hostile = outputsOf(hostile_, wordsFor(hostile_));
        QTest::qCompare(hostile["status"], tame["status"], hostile["stderr"], "", __FILE__,
                        __LINE__);
        for (const QString& name : tame.keys()) {
            compare(tame[name], hostile[name], wordsFor(tame_).join(' ') + " > " + name);
        }
        return tame["status"] == "0" || tame["status"] == "1";
    }

private slots:
    void initTestCase() { registerPaintingFormats(); }

    void everyCommandKeepsNamesAsText() {
        for (const Command& command : makeCommands()) {
            const bool hasJson =
                std::ranges::count(command.parameters, "--json", &Parameter::name) > 0;
            bool ran = false;
            for (const bool voronoi : {false, true}) {
                for (const QStringList& more : {QStringList(), QStringList("--json")}) {
                    if (more.isEmpty() || hasJson) {
                        ran |= compareRuns([&](const NamedMap& map) {
                            return wordsFor(command, map, voronoi) + more;
                        });
                    }
                }
            }
            QVERIFY2(ran, qPrintable(command.name));
        }
    }

    void everyFormatKeepsNamesAsText() {
        for (const ExportFormat& format : getExportFormats()) {
            for (const bool voronoi : {false, true}) {
                QVERIFY2(compareRuns([&](const NamedMap& map) {
                             return QStringList{
                                 "export",   map.put(voronoi), "--with", "balance",
                                 "--format", format.name,      "-o",     map.getPath("out/map")};
                         }),
                         qPrintable(format.name));
            }
        }
    }

    void namesRoundTripInReadableFormats() {
        for (const ExportFormat& format : getExportFormats()) {
            for (const bool voronoi : {false, true}) {
                const QString path = hostile_.getPath("again." + format.extension);
                const QString source = hostile_.put(voronoi);
                QCOMPARE(runCli({"export", source, "-o", path, "--replace"}).status, 0);
                if (isForeignMap(path)) {
                    QCOMPARE(writeMap(openMap(path)).split('\n'),
                             writeMap(openMap(source)).split('\n'));
                }
            }
        }
    }
};

HEDGEROW_TEST(NamesTest)

} // namespace hedgerow::test

#include "names_test.moc"
