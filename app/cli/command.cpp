#include "app/cli/command.h"

#include "core/base/files.h"
#include "core/formats/common/decimals.h"

namespace hedgerow {

std::optional<int> Arguments::getInteger(const QString& name, int min, int max) const {
    if (!has(name)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int number = getString(name).toInt(&isNumber);
    if (!isNumber || number < min || number > max) {
        throw UserError(Error{ErrorCode::InvalidArgument,
                              CommandLineTr::tr("must be a whole number from %1 to %2, not \"%3\"")
                                  .arg(QString::number(min), QString::number(max), getString(name)),
                              {.path = name}});
    }
    return number;
}

std::optional<Cost> Arguments::getCost(const QString& name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    constexpr double maxCost = 1e12;
    bool isNumber = false;
    const double number = std::min(getString(name).toDouble(&isNumber), maxCost);
    if (!isNumber || number < 0 || roundTo(number, mapDecimalPlaces) != number) {
        throw UserError(
            Error{ErrorCode::InvalidArgument,
                  CommandLineTr::tr(
                      "must be a number from 0 up with at most 3 decimal places, not \"%1\"")
                      .arg(getString(name)),
                  {.path = name}});
    }
    return Cost::nearest(number);
}

} // namespace hedgerow
