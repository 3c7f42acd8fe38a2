#include "tests/bench/measuring.h"
#include "tests/bench/samples.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <xcb/xcb.h>

#include <memory>
#include <unistd.h>

namespace boardmark::bench {
namespace {

template <typename T>
using Reply = std::unique_ptr<T, decltype(&std::free)>;

struct Launches {
    Samples mapped;
    Samples painted;
    Samples resident;
};

struct Openings {
    Samples seconds;
    Samples peaks;
};

QString stateOf(const QProcess& process, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

double megabytesOf(const QProcess& process, const QString& field) {
    const double kibibytes = stateOf(process, "status").section(field + u':', 1).section("kB", 0, 0).toDouble();
    if (kibibytes <= 0)
        qFatal("%s could not be measured", qPrintable(field));
    return kibibytes * 1024 / 1e6;
}

/// Waits until the process rests, and returns the processor time of all its threads.
double secondsUntilIdle(const QProcess& process) {
    for (double before = -1;;) {
        QThread::msleep(500);
        const QStringList fields = stateOf(process, "stat").section(u')', -1).split(u' ');
        const double ticks = fields.value(12).toDouble() + fields.value(13).toDouble();
        if (ticks - std::exchange(before, ticks) <= 1)
            return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
}

/// Watches launches from the X server's side, as a user would see them.
class Observer {
public:
    Observer() : m_connection(xcb_connect(nullptr, nullptr), &xcb_disconnect) {
        const uint32_t mask = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(m_connection.get())).data->root;
        xcb_change_window_attributes(m_connection.get(), root, XCB_CW_EVENT_MASK, &mask);
        xcb_flush(m_connection.get());
    }

    void launch(const QString& program, Launches& launches) {
        constexpr double settleMilliseconds = 300;
        QProcess process;
        QElapsedTimer clock;
        const auto now = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
        clock.start();
        process.start(program, {});
        const xcb_window_t window = nextMapped();
        launches.mapped.push_back(now());

        // The frame is full from the moment that a line through it last changes.
        double changedAt = now();
        for (QByteArray line; now() < changedAt + settleMilliseconds; QThread::usleep(500)) {
            if (QByteArray seen = lineThrough(window); seen != line) {
                line = seen;
                changedAt = now();
            }
        }
        launches.painted.push_back(changedAt);

        launches.resident.push_back(megabytesOf(process, "VmRSS"));
        process.kill();
        process.waitForFinished();
    }

    void open(const QString& program, const QString& file, bool withPage, Openings& openings) {
        QProcess process;
        process.start(program, {file});
        const xcb_window_t window = nextMapped();
        secondsUntilIdle(process);
        const QByteArray board = lineThrough(window);
        if (withPage)
            run("xdotool", {"windowfocus", "--sync", QString::number(window), "sleep", "0.2", "key", "F5"});
        openings.seconds.push_back(secondsUntilIdle(process));
        openings.peaks.push_back(megabytesOf(process, "VmHWM"));
        if (withPage && lineThrough(window) == board)
            qFatal("The page did not appear");
        process.kill();
        process.waitForFinished();
    }

private:
    xcb_window_t nextMapped() {
        while (const Reply<xcb_generic_event_t> event{xcb_wait_for_event(m_connection.get()), &std::free}) {
            if ((event->response_type & 0x7f) == XCB_MAP_NOTIFY)
                return reinterpret_cast<xcb_map_notify_event_t*>(event.get())->window;
        }
        qFatal("The X server went away");
    }

    /// It crosses the tools, the board and the text.
    QByteArray lineThrough(xcb_window_t window) {
        const xcb_get_image_cookie_t request =
            xcb_get_image(m_connection.get(), XCB_IMAGE_FORMAT_Z_PIXMAP, window, 0, 210, 1300, 8, ~0U);
        const Reply<xcb_get_image_reply_t> reply{xcb_get_image_reply(m_connection.get(), request, nullptr), &std::free};
        if (!reply)
            qFatal("Cannot read the window's pixels");
        return {reinterpret_cast<const char*>(xcb_get_image_data(reply.get())), xcb_get_image_data_length(reply.get())};
    }

    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> m_connection;
};

} // namespace

void measureLaunch(Report& report) {
    Observer observer;
    Launches ours;
    Launches bare;
    for (int round = 0; round < 21; ++round) {
        observer.launch(builtProgram("bare_window"), bare);
        observer.launch(builtProgram("boardmark"), ours);
    }
    report.note("Launch to mapped window", median(ours.mapped), "ms");
    report.atMost("  against a bare window", median(ours.mapped) / median(bare.mapped), 1.5, "x");
    report.note("Launch to first full frame", median(ours.painted), "ms");
    report.atMost("  against a bare window", median(ours.painted) / median(bare.painted), 1.5, "x");
    report.atMost("Resident memory", median(ours.resident), 50, "MB");
    report.note("  of a bare window", median(bare.resident), "MB");
}

void measureOpening(Report& report) {
    Observer observer;
    for (const Game game : {Game::Go, Game::Chess}) {
        const QString file = report.file("10000.txt", post(game, 10000));
        Openings ours;
        Openings baseline;
        for (int round = 0; round < 5; ++round) {
            observer.open(builtProgram("boardmark"), file, true, ours);
            observer.open(baselineProgram(), file, false, baseline);
        }
        report.note(nameOf(game) + ": opening 10 MB with outline and page, processor time", median(ours.seconds), "s");
        report.atMost("  against version 0.1.0, which has neither", median(ours.seconds) / median(baseline.seconds), 1,
                      "x");
        report.note("  peak memory", median(ours.peaks), "MB");
        report.atMost("  against version 0.1.0", median(ours.peaks) / median(baseline.peaks), 1, "x");
    }
}

} // namespace boardmark::bench
