#include "app/editor/canvas/layer_item.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/app/editor/job_probe.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

class LayerItemTest : public QObject {
    Q_OBJECT

    static inline std::shared_ptr<JobProbe> probe;

    /// Adds an overlay whose job blocks on `probe` to the current canvas, which owns it.
    static LayerItem* addBlockingOverlay(const EditorFixture& editor) {
        static const Layer layer{.overlay = "blocking", .draw = [](const CompiledLevel&, Focus) {
                                     std::shared_ptr(probe)->block();
                                     return std::shared_ptr<const Drawing>();
                                 }};
        waitForAllJobs();
        probe = std::make_shared<JobProbe>();
        auto* item = new LayerItem(editor.getCanvas(), layer);
        editor.getCanvas().scene()->addItem(item);
        item->refresh(std::nullopt);
        return item;
    }

private slots:
    void closingMapStopsOverlayJob() {
        const EditorFixture editor(Level(GridShape{2, 2}));
        addBlockingOverlay(editor);
        QTRY_COMPARE(probe->startCount, 1);
        editor.runCommand("close");
        QTRY_COMPARE(probe->cancelCount, 1);
    }

    void resetStopsOverlayJob() {
        const EditorFixture editor(Level(GridShape{2, 2}));
        LayerItem* item = addBlockingOverlay(editor);
        QTRY_COMPARE(probe->startCount, 1);
        item->reset();
        QVERIFY(!item->isBusy());
        QTRY_COMPARE(probe->cancelCount, 1);
    }

    void focusChangeRestartsOverlayJob() {
        const EditorFixture editor(Level(GridShape{2, 2}));
        LayerItem* item = addBlockingOverlay(editor);
        QTRY_COMPARE(probe->startCount, 1);
        item->restart();
        QTRY_COMPARE(probe->startCount, 2);
        QCOMPARE(probe->cancelCount, 1);
    }
};

HEDGEROW_TEST(LayerItemTest)

} // namespace hedgerow::test

#include "layer_item_test.moc"
