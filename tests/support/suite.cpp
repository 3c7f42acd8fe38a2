#include "tests/support/suite.h"

#include "tests/support/fixtures.h"

#include <QTest>

#include <map>

namespace boardmark::testing {
namespace {

/// CTest reports a test that ends with this status as skipped.
constexpr int skippedStatus = 77;

std::map<QString, QObject* (*)()>& suites() {
    static std::map<QString, QObject* (*)()> registered;
    return registered;
}

} // namespace

Suite::Suite(const char* file, QObject* (*make)()) {
    suites()[QString(file).replace(u'\\', u'/').section(u'/', -2).section(u'.', 0, 0)] = make;
}

int runSuite(QStringList arguments) {
    const auto found = suites().find(arguments.value(1));
    if (found == suites().end()) {
        for (const auto& suite : suites())
            qInfo("%s", qPrintable(suite.first));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> tests(found->second());
    if (QTest::qExec(tests.get(), arguments) != 0)
        return 1;
    return found->first.startsWith(u"corpus/") && !hasSharedFiles() ? skippedStatus : 0;
}

int rounds(int usual) {
    return qEnvironmentVariableIsEmpty("BOARDMARK_LONG_TESTS") ? usual : usual * 20;
}

} // namespace boardmark::testing
