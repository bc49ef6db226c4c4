#pragma once

#include "core/model/level.h"

namespace hedgerow {

[[nodiscard]] Rulebook compileRulebook(const GameDefinitions& tables);

/// Resolves units against one set of tables. Units that move alike get the same movement profile,
/// which lets searches answer for them together.
class UnitCompiler {
public:
    explicit UnitCompiler(GameDefinitions tables);

    [[nodiscard]] BoardUnit compile(const Unit& unit);

private:
    using MovementFields = std::tuple<HeightLimit, HeightLimit, std::map<TerrainKey, TerrainCost>,
                                      std::set<FenceTypeKey>, int>;

    GameDefinitions tables_;
    std::array<Alliance, maxTeams + 1> alliances_{};
    std::map<MovementFields, std::shared_ptr<const MovementProfile>> movementProfiles_;
};

} // namespace hedgerow
