#include "core/document/document.h"

#include "core/base/text.h"
#include "core/model/identity.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

constexpr int undoLimit = 1000;

/// Returns the inverse of `patch`, and appends both to `dirtied`.
Patch applyPatchTo(CompiledLevel& compiled, const Patch& patch, Patch& dirtied) {
    Patch inverse = compiled.apply(patch);
    dirtied.append(inverse);
    dirtied.append(patch);
    return inverse;
}

} // namespace

PreparedEdit::PreparedEdit(CompiledLevel snapshot, Patch forward)
    : result(std::move(snapshot)), patch(std::move(forward)) {
    assignRandomUids(result.level(), patch);
    inverse = result.apply(patch);
}

/// Holds the inverse of its last action, so undo and redo are the same operation.
class Document::PatchStep : public QUndoCommand {
public:
    PatchStep(Document& document, const QString& text, Patch undo, JobRunner runner = nullptr)
        : QUndoCommand(text), document_(document), other_(std::move(undo)),
          runner_(std::move(runner)) {}

    void undo() override {
        document_.cancel();
        Patch dirtied;
        if (runner_) {
            // The GUI thread keeps reading `compiled_` while the job runs.
            CompiledLevel result = document_.compiled_;
            runner_(
                text(), [&] { other_ = applyPatchTo(result, other_, dirtied); },
                Cancellation::Forbidden);
            document_.compiled_ = std::move(result);
        } else {
            other_ = applyPatchTo(document_.compiled_, other_, dirtied);
        }
        emit document_.changed(&dirtied);
    }
    void redo() override {
        // QUndoStack::push() calls redo(), but the edit is already applied by then.
        if (std::exchange(pushed_, true)) {
            undo();
        }
    }

private:
    Document& document_;
    Patch other_;
    JobRunner runner_; ///< Null for a step that is applied in place.
    bool pushed_ = false;
};

class Document::SwapStep : public QUndoCommand {
public:
    SwapStep(Document& document, const QString& text, CompiledLevel level)
        : QUndoCommand(text), document_(document), other_(std::move(level)) {}

    void undo() override {
        document_.cancel();
        emit document_.aboutToReplaceLevel();
        std::swap(document_.compiled_, other_);
        emit document_.changed(nullptr);
    }
    void redo() override { undo(); }

private:
    Document& document_;
    CompiledLevel other_;
};

Document::Document(CompiledLevel compiled, DocumentFiles files)
    : compiled_(std::move(compiled)), files_(std::move(files)), saved_(getLevel()) {
    history_.setUndoLimit(undoLimit);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

QString Document::getTitle() const {
    const QString file =
        files_.path.isEmpty() && files_.name.isEmpty() ? files_.source : files_.path;
    if (!file.isEmpty()) {
        return QFileInfo(file).fileName();
    }
    return files_.name.isEmpty() ? DocumentTr::tr("Untitled") : files_.name;
}

void Document::markChangedOnDisk(Level level, const FileVersion& version) {
    saved_ = std::move(level);
    files_.version = version;
    history_.resetClean();
}

void Document::markSaved(const QString& path, const FileVersion& version) {
    files_.path = path;
    files_.version = version;
    saved_ = getLevel();
    history_.setClean();
    emit titleChanged();
}

bool Document::pollFileStamp() {
    const FileStamp stamp = readFileStamp(files_.path);
    return std::exchange(files_.version.stamp, stamp) != stamp;
}

void Document::edit(const QString& text, PatchResult patch) {
    cancel();
    extendGesture(std::move(patch));
    commit(text);
}

void Document::edit(const QString& text, const PreparedEdit& prepared) {
    if (readOnly_) {
        emit refused();
    } else if (!prepared.inverse.empty()) {
        compiled_ = prepared.result;
        Patch dirtied = prepared.inverse;
        dirtied.append(prepared.patch);
        emit changed(&dirtied);
        history_.push(new PatchStep(*this, text, prepared.inverse, runner_));
    }
}

void Document::draw(const QString& text, PatchResult patch) {
    edit(text, addSymmetry(getGestureBase(), std::move(patch)));
}

void Document::setSymmetry(Symmetry symmetry) {
    symmetry_ = symmetry;
    emit symmetryChanged();
}

void Document::replace(const QString& text, CompiledLevel level) {
    history_.push(new SwapStep(*this, text, std::move(level)));
}

void Document::stroke(PatchResult patch) {
    extendGesture(addSymmetry(compiled_, std::move(patch)));
}

void Document::setReadOnly(bool readOnly) {
    cancel();
    readOnly_ = readOnly;
    emit titleChanged();
    emit readOnlyChanged();
}

PatchResult Document::addSymmetry(const CompiledLevel& compiled, PatchResult patch) const {
    return patch ? applySymmetry(compiled, *std::move(patch), getSymmetry()) : patch;
}

void Document::extendGesture(PatchResult patch) {
    if (readOnly_) {
        emit refused();
        return;
    }
    if (!patch) {
        emit operationFailed(patch.error().toString());
        return;
    }
    if (!gesture_) {
        gesture_ = {compiled_};
    }
    assignRandomUids(getLevel(), *patch);
    Patch dirtied;
    if (Patch undo = applyPatchTo(compiled_, *patch, dirtied); !undo.empty()) {
        gesture_->undos.push_back(std::move(undo));
        gesture_->dirtied.append(dirtied);
        emit changed(&dirtied);
    }
}

void Document::restroke(PatchResult patch) {
    if (!gesture_) {
        stroke(std::move(patch));
        return;
    }
    patch = addSymmetry(gesture_->before, std::move(patch));
    if (!patch) {
        emit operationFailed(patch.error().toString());
        return;
    }
    compiled_ = gesture_->before;
    Patch dirtied = std::exchange(gesture_->dirtied, {});
    assignRandomUids(getLevel(), *patch);
    gesture_->undos = {applyPatchTo(compiled_, *patch, gesture_->dirtied)};
    dirtied.append(gesture_->dirtied);
    emit changed(&dirtied);
}

void Document::commit(const QString& text) {
    std::optional<Gesture> done = std::exchange(gesture_, std::nullopt);
    Patch undo;
    for (; done && !done->undos.empty(); done->undos.pop_back()) {
        undo.append(std::move(done->undos.back()));
    }
    if (!undo.empty()) {
        history_.push(new PatchStep(*this, text, std::move(undo)));
    }
}

void Document::cancel() {
    if (std::optional<Gesture> dropped = std::exchange(gesture_, std::nullopt)) {
        compiled_ = std::move(dropped->before);
        emit changed(&dropped->dirtied);
    }
}

} // namespace hedgerow
