#pragma once

#include "tests/support/suite.h"

#include "core/model/level.h"

#include <QString>

#include <functional>

namespace hedgerow::bench {

using test::writeFile;

struct Result {
    QString name;
    QString workload;
    QString peer; ///< Empty where there is none.
    double oursMs = 0;
    double peerMs = 0;
};

/// One run of the benchmarks: its options, and the results so far.
class Bench {
public:
    std::uint64_t seed = 1;
    int rounds = 3;
    int scenarioStride = 1; ///< Every so many of the path scenarios are run.

    struct Rival {
        QString name;
        std::function<void()> run;
    };

    /// Times ours and the rivals in turns, keeps the best time of each, and records the fastest
    /// rival. `agree()` then compares the answers that they left; if it fails, this throws.
    void race(const QString& name, const QString& workload, const std::function<void()>& ours,
              const std::vector<Rival>& rivals = {}, const std::function<bool()>& agree = {});

    void record(const Result& result);
    /// Times each of many steps, and records the median and the 99th percentile.
    void sample(const QString& name, const QString& workload, int steps,
                const std::function<void(int)>& step);

    [[nodiscard]] const std::vector<Result>& results() const { return results_; }

private:
    std::vector<Result> results_;
};

/// One of the programs that were built beside this one.
[[nodiscard]] QString programNamed(const QString& name);

/// Paints a grid cell by cell with the passable default terrains, which cost 0.5 to 3.
[[nodiscard]] Level mixedTerrain(GridShape shape, std::uint64_t seed);
/// Adds units of one team on random free cells within the columns from `left` to `right`.
void addArmy(Level& level, TeamKey team, int count, int left, int right, std::uint64_t seed);

// Each of these has its own file.
void benchVoronoi(Bench& bench);
void benchNearest(Bench& bench);
void benchRange(Bench& bench);
void benchPath(Bench& bench);
void benchEnclosures(Bench& bench);
void benchTactics(Bench& bench);
void benchWindow(Bench& bench);
void benchPointDrag(Bench& bench);
void benchEditing(Bench& bench);
void benchCommands(Bench& bench);
void benchConvert(Bench& bench);
void benchRender(Bench& bench);
void benchCanvas(Bench& bench);
void benchStart(Bench& bench);
void benchShapes(Bench& bench);
void benchLibrary(Bench& bench);

} // namespace hedgerow::bench
