#pragma once

#include "core/base/files.h"
#include "core/formats/hedge/map_file.h"
#include "tests/support/suite.h"

namespace hedgerow::test {

/// A map file of tests/data/maps. Each is as Hedgerow writes it, and together they use every key.
inline QByteArray readSampleBytes(const QString& name) {
    return readFile(sourcePath("tests/data/maps/" + name));
}

inline Level readSampleLevel(const QString& name) {
    return readMap(readSampleBytes(name), name);
}

/// The message of the UserError that the action throws; empty if it throws none.
QString getErrorMessage(auto action) {
    try {
        action();
    } catch (const UserError& failure) {
        return failure.message();
    }
    return {};
}

} // namespace hedgerow::test
