#include "core/formats/game_json/game_json.h"

#include "core/formats/game_json/balance_writer.h"
#include "core/formats/game_json/enclosure_writer.h"
#include "core/formats/game_json/tactics_writer.h"
#include "core/model/compile/board_geometry.h"

namespace hedgerow {

namespace {

constexpr int gameFormatVersion = 1;

/// A grid repeats every two columns and rows, so four cells stand for all of it.
void writeGridPattern(ResultWriter& out, GridShape shape) {
    const GridGeometry geometry(shape);
    const GridShape sample{2, 2, shape.layout};
    constexpr int decimalPlaces = 9; // Enough for thousandths at the far side of the largest grid.
    const auto writeVec = [&](Vec at) {
        out.writeArray([&] {
            out.writeDecimal(at.x, decimalPlaces);
            out.writeDecimal(at.y, decimalPlaces);
        });
    };
    const auto writeCell = [&](Coord at) {
        const auto writeOffset = [&](Side side) {
            const Coord to = sample.coordOf(side.neighbour);
            out.writeTuple(to.x - at.x, to.y - at.y);
        };
        out.writeObject([&] {
            out.writeKey("neighbors").writeArray([&] {
                std::visit(
                    [&](const auto& cells) { cells.forEachSide(sample.cellAt(at), writeOffset); },
                    topologyOf(sample));
            });
            out.writeKey("center");
            writeVec(geometry.getCentre(at));
        });
    };
    out.writeKey("pattern").writeList(std::array<Coord, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                      writeCell, JsonLayout::Lines);
    const Vec first = geometry.getCentre({0, 0});
    out.writeKey("period");
    writeVec(geometry.getCentre({2, 2}) - first);
    out.writeKey("corners").writeList(geometry.getOutline({0, 0}),
                                      [&](Vec at) { writeVec(at - first); });
}

void writeVoronoiCells(ResultWriter& out, const CompiledLevel& compiled) {
    const Board& board = compiled.board();
    const BoardGeometry geometry(compiled);
    const auto write = [&](Cell cell) {
        std::vector<Cell> neighbours;
        board.forEachSide(cell, [&](Side side) { neighbours.push_back(side.neighbour); });
        const bool onRim = std::erase(neighbours, Cell::Outside) > 0;
        std::ranges::sort(neighbours);
        out.writeObject([&] {
            out.writeKey("id");
            out.writeCell(cell);
            out.writeKey("center");
            out.writePosition(geometry.getCentre(cell));
            out.writeKey("neighbors").writeList(neighbours, [&](Cell each) {
                out.writeCell(each);
            });
            out.writeField("rim", onRim);
        });
    };
    out.writeKey("cells").writeArray([&] { board.forEachCell(write); }, JsonLayout::Lines);
}

void writeGameBoard(ResultWriter& out, const CompiledLevel& compiled) {
    out.writeBoardFields();
    if (const GridShape* grid = compiled.level().grid()) {
        writeGridPattern(out, *grid);
    } else {
        writeVoronoiCells(out, compiled);
    }
}

void writeGameFields(ResultWriter& out, const CompiledLevel& compiled, GameAnalyses analyses) {
    out.writeField("format", "hedgerow-game");
    out.writeField("version", gameFormatVersion);
    out.writeKey("board").writeObject([&] { writeGameBoard(out, compiled); }, JsonLayout::Lines);
    out.writeMapFields();

    std::optional<EnclosureWriter> enclosures;
    if (analyses.enclosures) {
        enclosures.emplace(out, compiled);
    }
    enclosures ? enclosures->writeFences() : out.writeFences();
    out.writeObjects([&](const Pen& pen) {
        if (enclosures) {
            enclosures->writePenEnclosure(pen);
        }
    });

    if (analyses.nearest) {
        out.writeKey("nearest");
        out.writeNearest({.metric = compiled.board().rules().nearest});
    }
    if (analyses.ranges) {
        out.writeKey("ranges");
        out.writeRanges();
    }
    if (analyses.attacks) {
        out.writeKey("attacks");
        writeAttacks(out, compiled);
    }
    if (analyses.threats) {
        out.writeKey("threats");
        writeThreats(out, compiled);
    }
    if (enclosures) {
        enclosures->writeEnclosures();
    }
    if (analyses.cells) {
        out.writeKey("cells");
        out.writeVoronoiCells();
    }
    if (analyses.balance) {
        const Balance balance = measureBalance(compiled);
        out.writeKey("balance").writeObject(
            [&] { writeBalanceFields(out, compiled.level(), balance); }, JsonLayout::Lines);
        out.writeKey("territory")
            .writeObject([&] { writeTerritoryFields(out, compiled, balance.territory); },
                         JsonLayout::Lines);
    }
}

} // namespace

QByteArray writeGameJson(const CompiledLevel& compiled, GameAnalyses analyses,
                         const QString& path) {
    ResultWriter out(compiled);
    out.setFile(path);
    out.writeObject([&] { writeGameFields(out, compiled, analyses); }, JsonLayout::Lines);
    return out.finish();
}

} // namespace hedgerow
