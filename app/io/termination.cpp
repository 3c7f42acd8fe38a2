#include "app/io/termination.h"

#include "app/io/platform.h"

#include <atomic>
#include <csignal>
#include <map>
#include <mutex>

namespace boardmark {
namespace {

// A signal handler can reach only globals.
std::atomic<int> noted = 0;
std::mutex guardsMutex;
int guards = 0;
std::map<int, void (*)(int)> usualHandlers;

void note(int signal) {
    noted = signal;
}

} // namespace

TerminationGuard::TerminationGuard() {
    const std::lock_guard lock(guardsMutex);
    if (guards++ > 0)
        return;
    for (const int ending : terminationSignals()) {
        usualHandlers[ending] = std::signal(ending, note);
        // A signal that was ignored, as under nohup, stays ignored.
        if (usualHandlers[ending] == SIG_IGN)
            std::signal(ending, SIG_IGN);
    }
}

TerminationGuard::~TerminationGuard() {
    const std::lock_guard lock(guardsMutex);
    if (--guards > 0)
        return;
    for (const int ending : terminationSignals())
        std::signal(ending, usualHandlers[ending]);
    if (const int signal = noted.exchange(0))
        std::raise(signal);
}

bool TerminationGuard::isRequested() {
    return noted != 0;
}

void TerminationGuard::clearRequest() {
    noted = 0;
}

} // namespace boardmark
