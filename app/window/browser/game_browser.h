// The arrangement for looking at the games of SGF and PGN files, and for inserting excerpts from them.
#pragma once

#include "app/editor/browser/browser_state.h"
#include "app/editor/browser/game_excerpts.h"
#include "app/editor/browser/game_list_model.h"
#include "app/window/browser/game_moves.h"
#include "model/games/board_model.h"

#include <QSplitter>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QListView;
class QPlainTextEdit;
class QPushButton;

namespace boardmark {

class BoardView;
class ExcerptPreview;
class MovesView;
class ExcerptForm;
class Workspace;

class GameBrowser : public QSplitter {
    Q_OBJECT

public:
    GameBrowser(Workspace& workspace, QWidget* parent);
    ~GameBrowser() override;

    /// Adds a file's games to the list, and goes to the first.
    void open(RecordFile file);
    /// Where the window's questions go while it is shown.
    QBoxLayout* banners() const { return m_movesColumn; }
    bool isInserting() const { return m_isInserting; }

signals:
    void handoutRequested(const std::vector<boardmark::RecordPart>& games, const QString& name);
    void articleRequested(const std::vector<boardmark::RecordPart>& parts, const boardmark::Excerpt& excerpt,
                          const QStringList& warnings, const QString& name);
    void animationRequested(const boardmark::Excerpt& excerpt, const QString& name);
    /// An excerpt was inserted, and the user wants to see it.
    void postRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeList();
    QWidget* makeMoves();
    QBoxLayout* makeSteps();
    QBoxLayout* makeCommands();
    QWidget* makeChoices();
    void connectMoves();
    void showMenu(QPoint pointer);
    void showChoices(bool on);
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
    void updateExcerpt();
    void insert();
    void insert(ExcerptOptions::Scope scope);
    void makeAnimation();
    /// Asks whether to take all listed games, if there are several.
    void offerArticle(const QWidget& button);
    void makeArticle(const std::vector<RecordPart>& parts);
    void makeHandout();

    Workspace& m_workspace;
    GameListModel m_games;
    std::optional<GameListModel::Entry> m_entry;
    std::optional<BrowserState> m_state;
    std::optional<GameMoves> m_moves;
    BoardModel m_model;
    /// The preview's request and its result.
    ExcerptRequest m_request;
    Excerpt m_excerpt;
    QStringList m_warnings;
    bool m_isInserting = false;

    QLineEdit* m_search;
    QListView* m_list;
    BoardView* m_board;
    QLabel* m_title;
    MovesView* m_tree;
    QPlainTextEdit* m_comment;
    ExcerptForm* m_form;
    ExcerptPreview* m_preview;
    QWidget* m_listSide = nullptr;
    QWidget* m_choices = nullptr;
    QBoxLayout* m_movesColumn = nullptr;
    QPushButton* m_insert = nullptr;
};

} // namespace boardmark
