#include "app/editor/features/review/location_marker.h"

#include "app/editor/canvas/mark_item.h"
#include "app/editor/features/review/review.h"
#include "app/editor/framework/location_lookup.h"

#include <QMenu>
#include <QRegularExpression>

namespace hedgerow {
namespace {

constexpr auto markerProperty = "markedPlace";

QString quoteForShell(QString word) {
    static const QRegularExpression plain(R"(\A[\w.,/+-]+\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

} // namespace

void showMarker(const ReviewServices& services, const CompiledLevel& snapshot,
                const MapLocation& location) {
    if (location.cell == Cell::Outside) {
        clearMarker(services);
        return;
    }
    Canvas& canvas = *services.canvases.getCurrent();
    const Vec position = getCellPosition(snapshot, location.cell);
    setMarks(canvas, MarkLayer::Focus, drawMarks(snapshot, {{location, focusColour}}));
    canvas.setProperty(markerProperty, QPointF(position.x, position.y));
    constexpr double minLegibleZoom = 0.4;
    if (canvas.getZoom() < minLegibleZoom) {
        const QSizeF needed =
            canvas.getFrame().getPixelBounds(getSurroundingExtent(snapshot, location)).size();
        const QSizeF available = canvas.viewport()->size();
        const double fitting = canvas.getZoom() * std::min(available.width() / needed.width(),
                                                           available.height() / needed.height());
        canvas.zoomTo(std::clamp(fitting, minLegibleZoom, 1.0));
        canvas.centreOnPosition(position);
    } else if (!canvas.viewport()->rect().contains(canvas.toViewport(position).toPoint())) {
        canvas.centreOnPosition(position);
    }
}

void clearMarker(const ReviewServices& services) {
    if (Canvas* canvas = services.canvases.getCurrent()) {
        setMarks(*canvas, MarkLayer::Focus, nullptr);
        canvas->setProperty(markerProperty, {});
    }
}

void showNamedLocation(const ReviewServices& services, const QString& name) {
    const CompiledLevel& compiled = services.sessions.getDocument()->getCompiled();
    showMarker(services, compiled,
               MapLocation::from(BoardGeometry(compiled).cellAt(resolveLocation(compiled, name))));
}

Cell getContextCell(const ReviewServices& services) {
    const Canvas& canvas = *services.canvases.getCurrent();
    const MapSession& session = canvas.getSession();
    const Document& document = session.getDocument();
    const BoardGeometry geometry(document.getCompiled());
    const ObjectSet& objects = session.getSelection().objects;
    if (canvas.getPointer() && canvas.getPointer()->cell != Cell::Outside) {
        return geometry.cellAt(canvas.getPointer()->position);
    }
    if (const QVariant marked = canvas.property(markerProperty); marked.isValid()) {
        return geometry.cellAt({marked.toPointF().x(), marked.toPointF().y()});
    }
    if (!objects.get<PointKey>().empty()) {
        return geometry.cellAt(
            toVec(document.getLevel().points[*objects.get<PointKey>().begin()].at));
    }
    if (session.getSelection().cells.empty() && !objects.get<UnitKey>().empty()) {
        return document.getLevel().units[*objects.get<UnitKey>().begin()].cell;
    }
    return session.getSelection().cells.first();
}

QString formatOpenCommand(const ReviewServices& services, const QString& cell) {
    return "hedgerow --read-only " + quoteForShell(services.sessions.getDocument()->getTitle()) +
           (cell.isEmpty() ? QString() : " --at " + quoteForShell(cell));
}

void addReadOnlyToggle(const ReviewServices& services) {
    services.commands.getMenu(Menu::File)->addSeparator();
    QAction* lock = services.commands.addCommand(
        {"read-only", EditorTr::tr("Read-On&ly"), Menu::File}, [&services] {
            Document& document = *services.sessions.getDocument();
            document.setReadOnly(!document.isReadOnly());
        });
    lock->setCheckable(true);
    QObject::connect(&services.sessions, &SessionManager::editStateChanged, lock,
                     [&services, lock] {
                         lock->setChecked(services.sessions.getDocument() &&
                                          services.sessions.getDocument()->isReadOnly());
                     });
    QObject::connect(
        &services.sessions, &SessionManager::opened, lock, [&services](Document* document) {
            QObject::connect(document, &Document::operationFailed, &services.status,
                             [&services](const QString& message) {
                                 services.status.showStatusMessage(message);
                             });
            QObject::connect(document, &Document::refused, &services.status, [&services] {
                services.status.showStatusMessage(
                    EditorTr::tr("This map is read-only. The File menu unlocks it."));
            });
        });
}

} // namespace hedgerow
