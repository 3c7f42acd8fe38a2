// Lets many test classes share one program, and sets how long the seeded tests run.
#pragma once

#include <QObject>
#include <QStringList>

namespace boardmark::testing {

/// Registers a test class under the name of its source file.
struct Suite {
    Suite(const char* file, QObject* (*make)());
};

template <typename Class>
QObject* makeSuite() {
    return new Class;
}

/// Runs the suite named by the first argument ("parsers/fen_test"), and passes the other arguments to Qt Test.
int runSuite(QStringList arguments);

/// `usual`, or twenty times as many where BOARDMARK_LONG_TESTS is set.
int rounds(int usual);

} // namespace boardmark::testing

#define BOARDMARK_SUITE(Class) const Suite suite(__FILE__, makeSuite<Class>);
