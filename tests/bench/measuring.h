// Times jobs and processes, and prints each figure against its target.
#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <functional>
#include <vector>

namespace boardmark::bench {

using Samples = std::vector<double>;

double percentile(Samples samples, double share);
double median(const Samples& samples);
double milliseconds(const std::function<void()>& work);
/// The median time of each job. The jobs are interleaved, so that other load on the machine affects them equally.
std::vector<double> medianMilliseconds(int rounds, const std::vector<std::function<void()>>& jobs);

/// A program built beside the benchmark.
QString builtProgram(const QString& name);
/// Version 0.1.0, which `./dev bench` builds.
QString baselineProgram();
/// Runs a program to completion, and aborts the benchmark unless it exits with `status`.
void run(const QString& program, const QStringList& arguments, int status = 0);
bool succeeds(const QString& program, const QStringList& arguments);
double peakMegabytes(const QString& program, const QStringList& arguments, int status = 0);

/// Prints figures, and remembers whether each met its target.
class Report {
public:
    void note(const QString& what, double value, const QString& unit);
    void atMost(const QString& what, double value, double limit, const QString& unit);
    void atLeast(const QString& what, double value, double limit, const QString& unit);
    bool allMet() const { return m_allMet; }

    /// Writes a scratch file and returns its path.
    QString file(const QString& name, const QString& text) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    void print(const QString& what, double value, const QString& unit, const QString& verdict);

    QTemporaryDir m_folder;
    bool m_allMet = true;
};

void measureLaunch(Report& report);
void measureOpening(Report& report);
void measureLatency(Report& report);
void measureLongTexts(Report& report);
void measurePage(Report& report);
void measureWriting(Report& report);
void measureLines(Report& report);
void measureSvgSizes(Report& report);
void measureSvgFiles(Report& report);
void measurePng(Report& report);
void measureBatches(Report& report);
void measureRecords(Report& report);
void measurePictures(Report& report);
void measureProse(Report& report);
void measureMentions(Report& report);
void measureHandouts(Report& report);
void measurePublishing(Report& report);
void measureLimits(Report& report);

} // namespace boardmark::bench
