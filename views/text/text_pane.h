// The pane that shows the document's text.
#pragma once

#include "views/text/mirror_edit.h"

namespace boardmark {

/// Adds line numbers and syntax highlighting. Only the lines in view are ever highlighted.
class TextPane : public MirrorEdit {
    Q_OBJECT

public:
    using Tokenizer = std::function<std::vector<HighlightToken>(TextRange)>;

    TextPane(const QString& source, Tokenizer tokenizer, QWidget* parent = nullptr);

    /// Highlights the lines in view again before they are next painted.
    void scheduleHighlighting();
    /// Highlights the characters of the cell under the pointer.
    void setHoverRange(std::optional<TextRange> range);
    std::optional<TextRange> hoverRange() const { return m_hoverRange; }
    /// Highlights the words that name what is under the pointer.
    void setLitRanges(const std::vector<TextRange>& ranges);
    const std::vector<TextRange>& litRanges() const { return m_litRanges; }
    /// Underlines an error in the prose.
    void setErrorRange(std::optional<TextRange> range);
    std::optional<TextRange> errorRange() const { return m_errorRange; }
    /// Scrolls the range into view, or at least its start, without moving the caret.
    void reveal(TextRange range);

    /// The position in the text at the top of the view.
    int topPosition() const;
    void scrollTo(int position);

    QSize sizeHint() const override;

signals:
    /// `position` is that of the character under the pointer, or -1. `pointer` is in global coordinates.
    void pointerMoved(int position, QPoint pointer);
    /// A click on a character, without a drag.
    void clicked(int position);

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Gutter;

    void paintGutter(const QRect& area);
    void fitGutter(int lines);
    void highlightVisibleLines();
    void showMarkers();
    TextRange visibleRange() const;
    int characterAt(QPoint point) const;
    QTextCharFormat formatOf(HighlightToken::Kind kind) const;

    Tokenizer m_tokenizer;
    QWidget* m_gutter;
    std::optional<TextRange> m_hoverRange;
    std::vector<TextRange> m_litRanges;
    std::optional<TextRange> m_errorRange;
    bool m_highlightingScheduled = false;
};

} // namespace boardmark
