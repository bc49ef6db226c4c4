#include "tests/bench/bench.h"

#include "tests/support/random.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace hedgerow::bench {

namespace {

double millisecondsOf(const std::function<void()>& run) {
    QElapsedTimer timer;
    timer.start();
    run();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace

void Bench::sample(const QString& name, const QString& workload, int steps,
                   const std::function<void(int)>& step) {
    std::vector<double> times(static_cast<std::size_t>(steps));
    for (int index = 0; double& time : times) {
        time = millisecondsOf([&] { step(index++); });
    }
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    const double slow = times[(times.size() - 1) * 99 / 100];
    std::printf("%-11s %-44s %9.3f ms  99%%: %.3f ms\n", qPrintable(name), qPrintable(workload),
                median, slow);
    std::fflush(stdout);
    results_.push_back({name, workload + ", median", {}, median});
    results_.push_back({name, workload + ", 99th percentile", {}, slow});
}

void Bench::race(const QString& name, const QString& workload, const std::function<void()>& ours,
                 const std::vector<Rival>& rivals, const std::function<bool()>& agree) {
    Result result{name, workload, {}, std::numeric_limits<double>::max()};
    for (int round = 0; round < rounds; ++round) {
        result.oursMs = std::min(result.oursMs, millisecondsOf(ours));
        for (const Rival& rival : rivals) {
            if (const double time = millisecondsOf(rival.run);
                result.peer.isEmpty() || time < result.peerMs) {
                result.peer = rival.name;
                result.peerMs = time;
            }
        }
    }
    if (agree && !agree()) {
        throw std::runtime_error((name + ", " + workload + ": the answers differ").toStdString());
    }
    record(result);
}

void Bench::record(const Result& result) {
    std::printf("%-11s %-44s %9.1f ms", qPrintable(result.name), qPrintable(result.workload),
                result.oursMs);
    if (!result.peer.isEmpty()) {
        std::printf("  %-12s %9.1f ms %6.1fx", qPrintable(result.peer), result.peerMs,
                    result.peerMs / result.oursMs);
    }
    std::printf("\n");
    std::fflush(stdout);
    results_.push_back(result);
}

QString programNamed(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Level mixedTerrain(GridShape shape, std::uint64_t seed) {
    test::Random random(seed);
    Level level(shape);
    for (int y = 0; y < shape.height; ++y) {
        for (int x = 0; x < shape.width; ++x) {
            level.terrain.edit(indexOf(shape.cellAt({x, y}))) =
                static_cast<TerrainKey>(random.between(1, 5));
        }
    }
    return level;
}

void addArmy(Level& level, TeamKey team, int count, int left, int right, std::uint64_t seed) {
    test::Random random((seed * maxTeams) + indexOf(team));
    const GridShape& shape = *level.grid();
    std::vector<bool> taken(shape.cellLimit());
    for (const auto& [key, unit] : level.units) {
        taken[indexOf(unit.cell)] = true;
    }
    while (count > 0) {
        const Cell cell =
            shape.cellAt({random.between(left, right), random.between(0, shape.height - 1)});
        if (!taken[indexOf(cell)]) {
            taken[indexOf(cell)] = true;
            level.units.add({std::to_string(level.units.size()), team, cell});
            --count;
        }
    }
}

} // namespace hedgerow::bench
