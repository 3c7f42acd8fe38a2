// Messages and questions in the status bar and the banner.
#pragma once

#include "views/panels/banner.h"

class QStatusBar;

namespace boardmark {

/// Where the window talks to the user without stopping them.
class Feedback {
public:
    Feedback(QStatusBar& status, Banner& banner) : m_status(status), m_banner(banner) {}

    void say(const QString& message);
    /// Stays until it is answered.
    void warn(const QString& message, const std::vector<Banner::Choice>& choices = {});
    /// Holds only for the text and diagram as they are now.
    void offer(const QString& message, const std::vector<Banner::Choice>& choices, const QStringList& details = {});
    void withdrawOffer();
    /// For an offer that must be answered before the work goes on.
    void focusBanner() { m_banner.setFocus(); }
    void dismiss() { m_banner.dismiss(); }

    /// Does `action` at once if nothing is lost by it, and otherwise lists the losses and offers it.
    void confirmLosses(const QStringList& losses, const QString& goAhead, const std::function<void()>& action);

private:
    QStatusBar& m_status;
    Banner& m_banner;
    bool m_offering = false;
};

} // namespace boardmark
