// The list of a document's diagrams, for selecting and reordering them.
#pragma once

#include "app/editor/editor.h"

#include <QListView>

namespace boardmark {

class OutlineModel;
struct Style;

/// Mirrors the editor's selection. Its `actions()` form its context menu.
class OutlineList : public QListView {
    Q_OBJECT

public:
    explicit OutlineList(Editor& editor, QWidget* parent = nullptr);

    void setDiagramStyle(const Style& style);

signals:
    void chosen(const boardmark::Selection& selection, int current);
    /// The selected diagrams were dropped above row `before`, which is the row count for the end.
    void dropped(int before);
    void deleteRequested();

protected:
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void showSelection();
    void report();
    Selection selectedRows() const;

    Editor& m_editor;
    OutlineModel* m_model;
    bool m_updating = false;
};

} // namespace boardmark
