#include "app/cli/console.h"

#include "app/io/paths.h"
#include "model/text/tr.h"

#include <QFile>

#include <cstdio>

namespace boardmark::cli {
namespace {

void writeError(const QString& text) {
    std::fputs(toSystem(text).constData(), stderr);
}

} // namespace

void fail(const QString& message) {
    throw Failure{Failed, message};
}

void printOut(const QByteArray& bytes) {
    printOut(contentWriterFor(bytes));
}

void printOut(const ContentWriter& produce) {
    constexpr int standardOutput = 1;
    QFile out;
    const bool open = out.open(standardOutput, QIODevice::WriteOnly | QIODevice::Unbuffered);
    if (const Result<> written = open ? writeChecked(out, produce) : failure(out.errorString()); !written)
        fail(Tr::tr("Cannot write %1: %2").arg(Tr::tr("standard output"), written.error()));
}

void printError(const QString& line) {
    writeError(line + u'\n');
}

ProgressReport::ProgressReport(int total) : m_total(total) {
    m_sinceShown.start();
}

ProgressReport::~ProgressReport() {
    if (m_shown)
        writeError(QStringLiteral("\n"));
    TerminationGuard::clearRequest();
}

bool ProgressReport::update(int done) {
    constexpr int intervalMilliseconds = 500;
    if (m_sinceShown.hasExpired(intervalMilliseconds) || (m_shown && done == m_total)) {
        writeError(u'\r' + QStringLiteral("%1 / %2").arg(done).arg(m_total));
        m_shown = true;
        m_sinceShown.restart();
    }
    return !TerminationGuard::isRequested();
}

} // namespace boardmark::cli
