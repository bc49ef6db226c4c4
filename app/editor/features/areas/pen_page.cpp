#include "app/editor/features/areas/areas.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/field_controls.h"
#include "core/analysis/enclosures/enclosure_analysis.h"
#include "core/formats/common/decimals.h"
#include "core/model/labels.h"
#include "core/operations/names.h"

#include <QTimer>

namespace hedgerow {

namespace {

QString describeEnclosure(const EnclosureAnalysis& analysis, EnclosureId id) {
    constexpr std::uint32_t maxTracedCells = 100'000;
    const Enclosure& enclosure = analysis.enclosures()[id];
    const EnclosureContents& contents = analysis.getContents(id);
    QStringList facts{EditorTr::tr("%n cell(s)", nullptr, static_cast<int>(enclosure.cellCount))};
    if (enclosure.cellCount <= maxTracedCells) {
        const EnclosureShape shape = analysis.getShape(id);
        facts << EditorTr::tr("area %1").arg(toText(roundTo(shape.area, 1)))
              << EditorTr::tr("perimeter %1").arg(toText(roundTo(shape.perimeter, 1)));
    }
    facts << EditorTr::tr("%n unit(s)", nullptr, static_cast<int>(contents.units.size()))
          << EditorTr::tr("%n point(s)", nullptr, static_cast<int>(contents.points.size()));
    if (enclosure.parent != EnclosureId::None) {
        facts << EditorTr::tr("inside enclosure %1").arg(indexOf(enclosure.parent));
    }
    return facts.join(", ");
}

/// Returns the name field. If `key` is unused, the first edit creates that pen, anchored at `cell`.
QWidget* addPenFields(Form& form, Document& document, PenKey key, Cell cell) {
    const auto edit = createEditor<Pen>(
        document, EditorTr::tr("Edit Pen"), [key, cell](const Level& level, const auto& mutate) {
            if (level.pens.find(key)) {
                return editObjects<PenKey>(level, {key}, mutate);
            }
            Pen pen{makeNumberedName(level.pens, EditorTr::tr("Pen").toStdString()), cell};
            mutate(pen);
            return addObject<PenKey>(level, std::move(pen));
        });
    const Pen* found = document.getLevel().pens.find(key);
    const Pen pen = found ? *found : Pen();
    QWidget* name = addFieldControls(form, pen, edit).at("name");
    form.addSideButton(name, "remove", EditorTr::tr("Remove the name"), true, [&document, key] {
        document.edit(EditorTr::tr("Remove Pen Name"),
                      removeObjects(document.getLevel(), ObjectSet::of(key)));
    });
    if (found && pen.anchor != cell) {
        form.addButton(EditorTr::tr("Anchor the Name Here"),
                       [edit, cell] { createSetter(edit, &Pen::anchor)(cell); });
    }
    addPropertyFields(form, pen.properties, createPartEditor(edit, &Pen::properties));
    return name;
}

struct EnclosureSummary {
    EnclosureId id = EnclosureId::None;
    QString description;
    std::vector<PenKey> pens;

    friend bool operator==(const EnclosureSummary&, const EnclosureSummary&) = default;
};

EnclosureSummary summariseEnclosure(const CompiledLevel& compiled, Cell cell) {
    const EnclosureAnalysis analysis(compiled);
    EnclosureSummary summary{analysis.enclosures().at(cell)};
    summary.pens = analysis.getContents(summary.id).names;
    if (summary.id == EnclosureId::None) {
        std::erase_if(summary.pens,
                      [&](PenKey key) { return compiled.level().pens[key].anchor != cell; });
    } else {
        summary.description = describeEnclosure(analysis, summary.id);
    }
    return summary;
}

/// Finding the enclosure scans the whole map, so a job does it. After an edit, the previous summary
/// is shown until the job finishes.
class PenPage : public QObject {
public:
    explicit PenPage(const SessionManager& sessions) : sessions_(sessions) {
        connect(&sessions, &SessionManager::currentChanged, this,
                [this] { setCell(Cell::Outside); });
        connect(&sessions, &SessionManager::selectionChanged, this, [this] {
            const MapSession* session = sessions_.getCurrent();
            setCell(session ? session->getSelection().pen : Cell::Outside);
        });
        connect(&sessions, &SessionManager::editStateChanged, this, [this] { startJob(); });
        connect(&sessions, &SessionManager::gameStateChanged, this, [this] { startJob(); });
    }

    void addRows(Form& form, Document& document) {
        rebuild_ = form.getRebuildCallback();
        if (!document.getCompiled().board().contains(cell_)) {
            return;
        }
        if (!summary_) {
            form.addNote(EditorTr::tr("Measuring…"));
            return;
        }
        if (summary_->id == EnclosureId::None) {
            form.addHeading(
                EditorTr::tr("Open ground at %1").arg(formatCell(document.getLevel(), cell_)));
            form.addNote(EditorTr::tr("A name here goes to the pen that closes around this cell."));
        } else {
            form.addHeading(EditorTr::tr("Enclosure %1").arg(indexOf(summary_->id)));
            form.addNote(summary_->description);
        }
        const auto& pens = document.getLevel().pens;
        std::vector<PenKey> keys = summary_->pens;
        std::erase_if(keys, [&pens](PenKey key) { return !pens.find(key); });
        constexpr std::size_t maxShownPens = 8;
        keys.resize(std::clamp<std::size_t>(keys.size(), 1, maxShownPens), getUnnamedKey(pens));
        for (const PenKey key : keys) {
            if (key != keys.front()) {
                form.addHeading(EditorTr::tr("Merged with"));
            }
            QWidget* nameField = addPenFields(form, document, key, cell_);
            if (std::exchange(isNewCell_, false) && !pens.find(key)) {
                // The field can take the focus only once the panel has shown it.
                QTimer::singleShot(0, nameField, [nameField] { nameField->setFocus(); });
            }
        }
    }

private:
    /// The pen that an edit anchored at `cell_` since the last summary, or else the next free key.
    [[nodiscard]] PenKey getUnnamedKey(const auto& pens) const {
        const PenKey key = pens.findKey([this](const Pen& pen) { return pen.anchor == cell_; });
        return key == PenKey::None ? pens.nextKey() : key;
    }

    void setCell(Cell cell) {
        if (std::exchange(cell_, cell) != cell) {
            summary_.reset();
            isNewCell_ = true;
            startJob();
        }
    }

    void startJob() {
        job_.cancel();
        const Document* document = sessions_.getDocument();
        if (document && document->getCompiled().board().contains(cell_)) {
            job_.start([snapshot = sessions_.getCurrent()->getLevelInState(), cell = cell_] {
                return summariseEnclosure(snapshot, cell);
            });
        }
    }

    void showSummary(EnclosureSummary summary) {
        // A rebuild would discard text that is being typed.
        const bool needsRebuild = !summary_ || (summary != *summary_ && !isTextInputFocused());
        summary_ = std::move(summary);
        if (needsRebuild && rebuild_) {
            rebuild_();
        }
    }

    const SessionManager& sessions_;
    Cell cell_ = Cell::Outside;
    bool isNewCell_ = false; ///< Until the fields for `cell_` are first shown.
    std::optional<EnclosureSummary> summary_;
    std::function<void()> rebuild_;
    CoalescingJob<EnclosureSummary> job_{
        [this](EnclosureSummary summary) { showSummary(std::move(summary)); }};
};

} // namespace

FormPanel::Builder createPenPage(const SessionManager& sessions) {
    return [page = std::make_shared<PenPage>(sessions)](Form& form, Document& document) {
        page->addRows(form, document);
    };
}

} // namespace hedgerow
