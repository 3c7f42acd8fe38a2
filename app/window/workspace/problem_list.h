// The list of warnings and errors under the text.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/document/mention_index.h"

#include <QTableView>

namespace boardmark {

/// Lists a document's problems with their quick fixes. Hidden when there are none.
class ProblemList : public QTableView {
    Q_OBJECT

public:
    enum Column { Line, Message, FixTitle, ColumnCount };

    ProblemList(const Document& document, const MentionIndex& mentions, std::function<int(int)> lineOf,
                QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void chosen(boardmark::TextRange range);
    /// The ranges of `fix` are relative to the diagram's start, or to the text if `diagram` is -1.
    void fixChosen(int diagram, const boardmark::Fix& fix);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void act(int row, bool fix);

    Model* m_model;
};

} // namespace boardmark
