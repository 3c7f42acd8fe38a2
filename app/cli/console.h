// A command's output, errors, progress and exit status.
#pragma once

#include "app/io/checked_output.h"
#include "app/io/termination.h"
#include "model/text/result.h"

#include <QByteArray>
#include <QElapsedTimer>
#include <QString>

namespace boardmark::cli {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Thrown to end a command. The message is empty if the error has been printed already.
struct Failure {
    ExitStatus status;
    QString message;
};

/// Ends the command with `Failed`.
[[noreturn]] void fail(const QString& message);

/// Returns the result's value, or ends the command with its error.
template <typename Value>
Value orFail(Result<Value> result) {
    if (!result)
        fail(result.error());
    if constexpr (!std::is_void_v<Value>)
        return std::move(*result);
}

/// Throws if the output cannot be written.
void printOut(const ContentWriter& produce);
void printOut(const QByteArray& bytes);
void printError(const QString& line);

/// Shows a long job's progress on standard error, and turns an interrupt into a request to stop.
class ProgressReport {
public:
    explicit ProgressReport(int total);
    ~ProgressReport();
    Q_DISABLE_COPY_MOVE(ProgressReport)

    /// False once the user has interrupted.
    bool update(int done);

private:
    TerminationGuard m_guard;
    int m_total;
    bool m_shown = false;
    QElapsedTimer m_sinceShown;
};

} // namespace boardmark::cli
