#include "core/formats/occupancy/occupancy.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/operations/tables.h"

#include <unordered_set>

namespace hedgerow {

namespace {

std::map<int, TeamKey> numberTeams(const GameDefinitions& tables) {
    std::map<int, TeamKey> teams;
    std::vector<TeamKey> unnumberedTeams;
    for (const auto& [key, team] : tables.teams) {
        if (const int number = toText(team.id).toInt();
            number != 0 && std::to_string(number) == team.id) {
            teams[number] = key;
        } else {
            unnumberedTeams.push_back(key);
        }
    }
    int number = 1;
    for (const TeamKey key : unnumberedTeams) {
        while (!teams.try_emplace(number, key).second) {
            ++number;
        }
    }
    return teams;
}

/// The cell of each number that is not 0, in order.
std::vector<std::pair<Cell, int>> listOccupiedCells(const CompiledLevel& compiled,
                                                    const Occupancy& matrix) {
    const GridShape* grid = compiled.level().grid();
    std::vector<Cell> voronoiCells;
    if (!grid) {
        compiled.board().forEachCell([&](Cell cell) { voronoiCells.push_back(cell); });
        if (std::cmp_not_equal(voronoiCells.size(), matrix.width * matrix.height)) {
            throw UserError(FormatTr::tr("has %1 numbers, but the board has %2 cells")
                                .arg(matrix.width * matrix.height)
                                .arg(voronoiCells.size()),
                            {matrix.source});
        }
    } else if (grid->width != matrix.width || grid->height != matrix.height) {
        throw UserError(FormatTr::tr("is %1 by %2, but the board is %3 by %4")
                            .arg(matrix.width)
                            .arg(matrix.height)
                            .arg(grid->width)
                            .arg(grid->height),
                        {matrix.source});
    }
    std::vector<std::pair<Cell, int>> cells;
    cells.reserve(matrix.occupied.size());
    for (const auto& [at, number] : matrix.occupied) {
        const int position = (at.y * matrix.width) + at.x;
        cells.emplace_back(grid ? grid->cellAt(at) : *(voronoiCells.begin() + position), number);
    }
    return cells;
}

/// Adds the teams that the level lacks to the patch.
std::map<int, TeamKey> resolveTeams(const Level& level, const Occupancy& matrix, Patch& patch) {
    std::map<int, TeamKey> teams = numberTeams(level.tables);
    for (const auto& [at, number] : matrix.occupied) {
        teams.try_emplace(number, TeamKey::None);
    }
    if (teams.size() > maxTeams) {
        throw UserError(Error{ErrorCode::LimitExceeded,
                              FormatTr::tr("needs %1 teams, which is more than the limit of %2")
                                  .arg(teams.size())
                                  .arg(maxTeams),
                              {matrix.source}});
    }
    for (auto& [number, team] : teams) {
        if (team == TeamKey::None) {
            patch.tables = patch.tables.value_or(level.tables);
            team = insertEntry(*patch.tables, Team{std::to_string(number)});
        }
    }
    return teams;
}

} // namespace

OccupancyLabels findCountingEdges(const Occupancy& matrix) {
    const auto countsUp = [&](int Coord::* along, int Coord::* across, int length) {
        return std::ranges::any_of(std::array{0, 1}, [&](int first) {
            int matchCount = 1 - first; // A leading 0 is not listed.
            for (const auto& [at, number] : matrix.occupied) {
                if (at.*across == 0 && number != at.*along + first) {
                    return false;
                }
                matchCount += at.*across == 0 ? 1 : 0;
            }
            return matchCount == length;
        });
    };
    return {matrix.height > 1 && countsUp(&Coord::x, &Coord::y, matrix.width),
            matrix.width > 1 && countsUp(&Coord::y, &Coord::x, matrix.height)};
}

Occupancy removeLabels(Occupancy matrix, OccupancyLabels labels) {
    const Coord origin{labels.hasIndexColumn ? 1 : 0, labels.hasHeaderRow ? 1 : 0};
    matrix.width -= origin.x;
    matrix.height -= origin.y;
    if (matrix.width == 0 || matrix.height == 0) {
        throw UserError(FormatTr::tr("holds no numbers"), {matrix.source});
    }
    std::erase_if(matrix.occupied, [origin](const auto& entry) {
        return entry.first.x < origin.x || entry.first.y < origin.y;
    });
    for (auto& [at, number] : matrix.occupied) {
        at = {at.x - origin.x, at.y - origin.y};
    }
    return matrix;
}

Patch applyOccupancy(const CompiledLevel& compiled, const Occupancy& matrix) {
    const Level& level = compiled.level();
    const std::vector<std::pair<Cell, int>> cells = listOccupiedCells(compiled, matrix);
    Patch patch;
    const std::map<int, TeamKey> teams = resolveTeams(level, matrix, patch);

    std::unordered_set<std::string_view> ids;
    std::unordered_set<Cell> keptCells;
    const auto findTeam = [&](Cell cell) {
        const auto entry = std::ranges::lower_bound(cells, cell, {}, &std::pair<Cell, int>::first);
        return entry != cells.end() && entry->first == cell ? teams.at(entry->second)
                                                            : TeamKey::None;
    };
    std::vector<Cell> footprint;
    for (const auto& [key, unit] : level.units) {
        footprint.clear();
        if (!unit.arrivalTurn && compiled.board().contains(unit.cell)) {
            compiled.board().forEachCoveredCell(unit.cell,
                                                level.tables.getUnitSize(unit.abilities, unit.type),
                                                [&](Cell cell) { footprint.push_back(cell); });
        }
        const TeamKey expectedTeam = unit.dead ? TeamKey::None : unit.team;
        if (std::ranges::all_of(footprint,
                                [&](Cell cell) { return findTeam(cell) == expectedTeam; })) {
            ids.insert(unit.id);
            keptCells.insert(footprint.begin(), footprint.end());
        } else {
            patch.units.push_back({key, std::nullopt});
        }
    }
    NameCounters names = compiled.getUnitNames();
    std::size_t added = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (const auto [cell, number] = cells[i]; !keptCells.contains(cell)) {
            // Derived from the position, so that importing a file twice gives the same map.
            const Coord at = matrix.occupied[i].first;
            const std::string id = "unit-" + std::to_string(at.x) + '-' + std::to_string(at.y);
            patch.units.push_back(
                {level.units.nextKey(added++),
                 Unit{ids.contains(id) ? names.generateName("unit") : id, teams.at(number), cell}});
        }
    }
    if (ids.size() + added > maxUnits) {
        throw UserError(Error{ErrorCode::LimitExceeded,
                              FormatTr::tr("gives more units than the limit of %1").arg(maxUnits),
                              {matrix.source}});
    }
    return getOrThrow(checkPatch(compiled, std::move(patch)));
}

Level createOccupancyLevel(const Occupancy& matrix, GridLayout layout) {
    if (std::max(matrix.width, matrix.height) > maxBoardSide) {
        throw UserError(
            Error{ErrorCode::LimitExceeded,
                  FormatTr::tr("is larger than the limit of %1 cells a side").arg(maxBoardSide),
                  {matrix.source}});
    }
    Level level(GridShape{matrix.width, matrix.height, layout});
    level.tables.teams = {};
    applyPatch(level, applyOccupancy(CompiledLevel(level), matrix));
    return level;
}

QByteArray writeOccupancy(const CompiledLevel& compiled) {
    const Board& board = compiled.board();
    const GridShape* grid = compiled.level().grid();
    std::map<TeamKey, std::string> numbers;
    for (const auto& [number, team] : numberTeams(compiled.level().tables)) {
        numbers[team] = std::to_string(number);
    }
    std::string text;
    board.forEachCell([&](Cell cell) {
        if (board.tile(cell).alliance == Alliance::None) {
            text += '0';
        } else {
            text += numbers[board.units()[board.unitAt(cell)].team];
        }
        text += grid && board.contains(cell + 1) ? ',' : '\n';
    });
    return QByteArray::fromStdString(text);
}

} // namespace hedgerow
