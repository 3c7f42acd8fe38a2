// How the editor talks to the user without stopping them. The window shows it, and tests record it.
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

    /// Shows for a few seconds.
    virtual void say(const QString& message) = 0;
    /// Stays until it is answered.
    virtual void warn(const QString& message, const std::vector<Choice>& choices = {}) = 0;
    /// Is withdrawn as soon as the text or the current diagram changes.
    virtual void offer(const QString& message, const std::vector<Choice>& choices, const QStringList& details = {}) = 0;
    virtual void withdrawOffer() = 0;
    /// For an offer that must be answered before the work goes on.
    virtual void focusOffer() = 0;
    /// Takes a warning away as well.
    virtual void dismiss() = 0;

    /// Does `action` at once if nothing is lost by it, and otherwise lists the losses and offers it.
    void confirmLosses(const QStringList& losses, const QString& goAhead, const std::function<void()>& action) {
        if (losses.isEmpty())
            return action();
        offer(Tr::tr("Not everything can be kept:"), {{goAhead, action}}, losses);
        focusOffer();
    }
};

} // namespace boardmark
