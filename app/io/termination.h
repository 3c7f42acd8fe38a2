// Puts off a signal that would end the program until its half-written files are cleared away.
#pragma once

#include <QtGlobal>

namespace boardmark {

/// While any guard lives, an interrupt, hang-up or termination is only noted. The last guard to go lets it act.
class TerminationGuard {
public:
    TerminationGuard();
    ~TerminationGuard();
    Q_DISABLE_COPY_MOVE(TerminationGuard)

    static bool isRequested();
    /// For a caller that will end the program itself.
    static void dismiss();
};

} // namespace boardmark
