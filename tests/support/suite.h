// Lets many test classes share one program, and sets how long the seeded tests run.
#pragma once

#include <QObject>
#include <QStringList>

namespace boardmark::testing {

/// Registers a test class under the file it is written in.
struct Suite {
    Suite(const char* file, QObject* (*make)());
};

template <typename Class>
QObject* makeSuite() {
    return new Class;
}

/// Runs the suite that the first argument names ("parsers/fen_test") with the remaining ones, as Qt Test takes them.
int runSuite(QStringList arguments);

/// `usual`, or twenty times as many where BOARDMARK_LONG_TESTS is set.
int rounds(int usual);

} // namespace boardmark::testing

#define BOARDMARK_SUITE(Class) const Suite suite(__FILE__, makeSuite<Class>);
