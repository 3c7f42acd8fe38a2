// The dock for browsing the games of SGF and PGN files and inserting excerpts from them.
#pragma once

#include "app/editor/browser/browser_state.h"
#include "app/editor/browser/game_excerpts.h"
#include "app/editor/browser/game_list_model.h"
#include "model/games/board_model.h"

#include <QDockWidget>

class QLineEdit;
class QListView;
class QPlainTextEdit;
class QPushButton;

namespace boardmark {

class BoardView;
class ExcerptPreview;
class MoveTreeView;
class ExcerptForm;
class Workspace;

class GameBrowser : public QDockWidget {
    Q_OBJECT

public:
    GameBrowser(Workspace& workspace, QWidget* parent);
    ~GameBrowser() override;

    /// Adds a file's games to the list, and goes to the first.
    void open(RecordFile file);

signals:
    /// `markup` has the games' start positions, and `parts` are the source of the exercises.
    void handoutRequested(const boardmark::Excerpt& excerpt, const std::vector<boardmark::RecordPart>& parts,
                          const QString& name);
    void figuresRequested(const boardmark::Excerpt& excerpt, const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeList();
    QWidget* makeMoves();
    QWidget* makeControls();
    void connectForm();
    /// Adds a shortcut that works anywhere in the browser except in text fields.
    QAction* addKey(const QString& title, const QKeySequence& key, const std::function<void(BrowserState&)>& act);
    void addInsertKeys();

    const RecordFile* currentFile() const;
    void chooseRow(int row);
    void showGame();
    void reread(const QByteArray& encoding);
    void refresh();
    void refreshPreview();
    void insert();
    void makeHandout();

    Workspace& m_workspace;
    GameListModel m_games;
    std::optional<GameListModel::Entry> m_entry;
    std::optional<BrowserState> m_state;
    BoardModel m_model;
    /// The preview's request and its result.
    ExcerptRequest m_request;
    Excerpt m_excerpt;

    QLineEdit* m_search;
    QListView* m_list;
    BoardView* m_board;
    MoveTreeView* m_tree;
    QPlainTextEdit* m_comment;
    ExcerptForm* m_form;
    ExcerptPreview* m_preview;
    QPushButton* m_insert = nullptr;
    QPushButton* m_figures = nullptr;
};

} // namespace boardmark
