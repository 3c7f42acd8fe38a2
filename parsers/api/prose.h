// The words between the diagrams of an excerpt, before they are written in any markup.
#pragma once

#include <QStringList>

#include <vector>

namespace boardmark {

/// Paragraphs of plain text.
class Prose {
public:
    enum class Style : quint8 {
        Plain,
        MainLine,
        SideLine, ///< in brackets, which may open in an earlier part and close in a later one
        Heading,
        Byline,
    };
    struct Part {
        /// An empty line in it starts another paragraph.
        QString text;
        Style style = Style::Plain;
        /// The code of a stone, such as "B23", if the text starts with that move's number and a colon.
        QString stone;
        /// For a side line: whether the text starts with its opening bracket, and ends with its closing one.
        bool opens = false;
        bool closes = false;
    };

    Prose(const QString& text = {}) { add(text); }

    void add(const QString& text, Style style = Style::Plain) { add(Part{text, style}); }
    void add(const Part& part) {
        if (part.text.isEmpty())
            return;
        if (part.style == Style::Plain && part.stone.isEmpty() && !isEmpty() && m_parts.back().style == part.style)
            m_parts.back().text += "\n\n" + part.text;
        else
            m_parts.push_back(part);
    }
    /// Adds a comment on a Go move.
    void addAfterMove(bool isBlack, int number, const QString& text) {
        const QString digits = QString::number(number);
        add(Part{.text = digits + ": " + text, .stone = (isBlack ? u'B' : u'W') + digits});
    }
    void append(const Prose& more) {
        for (const Part& part : more.m_parts)
            add(part);
    }

    bool isEmpty() const { return m_parts.empty(); }
    const std::vector<Part>& parts() const { return m_parts; }
    QString text() const {
        QStringList texts;
        for (const Part& part : m_parts)
            texts += part.text;
        return texts.join(u"\n\n");
    }

private:
    std::vector<Part> m_parts;
};

} // namespace boardmark
