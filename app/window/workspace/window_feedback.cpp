#include "app/window/workspace/window_feedback.h"

#include <QStatusBar>

namespace boardmark {

void WindowFeedback::showStatus(const QString& message) {
    constexpr int milliseconds = 8000;
    m_status.showMessage(message, milliseconds);
}

void WindowFeedback::ask(const QString& message, const std::vector<Choice>& choices, const QStringList& details,
                         bool isOffer) {
    std::vector<Banner::Choice> buttons;
    buttons.reserve(choices.size());
    for (const Choice& choice : choices)
        buttons.push_back({choice.title, choice.action});
    m_banner.ask(message, buttons, details);
    m_offering = isOffer;
}

void WindowFeedback::review(const QString& message, const QStringList& changes, const QStringList& details,
                            const QString& acceptLabel, const std::function<void(const std::vector<bool>&)>& accept) {
    m_banner.ask(message, {{acceptLabel, [this, accept] { accept(m_banner.ticked()); }}}, details, changes);
    m_offering = true;
}

void WindowFeedback::withdrawOffer() {
    if (std::exchange(m_offering, false))
        m_banner.dismiss();
}

} // namespace boardmark
