#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/hedge/import_fields.h"
#include "core/formats/hedge/level_writer.h"
#include "core/formats/hedge/map_file.h"
#include "core/formats/hedge/review_fields.h"
#include "core/model/identity.h"

namespace hedgerow {

namespace {

QByteArray writeMapFile(const Level& level, const QString& path, bool withRows) {
    LevelWriter out(withUids(level), Defaults::Omit);
    if (!withRows) {
        out.omitRows();
    }
    out.setFile(path);
    const auto writeFields = [&] {
        out.writeField("format", mapFormatName);
        out.writeField("version", mapFormatVersion);
        out.writeKey("board").writeObject([&] { out.writeBoardFields(); });
        out.writeMapFields();
        out.writeFences();
        out.writeObjects();
        writeImportHistory(out, *level.imports);
        writeReview(out, *level.review);
    };
    out.writeObject(writeFields, JsonLayout::Lines);
    QByteArray bytes = out.finish();
    if (bytes.size() > maxFileSize) {
        throw UserError(FormatTr::tr("The map would be larger than the limit of 512 MiB."));
    }
    return bytes;
}

} // namespace

QByteArray writeMap(const Level& level, const QString& path) {
    return writeMapFile(level, path, true);
}

QByteArray writeMapWithoutRows(const Level& level, const QString& path) {
    return writeMapFile(level, path, false);
}

QByteArray writeRuleset(GameDefinitions tables, const QString& path) {
    tables.ruleset.reset();
    Level holder;
    holder.tables = std::move(tables);
    LevelWriter out(withUids(holder), Defaults::Omit);
    out.setFile(path);
    const auto writeFields = [&] {
        out.writeField("format", rulesetFormatName);
        out.writeField("version", mapFormatVersion);
        out.writeDefinitions();
    };
    out.writeObject(writeFields, JsonLayout::Lines);
    return out.finish();
}

} // namespace hedgerow
