#pragma once

#include "core/base/output_files.h"
#include "core/document/document.h"
#include "core/operations/rulesets.h"

// Edits of a document that read or write a ruleset file. Each is one undo step, and throws
// UserError. All but the first two require a document that has a ruleset.

namespace hedgerow {

void attachRuleset(Document& document, const QString& path);
/// Writes the document's tables to `path`, and shares them from there.
void moveToRuleset(Document& document, const QString& path, ReplaceMode replaceMode);
/// Applies the changes in the ruleset file, even to a read-only document.
void reloadRuleset(Document& document);

// An empty `entry` denotes the rules.
void saveEntryToRuleset(Document& document, EntryKey entry);
void revertEntryToRuleset(Document& document, EntryKey entry);

} // namespace hedgerow
