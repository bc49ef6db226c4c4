#include "core/base/output_files.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

#include <filesystem>
#include <ranges>
#include <set>

namespace hedgerow {

namespace {

namespace fs = std::filesystem;

[[noreturn]] void throwOverwriteRefused(const QString& path, const QString& message) {
    throw UserError(Error{ErrorCode::OverwriteRefused, message, {path}});
}

[[noreturn]] void throwWriteFailed(const QString& path, const QString& reason) {
    throw UserError(
        Error{ErrorCode::WriteFailed, DocumentTr::tr("cannot be written: %1").arg(reason), {path}});
}

void throwIfFailed(const QString& path, std::error_code error) {
    if (error) {
        throwWriteFailed(path, QString::fromLocal8Bit(error.message().c_str()));
    }
}

/// Returns the same value for every name of one file, whether or not the file exists.
fs::path resolveLinks(const QString& path) {
    constexpr int maxLinkCount = 40;
    std::error_code error;
    fs::path resolved = fs::absolute(QFileInfo(path).filesystemFilePath(), error);
    // weakly_canonical() does not follow a dangling link.
    for (int count = 0; count < maxLinkCount && fs::is_symlink(resolved, error); ++count) {
        resolved = resolved.parent_path() / fs::read_symlink(resolved, error);
    }
    const fs::path canonical = fs::weakly_canonical(resolved, error);
    return error ? resolved : canonical;
}

std::set<fs::path> resolveLinks(QStringList paths) {
    paths.removeAll(QString());
    paths.removeDuplicates();
    std::set<fs::path> resolved;
    for (const QString& path : std::as_const(paths)) {
        resolved.insert(resolveLinks(path));
    }
    return resolved;
}

bool isPipeOrDevice(const QFileInfo& file) {
    return file.exists() && !file.isFile() && !file.isDir();
}

bool isUserDocument(const QFileInfo& file, QByteArrayView contents) {
    static const QStringList extensions{"hedge", "hedgerules", "hedgemapping", "tmx", "tmj"};
    static const QRegularExpression signature(
        R"re("format"\s*:\s*"hedgerow(-rules|-mapping)?"|\btiledversion\b)re");
    return extensions.contains(file.suffix(), Qt::CaseInsensitive) ||
           QString::fromUtf8(contents.first(std::min<qsizetype>(contents.size(), 1 << 20)))
               .contains(signature);
}

/// Classifies a non-empty regular file that the job does not read.
TargetState classifyExistingFile(const OutputFile& output, ReplaceMode replaceMode) {
    QFile file(output.path);
    if (!file.open(QIODevice::ReadOnly)) {
        throwWriteFailed(output.path, file.errorString());
    }
    const uchar* mapped = file.map(0, file.size());
    const QByteArray copy = mapped ? QByteArray() : file.readAll();
    const auto contents = mapped ? QByteArrayView(mapped, file.size()) : QByteArrayView(copy);
    if (output.isEarlierOutput && output.isEarlierOutput(contents)) {
        return TargetState::Replaceable;
    }
    if (replaceMode == ReplaceMode::Never || !isUserDocument(QFileInfo(file), contents)) {
        throwOverwriteRefused(
            output.path,
            DocumentTr::tr("exists, and is not an earlier output in this format. Write "
                           "to another file, or delete this one first."));
    }
    if (replaceMode == ReplaceMode::Unconfirmed) {
        throwOverwriteRefused(output.path,
                              DocumentTr::tr("exists already; give --replace to overwrite it"));
    }
    return TargetState::UserDocument;
}

/// Writes files beside their targets, and then renames all of them or none.
class FileTransaction {
public:
    FileTransaction() = default;
    Q_DISABLE_COPY_MOVE(FileTransaction)

    ~FileTransaction() {
        std::error_code ignored;
        for (const Entry& entry : entries_) {
            fs::remove(entry.staged, ignored);
            fs::remove(entry.backup, ignored);
        }
        // After a commit they hold files, so this fails.
        for (const fs::path& directory : createdDirectories_ | std::views::reverse) {
            fs::remove(directory, ignored);
        }
    }

    void stage(const OutputFile& output, bool createsDirectories) {
        const fs::path target = resolveLinks(output.path);
        if (createsDirectories) {
            createDirectory(output.path, target.parent_path());
        }
        const QFileInfo existing(target);
        if (existing.exists() && !existing.isWritable()) {
            throwWriteFailed(output.path, DocumentTr::tr("The file is read-only."));
        }
        entries_.push_back({output.path, target, makeTemporaryPath(target)});
        // QSaveFile also flushes to the disk.
        QSaveFile file(QFileInfo(entries_.back().staged).filePath());
        const bool isOpen = file.open(QIODevice::WriteOnly);
        if (isOpen && existing.exists()) {
            file.setPermissions(existing.permissions());
            file.unsetError(); // Some file systems have no permissions.
        }
        // Without flush(), commit() can accept a truncated file when the disk is full.
        if (!isOpen || file.write(output.bytes) != output.bytes.size() || !file.flush() ||
            !file.commit()) {
            throwWriteFailed(output.path, file.errorString());
        }
    }

    void commit() {
        std::error_code error;
        for (Entry& entry : entries_) {
            // Nothing can fail after the last rename, so its target needs no backup.
            if (&entry != &entries_.back() && fs::exists(entry.target, error)) {
                entry.backup = makeTemporaryPath(entry.target);
                if (fs::create_hard_link(entry.target, entry.backup, error); error) {
                    fs::copy_file(entry.target, entry.backup, error);
                }
                throwIfFailed(entry.path, error);
            }
        }
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (fs::rename(entries_[index].staged, entries_[index].target, error); error) {
                rollBack(index);
                throwIfFailed(entries_[index].path, error);
            }
        }
    }

private:
    struct Entry {
        QString path; ///< As the user spelled it.
        fs::path target;
        fs::path staged;
        fs::path backup;
    };

    static fs::path makeTemporaryPath(const fs::path& target) {
        return target.parent_path() /
               (".hedgerow-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
    }

    void createDirectory(const QString& outputPath, const fs::path& directory) {
        std::error_code error;
        if (directory.has_relative_path() && !fs::exists(directory, error)) {
            createDirectory(outputPath, directory.parent_path());
            fs::create_directory(directory, error);
            throwIfFailed(outputPath, error);
            createdDirectories_.push_back(directory);
        }
    }

    void rollBack(std::size_t renamedCount) {
        std::error_code ignored;
        for (Entry& entry : entries_ | std::views::take(renamedCount)) {
            if (entry.backup.empty()) {
                fs::remove(entry.target, ignored);
            } else {
                // A backup that cannot be restored is kept.
                fs::rename(std::exchange(entry.backup, {}), entry.target, ignored);
            }
        }
    }

    std::vector<Entry> entries_;
    std::vector<fs::path> createdDirectories_;
};

} // namespace

std::vector<TargetState> checkOutputs(const OutputBatch& batch) {
    const std::set<fs::path> inputs = resolveLinks(batch.inputs);
    std::set<fs::path> targets;
    const auto classify = [&](const OutputFile& output) {
        const QFileInfo existing(output.path);
        if (isPipeOrDevice(existing)) {
            return TargetState::Vacant;
        }
        if (output.path.isEmpty() || existing.isDir()) {
            throwWriteFailed(output.path, DocumentTr::tr("The path does not name a file."));
        }
        const fs::path target = resolveLinks(output.path);
        if (!targets.insert(target).second) {
            throwOverwriteRefused(output.path,
                                  DocumentTr::tr("two results would be written to this file"));
        }
        if (resolveLinks(output.originals).contains(target)) {
            return TargetState::Replaceable;
        }
        if (inputs.contains(target)) {
            throwOverwriteRefused(
                output.path, DocumentTr::tr("is one of the map's own files; write to another"));
        }
        return existing.size() == 0 ? TargetState::Vacant
                                    : classifyExistingFile(output, batch.replaceMode);
    };
    return batch.files | std::views::transform(classify) | std::ranges::to<std::vector>();
}

void writeOutputs(const OutputBatch& batch) {
    checkOutputs(batch);
    FileTransaction transaction;
    std::vector<const OutputFile*> streams;
    for (const OutputFile& output : batch.files) {
        if (isPipeOrDevice(QFileInfo(output.path))) {
            streams.push_back(&output);
        } else {
            transaction.stage(output, batch.createsDirectories);
        }
    }
    for (const OutputFile* output : streams) {
        QFile stream(output->path);
        if (!stream.open(QIODevice::WriteOnly) ||
            stream.write(output->bytes) != output->bytes.size() || !stream.flush()) {
            throwWriteFailed(output->path, stream.errorString());
        }
    }
    transaction.commit();
}

} // namespace hedgerow
