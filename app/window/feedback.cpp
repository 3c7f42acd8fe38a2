#include "app/window/feedback.h"

#include "model/tr.h"

#include <QStatusBar>

namespace boardmark {

void Feedback::say(const QString& message) {
    constexpr int milliseconds = 8000;
    m_status.showMessage(message, milliseconds);
}

void Feedback::warn(const QString& message, const std::vector<Banner::Choice>& choices) {
    m_banner.ask(message, choices);
    m_offering = false;
}

void Feedback::offer(const QString& message, const std::vector<Banner::Choice>& choices, const QStringList& details) {
    m_banner.ask(message, choices, details);
    m_offering = true;
}

void Feedback::withdrawOffer() {
    if (std::exchange(m_offering, false))
        m_banner.dismiss();
}

void Feedback::confirmLosses(const QStringList& losses, const QString& goAhead, const std::function<void()>& action) {
    if (losses.isEmpty())
        return action();
    offer(Tr::tr("Not everything can be kept:"), {{goAhead, action}}, losses);
    m_banner.setFocus();
}

} // namespace boardmark
