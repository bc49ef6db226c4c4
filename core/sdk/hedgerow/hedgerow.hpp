#pragma once

// The runtime for games in C++20. Start from hedgerow::GameLevel.
// Battles, cover, progression and cancellation have their own headers: see docs/runtime.md.

#include "core/runtime/game/game_level.h"
#include "core/runtime/paths/why_not.h"
#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/blast.h"
#include "core/runtime/tactics/threat.h"
