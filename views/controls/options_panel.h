// The base of each game's caption field and options under the board.
#pragma once

#include "model/games/board_model.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace boardmark {

/// A field that leaves undo and redo to the window.
QLineEdit* newTextField();
void addLabelled(QBoxLayout& row, const QString& label, QWidget* control);

/// The controls under the board. A panel shows the model's diagram and asks for changes to it.
class OptionsPanel : public QWidget {
    Q_OBJECT

public:
    /// It follows the model while that holds a diagram of `game`.
    OptionsPanel(BoardModel& model, Game game);

    void refresh();
    virtual void focusCaption() = 0;

signals:
    /// Edits that follow each other from one `control` undo together. It is null for an edit that stands alone.
    void edited(const boardmark::Diagram& diagram, const QString& title, const QObject* control);
    void declined(const QString& reason);
    /// The user is done with a caption.
    void finished();

protected:
    virtual void updateControls() = 0;

    BoardModel& model() const { return m_model; }
    const Diagram& diagram() const { return *m_model.diagram(); }
    /// Asks for a change, then shows what came of it. Does nothing while the controls are being updated.
    void request(const Diagram& changed, const QString& title, const QObject* control = nullptr);
    /// A field that asks for `change(text)` at every key.
    QLineEdit* addCaptionField(QBoxLayout& row, const QString& name,
                               const std::function<Diagram(const QString&)>& change);
    /// Leaves a field alone while it is typed in, since what is stored may be trimmed or escaped.
    void setCaption(QLineEdit& field, const QString& text) const;

private:
    BoardModel& m_model;
    Game m_game;
    bool m_updating = false;
    const QObject* m_requester = nullptr;
};

} // namespace boardmark
