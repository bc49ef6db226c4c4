#include "tests/support/scenarios.h"

#include "tests/support/suite.h"

#include <QDir>
#include <QTextStream>

namespace hedgerow::test {

bool Scenario::accepts(Cost cost) const {
    return std::abs(cost.value() - length) <= (length * 0.00016) + 0.011;
}

QStringList scenarioMaps() {
    QStringList paths;
    for (const QFileInfo& map :
         QDir(sourcePath("../shared/data/movingai")).entryInfoList({"*.map"}, QDir::Files)) {
        paths.append(map.filePath());
    }
    return paths;
}

std::vector<Scenario> scenariosOf(const QString& mapPath) {
    std::vector<Scenario> scenarios;
    QFile file(mapPath + ".scen");
    if (file.open(QIODevice::ReadOnly)) {
        for (QTextStream lines(&file); !lines.atEnd();) {
            if (const QStringList row = lines.readLine().simplified().split(' '); row.size() == 9) {
                scenarios.push_back({{row[4].toInt(), row[5].toInt()},
                                     {row[6].toInt(), row[7].toInt()},
                                     row[8].toDouble()});
            }
        }
    }
    return scenarios;
}

} // namespace hedgerow::test
