// A non-modal question or warning.
#pragma once

#include <QFrame>

#include <functional>

namespace boardmark {

/// A message with buttons that overlays the bottom of its parent, so that the layout does not shift.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        std::function<void()> action;
    };

    explicit Banner(QWidget* parent);

    /// `details` are listed under the message, and scroll if there are many. With choices, `message` is optional.
    /// `changes` come after them, each with a tick.
    void ask(const QString& message, const std::vector<Choice>& choices = {}, const QStringList& details = {},
             const QStringList& changes = {});
    /// For each of the last `changes`.
    const std::vector<bool>& ticked() const { return m_ticked; }
    const QString& message() const { return m_message; }
    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Keeps clicks from reaching the board underneath.
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    void rebuild(const QString& message, const QStringList& details, const QStringList& changes);
    QWidget* makeList(const QStringList& details, const QStringList& changes);
    void fit();

    QString m_message;
    std::vector<Choice> m_choices;
    /// The content that the widgets were last built from.
    QStringList m_wording;
    std::vector<bool> m_ticked;
    QWidget* m_content = nullptr;
};

} // namespace boardmark
