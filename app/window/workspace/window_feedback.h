// Shows the editor's messages in the status bar, and its questions in the banner.
#pragma once

#include "app/editor/feedback.h"
#include "views/panels/banner.h"

class QStatusBar;

namespace boardmark {

class WindowFeedback final : public Feedback {
public:
    WindowFeedback(QStatusBar& status, Banner& banner) : m_status(status), m_banner(banner) {}

    void showStatus(const QString& message) override;
    void warn(const QString& message, const std::vector<Choice>& choices) override { ask(message, choices, {}, false); }
    void offer(const QString& message, const std::vector<Choice>& choices, const QStringList& details) override {
        ask(message, choices, details, true);
    }
    void review(const QString& message, const QStringList& changes, const QStringList& details,
                const QString& acceptLabel, const std::function<void(const std::vector<bool>&)>& accept) override;
    void withdrawOffer() override;
    void focusOffer() override { m_banner.setFocus(); }
    void dismiss() override { m_banner.dismiss(); }

private:
    void ask(const QString& message, const std::vector<Choice>& choices, const QStringList& details, bool isOffer);

    QStatusBar& m_status;
    Banner& m_banner;
    bool m_offering = false;
};

} // namespace boardmark
