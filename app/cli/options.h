#pragma once

#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/formats/formats.h"
#include "core/base/files.h"
#include "core/formats/game_json/result_writer.h"

// Options, and their handling, that many commands share.

namespace hedgerow {

/// `MAP`
[[nodiscard]] Parameter makeMapParameter();
/// `--json`
[[nodiscard]] Parameter makeJsonParameter();
/// `--unit`
[[nodiscard]] Parameter makeUnitParameter(const QString& help);
/// `-o` or `--output`
[[nodiscard]] Parameter makeOutputParameter(const QString& help);

/// `--replace`
[[nodiscard]] Parameter makeReplaceParameter();
/// For a command that has `--replace`.
[[nodiscard]] ReplaceMode getReplaceMode(const Arguments& arguments);
/// Writes the files of `batch`, and prints its warnings.
void writeAndWarn(const OutputBatch& batch);

/// `--mapping` and `--level`, which every command that opens maps takes.
[[nodiscard]] std::vector<Parameter> makeImportParameters();

/// Reads `--mapping`, or returns the default mapping.
[[nodiscard]] Mapping getMappingArgument(const Arguments& arguments);
/// Opens any map, and prints what could not be kept. With no `level`, the one that `--level` names.
[[nodiscard]] ImportedMap openAndReport(const Arguments& arguments, const QString& path,
                                        const QString& level = {});
/// Prints the warnings about `level`, which was read from `path`.
[[nodiscard]] CompiledLevel compileAndWarn(const QString& path, const Level& level);
/// `--path`
[[nodiscard]] Parameter makePathParameter();
/// Opens `copyPath`, a revision of the map `homePath`, and prints what could not be kept.
[[nodiscard]] ImportedMap openRevision(const Arguments& arguments, const QString& copyPath,
                                       const QString& homePath);
/// `--turn` and `--switch`, which every query takes.
[[nodiscard]] std::vector<Parameter> makeStateParameters();
/// Returns `compiled` in the state that those options select.
[[nodiscard]] CompiledLevel applyStateArguments(const Arguments& arguments,
                                                const CompiledLevel& compiled);
/// Opens `MAP`, prints its warnings, and applies `--sight`, `--turn` and `--switch`.
[[nodiscard]] CompiledLevel loadMap(const Arguments& arguments);
/// The unit that `--unit` names; None without that option.
[[nodiscard]] UnitKey getUnitArgument(const Arguments& arguments, const CompiledLevel& compiled);

/// With `--json`, prints one object, whose members `writeFields(out)` adds. Returns whether it did.
bool printJsonIfRequested(const Arguments& arguments, const CompiledLevel& compiled,
                          const std::function<void(ResultWriter&)>& writeFields);

template <class Enum> QStringList listKeywordChoices() {
    QStringList choices;
    for (const auto& keyword : keywords<Enum>) {
        choices.append(toText(keyword.word));
    }
    return choices;
}

/// `text(item)` for each item, with spaces between; a dash for none.
QString formatList(const auto& items, auto text) {
    QStringList words;
    for (const auto& item : items) {
        words.append(text(item));
    }
    return words.isEmpty() ? "-" : words.join(' ');
}

} // namespace hedgerow
