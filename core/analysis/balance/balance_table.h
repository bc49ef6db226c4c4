#pragma once

#include "core/analysis/balance/balance.h"

#include <QStringList>

namespace hedgerow {

/// How a team compares with the others in a row.
enum class Ranking : std::uint8_t { Neutral, Best, Worst };

struct BalanceRow {
    QString title;
    QStringList values; ///< By team.
    std::vector<Ranking> rankings;
    QString difference; ///< Between best and worst; empty if all teams are equal.
};

/// A Balance as text, with a column for each team. Rows are formatted lazily, since a Voronoi board
/// has two for each point.
class BalanceTable {
public:
    explicit BalanceTable(const CompiledLevel& compiled)
        : level_(compiled.level()), balance_(measureBalance(compiled)) {}

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const std::vector<TeamBalance>& teams() const { return balance_.teams; }
    /// Returns the column headers: the measure, each team, and the difference.
    [[nodiscard]] QStringList getHeaders() const;
    /// Returns 0 if no team has a living unit.
    [[nodiscard]] std::size_t rowCount() const;
    [[nodiscard]] BalanceRow row(std::size_t index) const;

private:
    [[nodiscard]] BalanceRow getObjectiveRow(std::size_t index) const;

    Level level_;
    Balance balance_;
};

} // namespace hedgerow
