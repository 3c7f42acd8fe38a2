#include "app/window/workspace/job_progress.h"

#include "model/text/tr.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>
#include <QtConcurrentRun>

namespace boardmark {

JobProgress::JobProgress(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    auto* bar = new QProgressBar;
    bar->setFormat(QStringLiteral("%v / %m"));
    bar->setFixedWidth(180);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(Tr::tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    row->addWidget(bar);
    row->addWidget(cancel);
    setFixedHeight(fontMetrics().height() + 4);
    connect(cancel, &QToolButton::clicked, &m_watcher, &QFutureWatcherBase::cancel);
    connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, bar, &QProgressBar::setRange);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        hide();
        std::exchange(m_onEnd, {})(m_outcome, m_watcher.isCanceled());
    });
    hide();
}

JobProgress::~JobProgress() {
    m_watcher.cancel();
    m_watcher.waitForFinished();
}

void JobProgress::start(int total, const Work& work, const OnEnd& onEnd) {
    m_onEnd = onEnd;
    // A job that is cancelled before it starts never runs.
    m_outcome = failure({});
    show();
    m_watcher.setFuture(QtConcurrent::run([=, this](QPromise<void>& promise) {
        promise.setProgressRange(0, total);
        m_outcome = work([&](int done) {
            promise.setProgressValue(done);
            return !promise.isCanceled();
        });
    }));
}

} // namespace boardmark
