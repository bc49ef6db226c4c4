#pragma once

#include "core/base/files.h"
#include "core/document/job_runner.h"
#include "core/model/compile/compiled_level.h"
#include "core/operations/arranging/symmetry.h"

#include <QUndoStack>

namespace hedgerow {

/// Identifies the contents of a file.
struct FileVersion {
    FileStamp stamp;
    QByteArray fingerprint; ///< Empty if the file could not be read.
};

/// The files that a document is associated with.
struct DocumentFiles {
    QString path;        ///< The target of Save. Empty until the map has a `.hedge` file.
    QString source;      ///< The file that it was read from, in any format.
    QString name;        ///< The title of a map with no file.
    FileVersion version; ///< Of the file at `path`, when it was last read or written.
};

/// A patch that has been applied to a snapshot, on any thread.
struct PreparedEdit {
    PreparedEdit(CompiledLevel snapshot, Patch forward);

    CompiledLevel result;
    Patch patch;
    Patch inverse;
};

/// An open map with its undo history. Every change goes through it. document_io.h has the functions
/// that open, save and export one.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(CompiledLevel compiled, DocumentFiles files = {});

    [[nodiscard]] const CompiledLevel& getCompiled() const { return compiled_; }
    [[nodiscard]] const Level& getLevel() const { return compiled_.level(); }
    [[nodiscard]] QUndoStack& getHistory() { return history_; }
    [[nodiscard]] const QUndoStack& getHistory() const { return history_; }

    [[nodiscard]] const DocumentFiles& getFiles() const { return files_; }
    [[nodiscard]] QString getTitle() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    /// The level as it was last read or written.
    [[nodiscard]] const Level& getSavedLevel() const { return saved_; }
    /// Records that the file at `path` holds the current level.
    void markSaved(const QString& path, const FileVersion& version);
    /// Records that the file holds `level`, so no state in the history counts as saved.
    void markChangedOnDisk(Level level, const FileVersion& version);
    /// Returns whether the file's stamp differs from the last one seen, and records the new one.
    bool pollFileStamp();

    /// While it is, edits and gestures do nothing. replace() still follows the file.
    [[nodiscard]] bool isReadOnly() const { return readOnly_; }
    void setReadOnly(bool readOnly);

    // These take the result of an operation. An error changes nothing, and emits operationFailed().

    /// One undo step, named by `text`.
    void edit(const QString& text, PatchResult patch);
    /// The same, for an edit that was prepared from getCompiled(). Its undo and redo use the job
    /// runner.
    void edit(const QString& text, const PreparedEdit& prepared);
    /// The same, with its images under the symmetry.
    void draw(const QString& text, PatchResult patch);
    /// One undo step for what a patch cannot do: change the size of the board.
    void replace(const QString& text, CompiledLevel level);

    /// Sets the runner for slow undo steps. By default they block the calling thread.
    void setJobRunner(JobRunner runner) { runner_ = std::move(runner); }

    /// None while the board lacks the one that was chosen.
    [[nodiscard]] Symmetry getSymmetry() const {
        return hasSymmetry(getLevel(), symmetry_) ? symmetry_ : Symmetry::None;
    }
    void setSymmetry(Symmetry symmetry);

    // A gesture shows at once, follows the symmetry, and becomes one undo step when it is
    // committed.

    /// Adds to the gesture a patch made for getCompiled().
    void stroke(PatchResult patch);
    /// Replaces all that the gesture has done with a patch made for getGestureBase().
    void restroke(PatchResult patch);
    void commit(const QString& text);
    void cancel();
    [[nodiscard]] bool isInGesture() const { return gesture_.has_value(); }
    [[nodiscard]] const CompiledLevel& getGestureBase() const {
        return gesture_ ? gesture_->before : compiled_;
    }

signals:
    /// `dirtied` holds the old and the new state of all that changed; null means everything.
    void changed(const hedgerow::Patch* dirtied);
    /// Precedes the changed() of replace(), and of its undo and redo.
    void aboutToReplaceLevel();
    void symmetryChanged();
    void readOnlyChanged();
    /// The title, whether there is unsaved work, or whether it is read-only.
    void titleChanged();
    /// An edit was tried while it is read-only.
    void refused();
    void operationFailed(const QString& message);

private:
    struct Gesture {
        CompiledLevel before;
        std::vector<Patch> undos;
        Patch dirtied;
    };
    class PatchStep;
    class SwapStep;

    [[nodiscard]] PatchResult addSymmetry(const CompiledLevel& compiled, PatchResult patch) const;
    void extendGesture(PatchResult patch);

    CompiledLevel compiled_;
    DocumentFiles files_;
    Level saved_;
    std::optional<Gesture> gesture_;
    Symmetry symmetry_ = Symmetry::None;
    bool readOnly_ = false;
    JobRunner runner_ = runInline;
    QUndoStack history_;
};

} // namespace hedgerow
