#include "app/io/termination.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace boardmark {
namespace {

#ifdef Q_OS_UNIX
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM};
#endif

// Signals belong to the whole process, and their handler can reach nothing but a global.
std::atomic<int> noted = 0;
std::mutex guardsMutex;
int guards = 0;
std::array<void (*)(int), endingSignals.size()> usualHandlers{};

void note(int signal) {
    noted = signal;
}

} // namespace

void surviveFileSizeLimit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

TerminationGuard::TerminationGuard() {
    const std::lock_guard lock(guardsMutex);
    if (guards++ > 0)
        return;
    for (size_t index = 0; index < endingSignals.size(); ++index) {
        usualHandlers[index] = std::signal(endingSignals[index], note);
        // As under nohup.
        if (usualHandlers[index] == SIG_IGN)
            std::signal(endingSignals[index], SIG_IGN);
    }
}

TerminationGuard::~TerminationGuard() {
    const std::lock_guard lock(guardsMutex);
    if (--guards > 0)
        return;
    for (size_t index = 0; index < endingSignals.size(); ++index)
        std::signal(endingSignals[index], usualHandlers[index]);
    if (const int signal = noted.exchange(0))
        std::raise(signal);
}

bool TerminationGuard::isRequested() {
    return noted != 0;
}

void TerminationGuard::dismiss() {
    noted = 0;
}

} // namespace boardmark
