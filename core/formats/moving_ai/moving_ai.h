#pragma once

#include "core/model/level.h"

#include <QByteArray>
#include <QString>

namespace hedgerow {

/// Reads a `.map` file of the Moving AI path benchmarks as a square board on which diagonal steps
/// cut no corners. Throws UserError, naming `source` and the line.
[[nodiscard]] Level readMovingAi(const QByteArray& bytes, const QString& source);

} // namespace hedgerow
