#include "app/editor/features/editing/clip_serialization.h"
#include "app/editor/features/editing/clips.h"
#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/side_effects.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace hedgerow {

namespace {

/// Holds a snapshot for pasting within this process, and serializes it only on request.
class ClipData : public QMimeData {
public:
    explicit ClipData(Clip copied) : clip(std::move(copied)) {}

    [[nodiscard]] QStringList formats() const override { return {clipMimeType}; }

    Clip clip;

protected:
    [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType) const override {
        try {
            return format == clipMimeType ? writeClip(clip) : QVariant();
        } catch (const std::exception&) {
            return {}; // The pasting process reports the error.
        }
    }
};

void clearSelected(const EditingServices& services, const QString& text) {
    MapSession& session = *services.sessions.getCurrent();
    Document& document = session.getDocument();
    const Clip clip = getSelectedClip(session);
    const ObjectSet selected = session.getSelection().objects;
    const auto edit =
        runWithProgress(services.window, text, [clip, selected, symmetry = document.getSymmetry()] {
            const Patch patch = getOrThrow(clearClip(clip));
            // Objects on selected cells are removed without a prompt; objects that depend on a
            // selected point require one.
            const bool needsPrompt =
                clip.cells.empty() &&
                !describeSideEffects(clip.source.level(), patch, selected).isEmpty();
            return std::pair(
                PreparedEdit(clip.source, getOrThrow(applySymmetry(clip.source, patch, symmetry))),
                needsPrompt);
        });
    if (edit && (!edit->second || confirmSideEffects(services.window, document.getLevel(), text,
                                                     edit->first.patch, selected))) {
        document.edit(text, edit->first);
    }
}

void copySelected(const MapSession& session) {
    QApplication::clipboard()->setMimeData(new ClipData(getSelectedClip(session)));
}

void paste(const EditingServices& services, QAction* fallback) {
    const QMimeData* data = QApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(clipMimeType) || !services.sessions.getDocument()) {
        fallback->trigger();
    } else if (const auto* own = dynamic_cast<const ClipData*>(data)) {
        services.tools.requestStamp(own->clip, StampMode::Once);
    } else if (const auto clip = runWithProgress(
                   services.window, EditorTr::tr("Working…"),
                   [bytes = data->data(clipMimeType)] { return readClip(bytes); })) {
        services.tools.requestStamp(*clip, StampMode::Once);
    }
}

} // namespace

void addClipboardCommands(const EditingServices& services, QAction* pasteFallback) {
    services.commands.addCommand(
        {"cut", EditorTr::tr("Cu&t"), Menu::Edit, {QKeySequence::Cut}, hasSelection}, [&services] {
            copySelected(*services.sessions.getCurrent());
            clearSelected(services, EditorTr::tr("Cut"));
        });
    services.commands.addCommand(
        {"copy", EditorTr::tr("&Copy"), Menu::Edit, {QKeySequence::Copy}, hasSelection, false},
        [&services] { copySelected(*services.sessions.getCurrent()); });
    services.commands.addCommand(
        {"paste", EditorTr::tr("&Paste"), Menu::Edit, {QKeySequence::Paste}, nullptr},
        [&services, pasteFallback] { paste(services, pasteFallback); });
    services.commands.addCommand({"duplicate",
                                  EditorTr::tr("Dupl&icate"),
                                  Menu::Edit,
                                  {QKeySequence("Ctrl+D")},
                                  hasSelection},
                                 [&services] {
                                     services.tools.requestStamp(
                                         getSelectedClip(*services.sessions.getCurrent()),
                                         StampMode::Once);
                                 });
    services.commands.addCommand({"delete",
                                  EditorTr::tr("&Delete"),
                                  Menu::Edit,
                                  {QKeySequence::Delete, Qt::Key_Backspace},
                                  hasSelection},
                                 [&services] { clearSelected(services, EditorTr::tr("Delete")); });
}

} // namespace hedgerow
