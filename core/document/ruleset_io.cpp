#include "core/document/ruleset_io.h"

#include "core/base/text.h"
#include "core/document/document_io.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/map_file.h"

namespace hedgerow {

namespace {

QString getRulesetPath(const Document& document) {
    return toText(document.getLevel().tables.ruleset->path.absolute);
}

} // namespace

void attachRuleset(Document& document, const QString& path) {
    document.edit(DocumentTr::tr("Use Ruleset"),
                  useRuleset(document.getLevel(), readRuleset(path)));
}

void moveToRuleset(Document& document, const QString& path, ReplaceMode replaceMode) {
    const Patch patch =
        getOrThrow(extractRuleset(document.getLevel(), resolvePath({}, path.toStdString())));
    writeOutputs({{{path, writeRuleset(document.getLevel().tables, path)}},
                  listInputs(document),
                  replaceMode});
    document.edit(DocumentTr::tr("Use Ruleset"), patch);
}

void reloadRuleset(Document& document) {
    const GameDefinitions& old = document.getLevel().tables;
    const Patch patch =
        getOrThrow(useRuleset(document.getLevel(), readRuleset(getRulesetPath(document))));
    const GameDefinitions& tables = patch.tables.value();
    if (haveSameEntries(tables, old) &&
        haveSameEntries(tables.ruleset->tables, old.ruleset->tables)) {
        return;
    }
    // Entries that were removed from the ruleset must now be saved in the map.
    const auto countOwnEntries = [](const GameDefinitions& all) {
        const GameDefinitions& shared = all.ruleset->tables;
        return std::array{all.terrains.size() - shared.terrains.size(),
                          all.fenceTypes.size() - shared.fenceTypes.size(),
                          all.teams.size() - shared.teams.size(),
                          all.unitTypes.size() - shared.unitTypes.size()};
    };
    const auto listSymbols = [](const GameDefinitions& all) {
        std::u32string text;
        for (const auto& [key, terrain] : all.terrains) {
            text += terrain.symbol;
        }
        return text;
    };
    const bool staysUnmodified = !document.isModified() &&
                                 countOwnEntries(tables) == countOwnEntries(old) &&
                                 listSymbols(tables).starts_with(listSymbols(old));
    if (document.isReadOnly()) {
        // A read-only document rejects edits, but must still track its files.
        Level level = document.getLevel();
        applyPatch(level, patch);
        document.replace(DocumentTr::tr("Reload Ruleset"), CompiledLevel(std::move(level)));
    } else {
        document.edit(DocumentTr::tr("Reload Ruleset"), patch);
    }
    if (staysUnmodified) {
        document.getHistory().setClean();
    }
}

void saveEntryToRuleset(Document& document, EntryKey entry) {
    const QString path = getRulesetPath(document);
    const Patch patch = getOrThrow(publishToRuleset(document.getLevel(), readRuleset(path), entry));
    writeOutputs({{{.path = path,
                    .bytes = writeRuleset(patch.tables.value().ruleset->tables, path),
                    .originals = {path}}}});
    document.edit(DocumentTr::tr("Save to the Ruleset"), patch);
}

void revertEntryToRuleset(Document& document, EntryKey entry) {
    document.edit(
        DocumentTr::tr("Use Ruleset"),
        revertToRuleset(document.getLevel(), readRuleset(getRulesetPath(document)), entry));
}

} // namespace hedgerow
