#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QTest>

#include <cstdio>

namespace hedgerow::test {

namespace {

std::vector<TestMaker>& makers() {
    static std::vector<TestMaker> all;
    return all;
}

} // namespace

bool registerTest(TestMaker make) noexcept {
    makers().push_back(make);
    return true;
}

int runSuite() {
    QStringList arguments = QCoreApplication::arguments();
    const auto getClassName = [](const QObject& test) {
        return QString(test.metaObject()->className()).section("::", -1);
    };
    if (arguments.value(1) == "--list") {
        for (const TestMaker make : makers()) {
            std::puts(qPrintable(getClassName(*make())));
        }
        return 0;
    }
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString only = named ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const TestMaker make : makers()) {
        const std::unique_ptr<QObject> test = make();
        if (only.isEmpty() || getClassName(*test) == only) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}

void writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), bytes.size()) != bytes.size() || !file.commit()) {
        throw std::runtime_error((path + ": " + file.errorString()).toStdString());
    }
}

QString sourcePath(const QString& relative) {
    return QDir::cleanPath(QDir(HEDGEROW_SOURCE_DIR).filePath(relative));
}

} // namespace hedgerow::test
