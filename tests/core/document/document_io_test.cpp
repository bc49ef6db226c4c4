#include "core/base/catch_error.h"
#include "core/document/document_io.h"
#include "core/document/recovery.h"
#include "tests/support/review_maps.h"

#include <QTemporaryDir>

namespace hedgerow::test {

class DocumentIoTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> directory_;

    [[nodiscard]] QString getPath(const QString& name) const { return directory_->filePath(name); }

    /// Writes a.hedge as another program would.
    void writeTerrain(const QString& row) const {
        writeFile(getPath("a.hedge"), makeMapBytes(makeGridJson(row)));
    }

    static QString getTerrain(const Level& level) {
        QString row;
        for (int x = 0; x < level.grid()->width; ++x) {
            row += QChar(
                level.tables.terrains[level.terrain[indexOf(level.grid()->cellAt({x, 0}))]].symbol);
        }
        return row;
    }

    /// Opens a.hedge with `...` and paints its first cell, which gives `f..`.
    [[nodiscard]] std::unique_ptr<Document> openAndEdit() const {
        writeTerrain("...");
        std::unique_ptr<Document> document = openDocument(getPath("a.hedge"));
        const Level& level = document->getLevel();
        document->edit("Paint",
                       Patch{.terrain = {{level.grid()->cellAt({0, 0}), 1,
                                          findKeyByName(level.tables.terrains, "forest")}}});
        return document;
    }

    static std::optional<ErrorCode> getErrorCode(const auto& action) {
        return catchError(action).transform([](const Error& error) { return error.code; });
    }

    /// Leaves behind the recovery files of `document`, as a killed process would.
    void simulateCrash(Document& document) const {
        RecoveryWriter writer(getPath("recovery"),
                              [](const Error& error) { QFAIL(qPrintable(error.toString())); });
        writer.watch(document);
        QVERIFY(writer.flush());
        QVERIFY(OrphanedCopies(getPath("recovery")).getCopies().empty());
    }

private slots:
    void init() { directory_.emplace(); }

    void editsUndoesSavesAndExports() {
        const std::unique_ptr<Document> document = openAndEdit();
        QVERIFY(document->isModified());
        const auto exported =
            exportDocument(*document, {getPath("b.hedge"), findExportFormat("hedge")});
        QCOMPARE(getTerrain(openMap(getPath("b.hedge"))), "f..");
        QCOMPARE(getTerrain(openMap(getPath("a.hedge"))), "...");

        saveDocument(*document, getPath("a.hedge"));
        QVERIFY(!document->isModified());
        QCOMPARE(getTerrain(openMap(getPath("a.hedge"))), "f..");
        document->getHistory().undo();
        QVERIFY(document->isModified());

        ExportRequest again{getPath("b.hedge"), findExportFormat("hedge")};
        QCOMPARE(getErrorCode([&] { exportDocument(*document, again); }),
                 ErrorCode::OverwriteRefused);
        again.earlierFingerprint = exported.value_or(ExportResult()).fingerprint;
        exportDocument(*document, again);
        QCOMPARE(getTerrain(openMap(getPath("b.hedge"))), "...");
    }

    void saveNeedsConfirmationToReplaceOtherWork() {
        const std::unique_ptr<Document> document = openAndEdit();
        writeTerrain("..#");
        writeFile(getPath("b.hedge"), makeMapBytes(makeGridJson("~~~")));
        for (const QString& path : {getPath("a.hedge"), getPath("b.hedge")}) {
            const QByteArray before = readFile(path);
            QCOMPARE(getErrorCode([&] { saveDocument(*document, path); }),
                     ErrorCode::OverwriteRefused);
            QCOMPARE(readFile(path), before);
            saveDocument(*document, path, ReplaceMode::Confirmed);
            QCOMPARE(getTerrain(openMap(path)), "f..");
        }
    }

    void cancelledExportWritesNothing() {
        const JobRunner cancelAtOnce = [](const QString&, const std::function<void()>& work,
                                          Cancellation cancellation) {
            work();
            return cancellation == Cancellation::Forbidden;
        };
        QVERIFY(!exportDocument(*openAndEdit(), {getPath("a.json"), findExportFormat("json")},
                                cancelAtOnce));
        QVERIFY(!QFile::exists(getPath("a.json")));
    }

    void syncDoesWhatThePromptReturns() {
        for (const auto& [choice, expectedTerrain] : {std::pair(DiskSync::Merged, "f.#"),
                                                      {DiskSync::Reloaded, "..#"},
                                                      {DiskSync::KeptOurs, "f.."},
                                                      {DiskSync::Postponed, "f.."}}) {
            const std::unique_ptr<Document> document = openAndEdit();
            const DiskSyncPrompt prompt = [choice](const std::optional<Error>&) { return choice; };
            QCOMPARE(syncWithDisk(*document, prompt), DiskSync::Unchanged);
            writeTerrain("..#");
            QCOMPARE(syncWithDisk(*document, prompt), choice);
            QCOMPARE(getTerrain(document->getLevel()), expectedTerrain);
            QCOMPARE(document->isModified(), choice != DiskSync::Reloaded);
            QCOMPARE(getErrorCode([&] { saveDocument(*document, getPath("a.hedge")); }).has_value(),
                     choice == DiskSync::Postponed);
        }
    }

    void syncPromptsForUnmodifiedDocumentOnlyIfUnreadable() {
        writeTerrain("...");
        const std::unique_ptr<Document> document = openDocument(getPath("a.hedge"));
        std::vector<std::optional<Error>> prompts;
        const DiskSyncPrompt prompt = [&](const std::optional<Error>& error) {
            prompts.push_back(error);
            return DiskSync::Postponed;
        };
        writeTerrain("..#");
        QCOMPARE(syncWithDisk(*document, prompt), DiskSync::Reloaded);
        writeFile(getPath("a.hedge"), "{");
        QCOMPARE(syncWithDisk(*document, prompt), DiskSync::Postponed);
        QVERIFY(QFile::remove(getPath("a.hedge")));
        QCOMPARE(syncWithDisk(*document, prompt), DiskSync::Deleted);
        QVERIFY(document->isModified());
        QCOMPARE(prompts.size(), 1U);
        QCOMPARE(prompts[0].value_or(Error()).location.file, getPath("a.hedge"));
    }

    void recoversOntoOriginalOnlyIfUnchanged() {
        simulateCrash(*openAndEdit());
        const OrphanedCopies orphans(getPath("recovery"));
        QCOMPARE(orphans.getCopies().size(), 1U);
        const RecoveryCopy& copy = orphans.getCopies().front();
        QCOMPARE(copy.title, "a.hedge");

        const std::unique_ptr<Document> attached = recoverDocument(copy);
        QCOMPARE(attached->getFiles().path, getPath("a.hedge"));
        QCOMPARE(getTerrain(attached->getLevel()), "f..");
        attached->getHistory().undo();
        QCOMPARE(getTerrain(attached->getLevel()), "...");

        writeTerrain("..#");
        const std::unique_ptr<Document> detached = recoverDocument(copy);
        QVERIFY(detached->getFiles().path.isEmpty() && detached->isModified());
        QCOMPARE(getTerrain(detached->getLevel()), "f..");
    }
};

HEDGEROW_TEST(DocumentIoTest)

} // namespace hedgerow::test

#include "document_io_test.moc"
