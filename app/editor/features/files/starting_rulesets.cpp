#include "app/editor/features/files/starting_rulesets.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/map_file.h"

namespace hedgerow {

std::vector<StartingRuleset> loadStartingRulesets() {
    const auto load = [](const QString& name) {
        const QString path = ":/rulesets/" + name + ".hedge";
        return readMap(readFile(path), path);
    };
    return {
        {EditorTr::tr("Plain"),
         EditorTr::tr("Basic terrains, fences and teams, and no unit types."), Level()},
        {EditorTr::tr("Diamond tactics"),
         EditorTr::tr(
             "Four-way moves and diamond-shaped attacks, with forts, archers, fliers and a boss."),
         load("diamond-tactics"), true},
        {EditorTr::tr("Hex wargame"),
         EditorTr::tr(
             "Zones of control, terrain defense, rivers along the edges, armour and artillery."),
         load("hex-wargame")},
        {EditorTr::tr("Squad with cover"),
         EditorTr::tr("Eight-way moves, line of sight, half and full cover, and ranged weapons."),
         load("squad-with-cover"), true},
        {EditorTr::tr("Farm"),
         EditorTr::tr("Pens, hedges and gates, with livestock and predators."), load("farm")},
    };
}

Level makeNewLevel(BoardShape board, const StartingRuleset& ruleset) {
    Level level = makeNewLevel(board, ruleset.source.tables);
    level.review = ruleset.source.review;
    return level;
}

} // namespace hedgerow
