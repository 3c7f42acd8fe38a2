#pragma once

#include "app/window/board_gestures.h"

#include <QSplitter>

class QLabel;
class QStackedWidget;

namespace boardmark {

class ChessOptions;
class DiagramStrip;
class FindBar;
class GoOptions;
class OptionsPanel;
class ProblemList;
class TextPane;
struct Style;

/// The tools, the board and the text side by side, kept in step with one document.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    explicit Workspace(QStatusBar& status, QWidget* parent = nullptr);
    ~Workspace() override;

    Document& document() { return m_document; }
    DiagramEditor& editor() { return m_editor; }
    Feedback& feedback() { return m_feedback; }
    BoardView& board() { return *m_board; }
    TextPane& pane() { return *m_pane; }
    GoOptions& goOptions() { return *m_goOptions; }
    OptionsPanel& options();
    FindBar& findBar();

    const Style& diagramStyle() const;
    void setDiagramStyle(const Style& style);
    /// Makes a diagram current, and brings the caret to it.
    void goTo(int index);
    /// Board, banner, options, text, problems, diagrams, tools, and round again.
    void focusNextPart();

private:
    void arrange();
    void connectText();
    void connectOptions(OptionsPanel& panel);
    void takeTyping(const Replacement& replacement);
    void followCaret();
    void showCurrent();
    void showTarget(std::optional<Cell> cell);
    std::vector<Token> tokensIn(TextRange range) const;

    Document m_document;
    BoardModel m_model;
    BoardView* m_board;
    Banner* m_banner;
    Feedback m_feedback;
    DiagramEditor m_editor;
    ToolPalette* m_palette;
    TextPane* m_pane;
    DiagramStrip* m_strip;
    ProblemList* m_problems;
    QStackedWidget* m_options;
    GoOptions* m_goOptions;
    // Made when first needed, which keeps them out of the start-up time.
    ChessOptions* m_chessOptions = nullptr;
    FindBar* m_findBar = nullptr;
    QLabel* m_targetName;
    BoardGestures m_gestures;

    const Format* m_toolsFormat = nullptr;
    Document::MergeKey m_typingKey = Document::noMerge;
    int m_typedUpTo = -1;
    Document::MergeKey m_controlKey = Document::noMerge;
    const QObject* m_lastControl = nullptr;
};

} // namespace boardmark
