#include "core/analysis/balance/balance_table.h"

#include "core/base/text.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

constexpr std::size_t generalRowCount = 4;

enum class Preference : std::uint8_t { Min, Max };

Cost toScore(Turns turns) {
    return turns ? Cost::whole(*turns) : Cost::unlimited();
}

/// `getScore(team)` is unlimited for "never".
BalanceRow compareTeams(const QString& title, const std::vector<TeamBalance>& teams,
                        Preference preference, auto getScore) {
    std::vector<Cost> scores(teams.size());
    std::ranges::transform(teams, scores.begin(), getScore);
    const auto [min, max] = std::ranges::minmax(scores);
    BalanceRow row{title};
    for (const Cost score : scores) {
        row.values.append(score == Cost::unlimited() ? AnalysisTr::tr("never") : toText(score));
        const bool isBest = score == (preference == Preference::Min ? min : max);
        const Ranking extreme = isBest ? Ranking::Best : Ranking::Worst;
        row.rankings.push_back((score == min) != (score == max) ? extreme : Ranking::Neutral);
    }
    if (min != max) {
        row.difference = max == Cost::unlimited() ? AnalysisTr::tr("cut off") : toText(max - min);
    }
    return row;
}

} // namespace

QStringList BalanceTable::getHeaders() const {
    QStringList getHeaders{AnalysisTr::tr("Measure")};
    for (const TeamBalance& team : teams()) {
        getHeaders.append(toText(level_.tables.teams[team.team].id));
    }
    return getHeaders << AnalysisTr::tr("Difference");
}

std::size_t BalanceTable::rowCount() const {
    return teams().empty() ? 0 : generalRowCount + (2 * balance_.objectives.size());
}

BalanceRow BalanceTable::row(std::size_t index) const {
    const auto count = [](std::size_t n) { return Cost::whole(static_cast<std::int64_t>(n)); };
    switch (index) {
    case 0:
        return compareTeams(AnalysisTr::tr("Units"), teams(), Preference::Max,
                            [&](const TeamBalance& team) { return count(team.units); });
    case 1:
        return compareTeams(AnalysisTr::tr("Territory, in cells"), teams(), Preference::Max,
                            [&](const TeamBalance& team) {
                                return count(balance_.territory.getCellCount(team.team));
                            });
    case 2:
        return compareTeams(AnalysisTr::tr("Turns to first contact"), teams(), Preference::Min,
                            [](const TeamBalance& team) { return toScore(team.turnsToContact); });
    case 3:
        return compareTeams(AnalysisTr::tr("Turns to an enemy's start"), teams(), Preference::Min,
                            [](const TeamBalance& team) { return toScore(team.turnsToEnemy); });
    default:
        return getObjectiveRow(index - generalRowCount);
    }
}

/// Each objective has a row of costs and then one of turns.
BalanceRow BalanceTable::getObjectiveRow(std::size_t index) const {
    const QString name = std::visit(
        Overloaded{[&](ZoneKey key) {
                       return AnalysisTr::tr("zone %1").arg(toText(level_.zones[key].name));
                   },
                   [&](PointKey key) { return getPointLabel(level_.points[key]); }},
        balance_.objectives[index / 2]);
    const bool inTurns = index % 2 != 0;
    return compareTeams(
        (inTurns ? AnalysisTr::tr("Turns to %1") : AnalysisTr::tr("Cost to %1")).arg(name), teams(),
        Preference::Min, [&](const TeamBalance& team) {
            const ObjectiveDistance& distance = team.objectiveDistances[index / 2];
            return inTurns ? toScore(distance.turns) : distance.cost.value_or(Cost::unlimited());
        });
}

} // namespace hedgerow
