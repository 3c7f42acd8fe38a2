// A non-modal question or warning.
#pragma once

#include <QFrame>

#include <functional>

namespace boardmark {

/// A message with buttons that takes a row of a layout while it is shown.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString title;
        std::function<void()> action;
    };

    explicit Banner(QWidget* parent = nullptr);

    /// `details` are listed under the message, and scroll if there are many.
    /// `changes` come after them, each with a tick.
    void ask(const QString& message, const std::vector<Choice>& choices = {}, const QStringList& details = {},
             const QStringList& changes = {});
    /// For each of the last `changes`.
    const std::vector<bool>& ticked() const { return m_ticked; }
    const QString& message() const { return m_message; }
    void dismiss();

signals:
    /// The last chance to move it to another layout.
    void aboutToShow();
    /// It is closing with the keyboard focus in it.
    void focusReleased();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild(const QString& message, const QStringList& details, const QStringList& changes);
    QWidget* makeList(const QStringList& details, const QStringList& changes);

    QString m_message;
    std::vector<Choice> m_choices;
    /// The content that the widgets were last built from.
    QStringList m_wording;
    std::vector<bool> m_ticked;
    QWidget* m_content = nullptr;
};

} // namespace boardmark
