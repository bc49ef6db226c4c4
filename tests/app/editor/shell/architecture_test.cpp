#include "app/editor/canvas/stroke_tool.h"
#include "core/document/export.h"
#include "core/formats/hedge/field_reader.h"
#include "core/operations/units.h"
#include "core/validation/check_context.h"
#include "tests/app/editor/editor_fixture.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

#include "architecture_examples.inc"

/// The worked examples of docs/architecture.md.
class ArchitectureTest : public QObject {
    Q_OBJECT

    static constexpr GridShape shape{4, 1};

    static CompiledLevel makeTwoUnitLevel() {
        CompiledLevel compiled{Level(shape)};
        const CellSet cells = CellSet::fromCells({shape.cellAt({0, 0}), shape.cellAt({2, 0})});
        compiled.apply(getOrThrow(placeUnits(compiled, cells, TeamKey{1}, UnitTypeKey::None)));
        return compiled;
    }

    static int readTrapDamage(const QByteArray& json) {
        const JsonDocument document(json, "trap.json");
        Trap trap;
        JsonFields::read(document.root(), [&trap](JsonFields& fields) {
            FieldReader(BoardKind::Square).readFields(fields, trap);
        });
        return trap.damage;
    }

private slots:
    void fieldIsReadWithItsDefaultAndRange() {
        QCOMPARE(readTrapDamage(R"({"damage": 7})"), 7);
        QCOMPARE(readTrapDamage("{}"), 1);
        QVERIFY_THROWS_EXCEPTION(UserError, readTrapDamage(R"({"damage": 101})"));
    }

    void checkFindsWhatTheOperationChanged() {
        CompiledLevel compiled = makeTwoUnitLevel();
        compiled.apply(getOrThrow(killUnits(compiled, CellSet::fromCells({shape.cellAt({2, 0})}))));
        SharedSearches searches(compiled.board());
        CheckContext context(compiled, searches);
        findDeadUnits(context);
        QCOMPARE(context.findings.size(), 1U);
        QCOMPARE(context.findings[0].message, R"(Unit "unit-2" starts dead.)");
    }

    void toolMakesOneUndoStep() {
        EditorFixture editor(makeTwoUnitLevel().level());
        Assembly& parts = editor.getAssembly();
        const ToolServices services{parts.sessions, parts.canvases, parts.tools, parts.status};
        parts.tools.addTool(std::make_unique<KillTool>(services))->trigger();
        editor.dragMouse({editor.getCentre(0, 0), editor.getCentre(3, 0)});
        QVERIFY(editor.getLevel().units[UnitKey{1}].dead);
        QVERIFY(editor.getLevel().units[UnitKey{2}].dead);
        editor.pressKeys("Ctrl+Z");
        QVERIFY(!editor.getLevel().units[UnitKey{1}].dead);
        QVERIFY(!editor.getLevel().units[UnitKey{2}].dead);
    }

    void formatReplacesOnlyItsOwnOutput() {
        const QTemporaryDir directory;
        const ExportFormat format = makeRosterFormat();
        const ExportRequest request{.path = directory.filePath("roster.txt"), .format = &format};
        const auto exportRoster = [&request] {
            writeOutputs(prepareExport(makeTwoUnitLevel(), request, {}));
        };
        exportRoster();
        exportRoster();
        QCOMPARE(readFile(request.path), "# Roster\nunit-1\nunit-2\n");
        writeFile(request.path, "My notes\n");
        QVERIFY_THROWS_EXCEPTION(UserError, exportRoster());
    }
};

HEDGEROW_TEST(ArchitectureTest)

} // namespace hedgerow::test

#include "architecture_test.moc"
