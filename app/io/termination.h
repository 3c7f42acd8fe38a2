// Puts off a signal that would end the program until its half-written files are cleared away.
#pragma once

#include <QtGlobal>

namespace boardmark {

/// A file that grows past the user's limit then fails as on a full disk, and does not kill the program.
void surviveFileSizeLimit();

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
