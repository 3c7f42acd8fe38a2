#include "tests/bench/measuring.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <cstdio>

namespace boardmark::bench {

double percentile(Samples samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples[static_cast<size_t>(share * static_cast<double>(samples.size() - 1))];
}

double median(const Samples& samples) {
    return percentile(samples, 0.5);
}

double milliseconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

std::vector<double> medianMilliseconds(int rounds, const std::vector<std::function<void()>>& jobs) {
    std::vector<Samples> times(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (size_t job = 0; job < jobs.size(); ++job)
            times[job].push_back(milliseconds(jobs[job]));
    }
    std::vector<double> medians(jobs.size());
    std::transform(times.begin(), times.end(), medians.begin(), median);
    return medians;
}

QString builtProgram(const QString& name) {
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

QString baselineProgram() {
    return builtProgram("baseline/boardmark");
}

static bool endsWith(const QString& program, const QStringList& arguments, int status) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
    return process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == status;
}

void run(const QString& program, const QStringList& arguments, int status) {
    if (!endsWith(program, arguments, status))
        qFatal("%s %s did not end with status %d", qPrintable(program), qPrintable(arguments.join(u' ')), status);
}

bool succeeds(const QString& program, const QStringList& arguments) {
    return endsWith(program, arguments, 0);
}

double peakMegabytes(const QString& program, const QStringList& arguments, int status) {
    const QTemporaryDir folder;
    QFile result(folder.filePath("peak"));
    run("/usr/bin/time", QStringList{"-q", "-f", "%M", "-o", result.fileName(), program} + arguments, status);
    const double kibibytes = result.open(QIODevice::ReadOnly) ? result.readAll().trimmed().toDouble() : 0;
    if (kibibytes <= 0)
        qFatal("The peak memory of %s could not be measured", qPrintable(program));
    return kibibytes * 1024 / 1e6;
}

void Report::print(const QString& what, double value, const QString& unit, const QString& verdict) {
    std::printf("%-62s %10.2f %-5s %s\n", qPrintable(what), value, qPrintable(unit), qPrintable(verdict));
    std::fflush(stdout);
}

void Report::note(const QString& what, double value, const QString& unit) {
    print(what, value, unit, {});
}

void Report::atMost(const QString& what, double value, double limit, const QString& unit) {
    m_allMet = m_allMet && value <= limit;
    print(what, value, unit, QString("at most %1: %2").arg(limit).arg(value <= limit ? "met" : "MISSED"));
}

void Report::atLeast(const QString& what, double value, double limit, const QString& unit) {
    m_allMet = m_allMet && value >= limit;
    print(what, value, unit, QString("at least %1: %2").arg(limit).arg(value >= limit ? "met" : "MISSED"));
}

QString Report::file(const QString& name, const QString& text) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

} // namespace boardmark::bench
