#pragma once

#include "core/base/error.h"
#include "core/validation/finding.h"

namespace hedgerow {

/// A finding that no longer refers to its level.
struct ReportedFinding {
    QString check;
    Severity severity = Severity::Warning;
    QString message;
    QString cell; ///< As `--at` takes it; empty for none.
    std::string cellsJson;
    QString waiverReason; ///< Empty unless it is waived.
    QByteArray picture;   ///< A PNG, or empty.

    [[nodiscard]] bool fails(bool strict) const {
        return waiverReason.isEmpty() && (strict || severity == Severity::Error);
    }
};

struct CheckedMap {
    QString path;
    FindingCounts counts;
    std::vector<ReportedFinding> findings;
    std::optional<Error> error; ///< Why the map could not be checked.
};

/// Past this many findings in a map, the rest have no picture.
inline constexpr std::size_t maxPictureCount = 100;

[[nodiscard]] CheckedMap checkMap(const CompiledLevel& compiled, const QString& path,
                                  bool includesPictures);
[[nodiscard]] CheckedMap makeUnreadableMap(const QString& path, const Error& error);
[[nodiscard]] FindingCounts sumFindingCounts(const std::vector<CheckedMap>& maps);

/// Such as `camp.hedge: 3,4: warning: Unit "scout" cannot move. [stuck-unit]`.
[[nodiscard]] QString formatFinding(const CheckedMap& map, const ReportedFinding& finding);
[[nodiscard]] QByteArray writeJsonReport(const std::vector<CheckedMap>& maps);
/// A suite for each map and a case for each check. Warnings fail only when `strict`.
[[nodiscard]] QByteArray writeJUnitReport(const std::vector<CheckedMap>& maps, bool strict);
/// One page that needs no other file.
[[nodiscard]] QByteArray writeHtmlReport(const std::vector<CheckedMap>& maps);

} // namespace hedgerow
