#pragma once

#include "core/operations/arranging/transform.h"
#include "core/operations/operation.h"

namespace hedgerow {

enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, BothAxes, HalfTurn, QuarterTurn };

/// Returns the transforms about the centre of the board, without the identity. The first and the
/// third swap opposing teams.
[[nodiscard]] std::vector<Transform> getSymmetryTransforms(Symmetry symmetry, const Level& level);
/// Whether `symmetry` maps the board onto itself: on a Voronoi board, its bounds and its outline.
[[nodiscard]] bool hasSymmetry(const Level& level, Symmetry symmetry);

/// Pairs the teams in table order. A team whose partner is no enemy gets its first enemy.
[[nodiscard]] TeamKey findOpponent(const GameDefinitions& tables, TeamKey team);

/// Extends `patch`, the result of another operation, with its images under `symmetry`. Moving or
/// removing an object does the same to the one at its image. Where an image overlaps `patch`,
/// `patch` takes precedence. Returns ErrorCode::Unsupported unless the board has `symmetry`.
[[nodiscard]] PatchResult applySymmetry(const CompiledLevel& compiled, Patch patch,
                                        Symmetry symmetry);

} // namespace hedgerow
