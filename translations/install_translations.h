#pragma once

#include <QString>

namespace hedgerow {

/// Call once the application object exists. `language` is a code such as "de"; empty follows the
/// system. English supplies the plural forms of a language that has no translation.
void installTranslations(const QString& language = {});

} // namespace hedgerow
