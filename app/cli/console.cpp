#include "app/cli/console.h"

#include "model/tr.h"

#include <QFile>

#include <atomic>
#include <csignal>
#include <cstdio>

namespace boardmark::cli {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

void noteInterrupt(int /*signal*/) {
    interrupted = true;
}

void writeError(const QString& text) {
    std::fputs(text.toLocal8Bit().constData(), stderr);
}

} // namespace

void fail(const QString& message) {
    throw Failure{Failed, message};
}

void printOut(const QByteArray& bytes) {
    QFile out;
    if (!out.open(stdout, QIODevice::WriteOnly) || out.write(bytes) != bytes.size() || !out.flush())
        fail(Tr::tr("Cannot write %1: %2").arg(Tr::tr("standard output"), out.errorString()));
}

void printError(const QString& line) {
    writeError(line + u'\n');
}

ProgressReport::ProgressReport(int total) : m_total(total) {
    m_sinceShown.start();
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
}

ProgressReport::~ProgressReport() {
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    if (m_shown)
        writeError(QStringLiteral("\n"));
}

bool ProgressReport::update(int done) {
    constexpr int intervalMilliseconds = 500;
    if (m_sinceShown.hasExpired(intervalMilliseconds) || (m_shown && done == m_total)) {
        writeError(u'\r' + Tr::tr("%1 of %2 diagrams").arg(done).arg(m_total));
        m_shown = true;
        m_sinceShown.restart();
    }
    return !interrupted;
}

} // namespace boardmark::cli
