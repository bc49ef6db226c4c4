#pragma once

#include <cstdint>

namespace hedgerow {

enum class Theme : std::uint8_t { System, Light, Dark };

void applyTheme(Theme theme);

} // namespace hedgerow
