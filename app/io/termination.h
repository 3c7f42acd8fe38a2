// Defers termination signals until partly written files have been removed.
#pragma once

#include <QtGlobal>

namespace boardmark {

/// While any guard exists, a termination signal is only recorded. Destroying the last guard raises it again.
class TerminationGuard {
public:
    TerminationGuard();
    ~TerminationGuard();
    Q_DISABLE_COPY_MOVE(TerminationGuard)

    static bool isRequested();
    /// Discards the recorded signal, for a caller that will exit by itself.
    static void clearRequest();
};

} // namespace boardmark
