#pragma once

#include "app/cli/command.h"
#include "core/document/map_search.h"

#include <functional>

// Shared by the commands that process many maps.

namespace hedgerow {

/// `--jobs`
[[nodiscard]] Parameter makeJobsParameter();

/// Calls findMaps(), and prints its warnings.
[[nodiscard]] MapSearchResult findMapsAndWarn(const Arguments& arguments, const QString& directory);

/// Calls `work(index)` for each index below `count`, at most `--jobs` at a time. Returns for each
/// index the error that it threw, if any.
[[nodiscard]] std::vector<std::optional<Error>>
runInParallel(const Arguments& arguments, std::size_t count,
              const std::function<void(std::size_t)>& work);

} // namespace hedgerow
