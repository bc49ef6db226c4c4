#include "core/base/files.h"
#include "core/formats/common/json_writer.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace hedgerow::bench {

namespace {

void saveResults(const QString& path, const std::vector<Result>& results) {
    JsonWriter out;
    const auto write = [&](const Result& result) {
        out.writeObject([&] {
            out.writeField("name", result.name.toStdString());
            out.writeField("case", result.workload.toStdString());
            result.peer.isEmpty() ? out.writeKey("peer").writeNull()
                                  : out.writeField("peer", result.peer.toStdString());
            out.writeKey("ours_ms").writeDecimal(result.oursMs, 3);
            result.peer.isEmpty() ? out.writeKey("peer_ms").writeNull()
                                  : out.writeKey("peer_ms").writeDecimal(result.peerMs, 3);
        });
    };
    out.writeObject([&] { out.writeKey("results").writeList(results, write, JsonLayout::Lines); },
                    JsonLayout::Lines);
    writeFile(path, out.finish());
}

void runBenchmarks() {
    const std::vector<std::pair<QString, void (*)(Bench&)>> kernels{
        {"voronoi", benchVoronoi},   {"nearest", benchNearest},       {"range", benchRange},
        {"path", benchPath},         {"enclosures", benchEnclosures}, {"tactics", benchTactics},
        {"window", benchWindow},     {"points", benchPointDrag},      {"editing", benchEditing},
        {"commands", benchCommands}, {"convert", benchConvert},       {"render", benchRender},
        {"canvas", benchCanvas},     {"start", benchStart},           {"shapes", benchShapes},
        {"library", benchLibrary}};
    QStringList names;
    for (const auto& kernel : kernels) {
        names.append(kernel.first);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Hedgerow's kernels beside their peers.");
    parser.addHelpOption();
    parser.addPositionalArgument("KERNEL", "Run only these, of: " + names.join(", "),
                                 "[KERNEL...]");
    parser.addOptions({{"json", "Also write the results to a file.", "FILE"},
                       {"seed", "Seed of the random inputs (1).", "N", "1"},
                       {"rounds", "Keep the best of this many runs (3).", "N", "3"},
                       {"every", "Run every Nth path scenario (1).", "N", "1"}});
    parser.process(QCoreApplication::arguments());
    const auto number = [&](const QString& option, int least) {
        bool valid = false;
        const int value = parser.value(option).toInt(&valid);
        if (!valid || value < least) {
            throw UserError(QString("--%1 needs a whole number from %2 up").arg(option).arg(least));
        }
        return value;
    };
    Bench bench;
    bench.seed = static_cast<std::uint64_t>(number("seed", 0));
    bench.rounds = number("rounds", 1);
    bench.scenarioStride = number("every", 1);

    const QStringList chosen = parser.positionalArguments();
    for (const QString& name : chosen) {
        if (!names.contains(name)) {
            throw UserError(QString("%1 is not one of: %2").arg(name, names.join(", ")));
        }
    }
    for (const auto& [name, run] : kernels) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            run(bench);
        }
    }
    if (parser.isSet("json")) {
        saveResults(parser.value("json"), bench.results());
    }
}

} // namespace

} // namespace hedgerow::bench

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hedgerow benchmarks");
    try {
        hedgerow::bench::runBenchmarks();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
    return 0;
}
