// Lays out the parts of the window and connects them to the editor.
#pragma once

#include "app/editor/board_gestures.h"
#include "app/io/settings.h"
#include "app/window/workspace/central_view.h"
#include "app/window/workspace/window_feedback.h"

#include <QSplitter>

#include <map>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QStackedWidget;

namespace boardmark {

class BoardView;
class DiagramPanels;
class MovesPanel;
class MentionInput;
class OutlineList;
class ToolPalette;
class FindBar;
class OptionsPanel;
class ProblemList;
class TextPane;
struct Style;

/// The tools, the board and the text side by side, kept in sync with one document.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    Workspace(QStatusBar& status, Settings& settings, QWidget* parent = nullptr);
    ~Workspace() override;

    Document& document() { return m_editor.document(); }
    Editor& editor() { return m_editor; }
    CommandRunner& runner() { return m_runner; }
    ProseEditor& prose() { return m_prose; }
    Feedback& feedback() { return m_feedback; }
    CentralView& centralView() { return *m_centralView; }
    BoardView& board() { return *m_board; }
    OutlineList& outline() { return *m_outline; }
    ToolPalette& tools() { return *m_palette; }
    BoardGestures& gestures() { return m_gestures; }
    TextPane& pane() { return *m_pane; }
    /// The options panel for the current diagram's game.
    OptionsPanel& options();
    FindBar& findBar();

    const Style& diagramStyle() const;
    void setDiagramStyle(const Style& style);
    int caret() const;
    /// The format preferences for new diagrams.
    FormatPreference formatWish(const Format* required = nullptr) const;
    /// Starts a new document with the default empty board of the game last used.
    void startNewDocument();
    void startWith(const Diagram& diagram);
    /// Makes a diagram current, and moves the caret to it.
    void goTo(int index);
    /// Cycles the focus through page, board, banner, options, text, problems, outline and tools.
    void focusNextPart();

    /// What becomes of a diagram that is chosen on the page: the caret goes after it, or it is selected.
    enum class ChosenDiagram : quint8 { Leave, Select };
    /// Gives the focus to the page, or to the text pane if that has it or there is no page.
    void focusWords(ChosenDiagram chosen);
    bool showsText() const { return !m_textSide->isHidden(); }
    /// Each arrangement remembers its own choice.
    void showText(bool on);
    void showMoves(bool on);

    /// While a game is shown in its place, questions go into `banners`. Null ends that.
    void setCovered(QBoxLayout* banners);
    bool isCovered() const { return m_coveringBanners; }

signals:
    void diagramStyleChanged();
    /// It is covered or uncovered, or the text pane is shown or shut.
    void arranged();
    void saveRequested();
    /// For a right click on the page or on a move. If it is on a move, that is on the board by now.
    void menuRequested(bool isOnMove, QPoint pointer);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeBanner();
    void followFocus(const QWidget* focused);
    void connectPage();
    void connectCarets();
    void connectText();
    void connectOutline();
    void connectOptions(OptionsPanel& panel);
    void applyTyping(const Replacement& replacement);
    void applyTextEdit(const Replacements& replacements, const QString& title);
    void followCaret();
    void placeCaret();
    void showCurrent();
    void showContinuityErrors();
    void showTarget(std::optional<Cell> cell);

    Editor m_editor;
    Settings& m_settings;
    Banner* m_banner;
    WindowFeedback m_feedback;
    CommandRunner m_runner;
    ProseEditor m_prose;
    TextPane* m_pane;
    CentralView* m_centralView;
    BoardView* m_board;
    ToolPalette* m_palette;

    OutlineList* m_outline;
    ProblemList* m_problems;
    QStackedWidget* m_options;
    DiagramPanels* m_diagramPanels = nullptr;
    QGridLayout* m_grid = nullptr;
    QWidget* m_textSide = nullptr;
    QBoxLayout* m_coveringBanners = nullptr;

    // Created on first use, to keep start-up fast.
    std::map<Game, OptionsPanel*> m_panels;
    FindBar* m_findBar = nullptr;
    MovesPanel* m_moves = nullptr;
    QLabel* m_targetName;
    BoardGestures m_gestures;
    MentionInput* m_mentionInput;

    const Format* m_toolsFormat = nullptr;
    Document::MergeKey m_typingKey = Document::noMerge;
    int m_typedUpTo = -1;
    bool m_followingCaret = false;
    /// The text pane's caret is being moved to the page's.
    bool m_isSharingCaret = false;
    /// Keys and tools act on the current diagram, not on the words.
    bool m_isDiagramChosen = false;
    Document::MergeKey m_controlKey = Document::noMerge;
    const QObject* m_lastControl = nullptr;
};

} // namespace boardmark
