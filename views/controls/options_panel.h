// The base of each game's caption field and options under the board.
#pragma once

#include "model/games/board_model.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace boardmark {

/// A line edit that leaves the undo and redo shortcuts to the window.
QLineEdit* newTextField();
void addLabelled(QBoxLayout& row, const QString& label, QWidget* control);

/// The controls under the board. A panel shows the model's diagram and requests changes through `edited`.
class OptionsPanel : public QWidget {
    Q_OBJECT

public:
    /// The panel updates itself while the model holds a diagram of `game`.
    OptionsPanel(BoardModel& model, Game game);

    void refresh();
    /// Stacks the controls in a narrow column, for the margin of the page.
    void setUpright(bool isUpright);
    /// `isAbove` asks for the header, in a game that has one.
    virtual void focusCaption(bool isAbove) = 0;

signals:
    /// Consecutive edits from the same `control` are one undo step. Null makes the edit a step of its own.
    void edited(const boardmark::Diagram& diagram, const QString& title, const QObject* control);
    void declined(const QString& reason);
    /// The user pressed Enter in a text field.
    void finished();

protected:
    virtual void updateControls() = 0;

    BoardModel& model() const { return m_model; }
    const Diagram& diagram() const { return *m_model.diagram(); }
    /// Emits `edited`, then refreshes the controls. Does nothing while they are being updated.
    void request(const Diagram& changed, const QString& title, const QObject* control = nullptr);
    /// Adds a field that requests `change(text)` on every keystroke.
    QLineEdit* addCaptionField(QBoxLayout& row, const QString& name,
                               const std::function<Diagram(const QString&)>& change);
    /// Skips the field that is being typed in, since the stored text may be trimmed or escaped.
    void setCaption(QLineEdit& field, const QString& text) const;

private:
    BoardModel& m_model;
    Game m_game;
    bool m_updating = false;
    bool m_isUpright = false;
    const QObject* m_requester = nullptr;
};

} // namespace boardmark
