#include "core/base/executor.h"
#include "core/formats/geo/places.h"
#include "core/formats/moving_ai/moving_ai.h"
#include "core/geometry/triangulation.h"
#include "tests/support/art_directory.h"

#include <QSemaphore>
#include <QTest>

namespace hedgerow::test {

class ImportCancellationTest : public QObject {
    Q_OBJECT

    /// Runs `work` in a job that is cancelled after it has started. Returns true if `work` stops.
    static bool stopsWhenCancelled(const std::function<void()>& work) {
        QSemaphore started;
        QSemaphore cancelled;
        bool hasStopped = false;
        Job job(
            [&] {
                started.release();
                cancelled.acquire();
                try {
                    work();
                } catch (const JobCancelled&) {
                    hasStopped = true;
                }
            },
            [](const std::exception_ptr&) {});
        started.acquire();
        job.requestStop();
        cancelled.release();
        job.wait();
        return hasStopped;
    }

private slots:
    void placeReadersStop() {
        for (const char* text : {"name,lat,lon\nA,45,7", "[{\"lat\": 45, \"lon\": 7}]",
                                 "City(lat: 45, lon: 7)", "<gpx><wpt lat='45' lon='7'/></gpx>"}) {
            QVERIFY2(stopsWhenCancelled([text] { std::ignore = readPlaceTable({"in", text}); }),
                     text);
        }
        const PlaceTable table = readPlaceTable({"in", "lat,lon\n45,7"});
        QVERIFY(stopsWhenCancelled([&] { std::ignore = readPlaces(table, {0, 1}); }));
    }

    void mapReadersStop() {
        const ArtDirectory directory;
        const QString path = directory.put(
            "a.tmx", makeTmx("width='1' height='1'",
                             "<layer width='1' height='1'><data encoding='csv'>1</data></layer>"));
        QVERIFY(stopsWhenCancelled(
            [&] { std::ignore = readTiled(path, [](const FilePath&) { return QSize(); }); }));
        QVERIFY(stopsWhenCancelled(
            [] { std::ignore = readMovingAi("type octile\nheight 1\nwidth 1\nmap\n.", "a.map"); }));
    }

    void triangulationStops() {
        std::vector<Position> positions(5000);
        for (int i = 0; i < 5000; ++i) {
            positions[i] = {i % 100, i / 100};
        }
        QVERIFY(
            stopsWhenCancelled([&] { const Triangulation mesh(positions, {{0, 0}, {99, 99}}); }));
    }
};

HEDGEROW_TEST(ImportCancellationTest)

} // namespace hedgerow::test

#include "import_cancellation_test.moc"
