#pragma once

#include "core/analysis/enclosures/enclosure_analysis.h"
#include "core/analysis/fence_groups/fence_groups.h"
#include "core/analysis/leaks/leaks.h"
#include "core/formats/game_json/result_writer.h"

namespace hedgerow {

/// Adds what the enclosure analysis knows to the object that is open in a ResultWriter.
class EnclosureWriter {
public:
    EnclosureWriter(ResultWriter& out, const CompiledLevel& compiled)
        : out_(out), compiled_(compiled), analysis_(compiled) {}

    void writeEnclosures();
    /// Each fence with its group and what lies on its sides.
    void writeFences();
    /// Each name with the enclosure that has it.
    void writePens();
    void writePenEnclosure(const Pen& pen);
    void writeLeaks();

private:
    void writeEnclosureFields(const Enclosure& enclosure);
    void writeId(EnclosureId id);

    ResultWriter& out_;
    const CompiledLevel& compiled_;
    EnclosureAnalysis analysis_;
};

} // namespace hedgerow
