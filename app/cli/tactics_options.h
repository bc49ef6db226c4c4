#pragma once

#include "app/cli/options.h"

// Options that the commands for paths and attacks share.

namespace hedgerow {

[[nodiscard]] Parameter makeCellParameter(const QString& name, const QString& help, bool required);
/// The cell that an option names.
[[nodiscard]] Cell getCellArgument(const Arguments& arguments, const QString& option,
                                   const CompiledLevel& compiled);
/// The team that `--team` names; None without that option.
[[nodiscard]] TeamKey getTeamArgument(const Arguments& arguments, const Level& level);
/// The unit that `--unit` names, which must be alive and on the board.
[[nodiscard]] const BoardUnit& getLivingUnitArgument(const Arguments& arguments,
                                                     const CompiledLevel& compiled);

/// `--seed`
[[nodiscard]] std::uint64_t getSeedArgument(const Arguments& arguments);

/// `--sight`
[[nodiscard]] Parameter makeSightParameter();

[[nodiscard]] QString formatCells(const Level& level, std::span<const Cell> cells);

} // namespace hedgerow
