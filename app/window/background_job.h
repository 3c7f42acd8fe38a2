#pragma once

#include "views/render/writers/diagram_source.h"

#include <QThread>
#include <QWidget>

#include <atomic>
#include <memory>

class QProgressBar;

namespace boardmark {

/// Runs one job at a time on another thread, and shows its progress with a button to cancel it.
class BackgroundJob : public QWidget {
    Q_OBJECT

public:
    /// Returns an error or an empty string. It must not touch the window or the document.
    using Work = std::function<QString(const Progress&)>;

    explicit BackgroundJob(QWidget* parent = nullptr);
    /// Cancels, and waits for the job to clean up.
    ~BackgroundJob() override;

    bool isRunning() const { return m_thread != nullptr; }
    void start(int total, Work work, const QString& confirmation);

signals:
    void finished(const QString& message);
    void failed(const QString& error);

private:
    QProgressBar* m_bar;
    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_cancelled = false;
    QString m_error;
};

} // namespace boardmark
