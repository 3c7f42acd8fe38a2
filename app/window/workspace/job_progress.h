// Shows the progress of an export that runs in the background, with a button to cancel it.
#pragma once

#include "model/text/result.h"
#include "views/render/writers/diagram_source.h"

#include <QFutureWatcher>
#include <QWidget>

namespace boardmark {

class JobProgress : public QWidget {
public:
    /// Runs on another thread, so it must not touch the window or the document.
    using Work = std::function<Result<>(const Progress&)>;
    using OnEnd = std::function<void(const Result<>& outcome, bool cancelled)>;

    explicit JobProgress(QWidget* parent = nullptr);
    /// Cancels, and waits for the job to clean up.
    ~JobProgress() override;

    bool isRunning() const { return !isHidden(); }
    /// `onEnd` runs on this thread, however the job ends.
    void start(int total, const Work& work, const OnEnd& onEnd);

private:
    QFutureWatcher<void> m_watcher;
    /// Stored here because a cancelled future drops its result, even if the work completed.
    Result<> m_outcome;
    OnEnd m_onEnd;
};

} // namespace boardmark
