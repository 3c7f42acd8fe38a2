#pragma once

#include "model/diagram.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace boardmark {

/// The controls under the board. A panel shows a diagram and asks for changes to it; it changes nothing itself.
class OptionsPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `diagram` is of the panel's game.
    void showDiagram(const Diagram& diagram);
    virtual void focusCaption() = 0;

signals:
    /// Edits that follow each other from one `control` undo together. It is null for an edit that stands alone.
    void edited(const boardmark::Diagram& diagram, const QString& title, const QObject* control);
    void declined(const QString& reason);
    /// The user is done with a caption.
    void finished();

protected:
    virtual void updateControls() = 0;

    const Diagram& diagram() const { return m_diagram; }
    /// Asks for a change, then shows what came of it. Does nothing while the controls are being updated.
    void request(const Diagram& changed, const QString& title, const QObject* control = nullptr);
    /// A field that asks for `change(text)` at every key.
    QLineEdit* addCaptionField(QBoxLayout& row, const QString& name,
                               const std::function<Diagram(const QString&)>& change);
    /// Leaves a field alone while it is typed in, since what is stored may be trimmed or escaped.
    void setCaption(QLineEdit& field, const QString& text) const;
    static void addLabelled(QBoxLayout& row, const QString& label, QWidget* control);

private:
    Diagram m_diagram;
    bool m_updating = false;
    const QObject* m_requester = nullptr;
};

} // namespace boardmark
