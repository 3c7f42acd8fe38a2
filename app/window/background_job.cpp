#include "app/window/background_job.h"

#include "model/tr.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace boardmark {

BackgroundJob::BackgroundJob(QWidget* parent) : QWidget(parent), m_bar(new QProgressBar) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelJob");
    cancel->setText(Tr::tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    m_bar->setFormat(QStringLiteral("%v / %m"));
    m_bar->setFixedWidth(180);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    setFixedHeight(fontMetrics().height() + 4);
    connect(cancel, &QToolButton::clicked, this, [this] { m_cancelled = true; });
    hide();
}

BackgroundJob::~BackgroundJob() {
    m_cancelled = true;
    if (m_thread)
        m_thread->wait();
}

void BackgroundJob::start(int total, Work work, const QString& confirmation) {
    m_cancelled = false;
    m_bar->setRange(0, total);
    m_bar->setValue(0);
    show();
    m_thread.reset(QThread::create([this, work = std::move(work)] {
        m_error = work([this](int done) {
            QMetaObject::invokeMethod(m_bar, [bar = m_bar, done] { bar->setValue(done); });
            return !m_cancelled;
        });
    }));
    connect(m_thread.get(), &QThread::finished, this, [this, confirmation] {
        m_thread->wait();
        m_thread.reset();
        hide();
        if (m_error.isEmpty() || m_cancelled)
            emit finished(m_error.isEmpty() ? confirmation : Tr::tr("Cancelled."));
        else
            emit failed(m_error);
    });
    m_thread->start(QThread::LowPriority);
}

} // namespace boardmark
