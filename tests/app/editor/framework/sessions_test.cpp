#include "app/editor/framework/session_manager.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTest>

namespace hedgerow::test {

class SessionsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Document> createDocument() {
        return std::make_unique<Document>(CompiledLevel(randomLevel(1, {.units = 5})));
    }

private slots:
    void removesDeletedUnitFromSelectionBeforeSignalling() {
        MapSession session(createDocument());
        const UnitKey unit = session.getLevel().units.firstKey();
        session.setSelection({.objects = ObjectSet::of(unit)});
        QCOMPARE(session.getSelection().objects.size(), 1U);
        QList<std::size_t> sizesSeen;
        connect(&session, &MapSession::levelChanged,
                [&] { sizesSeen << session.getSelection().objects.size(); });
        const QSignalSpy selectionChanges(&session, &MapSession::selectionChanged);
        session.getDocument().edit("Delete", Patch{.units = {{unit, std::nullopt}}});
        QCOMPARE(sizesSeen, QList<std::size_t>{0});
        QCOMPARE(selectionChanges.size(), 1);
    }

    void clearsSelectionWhenLevelIsReplaced() {
        MapSession session(createDocument());
        session.setSelection({.objects = ObjectSet::of(session.getLevel().units.firstKey())});
        session.getDocument().replace("Reload", session.getDocument().getCompiled());
        QVERIFY(session.getSelection() == Selection());
    }

    void forwardsSignalsOfCurrentSessionOnly() {
        SessionManager sessions;
        sessions.open(createDocument());
        MapSession& first = *sessions.getCurrent();
        sessions.open(createDocument());
        MapSession& second = *sessions.getCurrent();
        const QSignalSpy selectionChanges(&sessions, &SessionManager::selectionChanged);
        const Selection selection{.objects = ObjectSet::of(first.getLevel().units.firstKey())};
        first.setSelection(selection);
        QCOMPARE(selectionChanges.size(), 0);
        second.setSelection(selection);
        QCOMPARE(selectionChanges.size(), 1);
        sessions.close(first);
        QCOMPARE(sessions.getCurrent(), &second);
        sessions.close(second);
        QVERIFY(!sessions.getCurrent());
    }
};

HEDGEROW_TEST(SessionsTest)

} // namespace hedgerow::test

#include "sessions_test.moc"
