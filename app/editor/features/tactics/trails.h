#pragma once

#include "app/render/frame.h"
#include "core/model/compile/compiled_level.h"
#include "core/runtime/tactics/skirmish.h"

#include <QPainter>

#include <deque>

namespace hedgerow {

/// The paths of the units in the last turns of a skirmish. Opacity decreases with age.
class Trails {
public:
    struct Trail {
        QColor colour;
        Ring vertices;
    };
    using Turn = std::vector<Trail>;

    /// Below this cell size, trails use a cosmetic pen, which is many times faster.
    static constexpr double minDetailedPixels = 12;

    /// May be called on any thread.
    [[nodiscard]] static Turn trace(const CompiledLevel& compiled, std::span<const UnitMove> moves);

    void add(Turn turn);
    void paint(QPainter& painter, const Frame& frame, double cellPixels) const;

private:
    std::deque<Turn> turns_; ///< The newest first.
};

} // namespace hedgerow
