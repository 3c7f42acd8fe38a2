// The editor's non-modal messages to the user. The window displays them, and tests record them.
#pragma once

#include "model/text/tr.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace boardmark {

class Feedback {
public:
    struct Choice {
        QString title;
        std::function<void()> action;
    };

    Feedback() = default;
    Q_DISABLE_COPY_MOVE(Feedback)
    virtual ~Feedback() = default;

    /// Shows a status message for a few seconds.
    virtual void showStatus(const QString& message) = 0;
    /// Shows a message until it is answered.
    virtual void warn(const QString& message, const std::vector<Choice>& choices = {}) = 0;
    /// Shows choices until the text or the current diagram changes.
    virtual void offer(const QString& message, const std::vector<Choice>& choices, const QStringList& details = {}) = 0;
    /// Like `offer`, with `changes` that can each be unticked. `accept` is told which are still ticked.
    virtual void review(const QString& message, const QStringList& changes, const QStringList& details,
                        const QString& acceptLabel, const std::function<void(const std::vector<bool>&)>& accept) = 0;
    virtual void withdrawOffer() = 0;
    /// Gives the offer the keyboard focus.
    virtual void focusOffer() = 0;
    /// Hides an offer or a warning.
    virtual void dismiss() = 0;

    /// Runs `action` now if there are no losses. Otherwise lists them, with a `confirmLabel` button that runs it.
    void confirmLosses(const QStringList& losses, const QString& confirmLabel, const std::function<void()>& action) {
        if (losses.isEmpty())
            return action();
        offer(Tr::tr("Not everything can be kept:"), {{confirmLabel, action}}, losses);
        focusOffer();
    }
};

} // namespace boardmark
