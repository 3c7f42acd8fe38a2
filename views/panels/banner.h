// A question or warning that does not stop the user.
#pragma once

#include <QFrame>

#include <functional>

namespace boardmark {

/// A message with choices that lies over the foot of its parent, so that nothing has to move for it.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        std::function<void()> action;
    };

    explicit Banner(QWidget* parent);

    /// `details` are listed under the message, and scroll if there are many. A choice may speak for itself.
    void ask(const QString& message, const std::vector<Choice>& choices = {}, const QStringList& details = {});
    const QString& message() const { return m_message; }
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// A click on the banner is not for the board beneath it.
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    void rebuild(const QString& message, const QStringList& details);
    void fit();

    QString m_message;
    std::vector<Choice> m_choices;
    /// All that its widgets show.
    QStringList m_wording;
    QWidget* m_content = nullptr;
};

} // namespace boardmark
