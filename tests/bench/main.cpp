#include "tests/bench/measuring.h"

#include <QApplication>

using namespace boardmark::bench;

int main(int argc, char** argv) {
    Report report;
    // The user's own settings and recovery files stay out of it.
    qputenv("XDG_CONFIG_HOME", report.path("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", report.path("data").toLocal8Bit());
    const QApplication application(argc, argv);

    const std::vector<std::pair<QString, void (*)(Report&)>> parts{{"launch", measureLaunch},
                                                                   {"opening", measureOpening},
                                                                   {"latency", measureLatency},
                                                                   {"long", measureLongTexts},
                                                                   {"page", measurePage},
                                                                   {"writing", measureWriting},
                                                                   {"lines", measureLines},
                                                                   {"svg", measureSvgSizes},
                                                                   {"files", measureSvgFiles},
                                                                   {"png", measurePng},
                                                                   {"batches", measureBatches},
                                                                   {"records", measureRecords},
                                                                   {"pictures", measurePictures},
                                                                   {"prose", measureProse},
                                                                   {"mentions", measureMentions},
                                                                   {"handouts", measureHandouts},
                                                                   {"publishing", measurePublishing},
                                                                   {"limits", measureLimits}};
    const QStringList wanted = QApplication::arguments().mid(1);
    QStringList names;
    bool any = false;
    for (const auto& [name, measure] : parts) {
        names += name;
        if (wanted.isEmpty() || wanted.contains(name)) {
            measure(report);
            any = true;
        }
    }
    if (!any)
        qWarning("Choose from: %s", qPrintable(names.join(u' ')));
    return any && report.allMet() ? 0 : 1;
}
