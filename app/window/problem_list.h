#pragma once

#include "app/editor/document.h"

#include <QTableView>

namespace boardmark {

/// The problems in a document, each with its fix one click away. It shows only when there are any.
class ProblemList : public QTableView {
    Q_OBJECT

public:
    enum Column { Line, Message, FixTitle, ColumnCount };

    ProblemList(Document& document, std::function<int(int)> lineOf, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void chosen(boardmark::TextRange range);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void act(int row, bool fix);

    Document& m_document;
    Model* m_model;
};

} // namespace boardmark
