#pragma once

#include <QObject>

#include <memory>

namespace hedgerow::test {

using TestMaker = std::unique_ptr<QObject> (*)();

bool registerTest(TestMaker make) noexcept;

/// Runs every registered class, or the one named by the first argument. The other arguments go to
/// Qt Test. With `--list`, prints the class names instead. The application object must exist.
int runSuite();

/// A path from the top of the source tree.
QString sourcePath(const QString& relative);

/// Creates or overwrites a fixture file, which the product's own rule might refuse. Throws
/// std::runtime_error.
void writeFile(const QString& path, QByteArrayView bytes);

} // namespace hedgerow::test

/// Adds a test class to the program that it is linked into.
#define HEDGEROW_TEST(Class)                                                                       \
    [[maybe_unused]] static const bool registered##Class = hedgerow::test::registerTest(           \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
