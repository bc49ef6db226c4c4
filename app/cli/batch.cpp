#include "app/cli/batch.h"

#include "app/cli/console.h"
#include "core/base/catch_error.h"
#include "core/base/executor.h"

#include <atomic>

namespace hedgerow {

namespace {

constexpr int maxJobCount = 1024;

} // namespace

Parameter makeJobsParameter() {
    return {"--jobs", "COUNT",
            CommandLineTr::tr("How many maps to do at once; by default one for each core")};
}

MapSearchResult findMapsAndWarn(const Arguments& arguments, const QString& directory) {
    MapSearchResult found = findMaps(directory, arguments.has("--mapping"));
    std::ranges::for_each(std::as_const(found.warnings), printWarning);
    return found;
}

std::vector<std::optional<Error>> runInParallel(const Arguments& arguments, std::size_t count,
                                                const std::function<void(std::size_t)>& work) {
    const auto jobCount = static_cast<std::size_t>(
        arguments.getInteger("--jobs", 1, maxJobCount).value_or(maxJobCount));
    std::vector<std::optional<Error>> errors(count);
    std::atomic<std::size_t> nextIndex = 0;
    getCrew().forEach(std::min(jobCount, count), [&](std::size_t) {
        for (std::size_t index = nextIndex++; index < count; index = nextIndex++) {
            errors[index] = catchError([&] { work(index); });
        }
    });
    return errors;
}

} // namespace hedgerow
