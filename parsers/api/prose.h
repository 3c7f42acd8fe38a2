// The words between the diagrams of an excerpt, before they are written in any markup.
#pragma once

#include <QStringList>

#include <vector>

namespace boardmark {

/// Paragraphs of plain text.
class Prose {
public:
    enum class Style : quint8 { Plain, MainLine, Heading };
    struct Part {
        /// An empty line in it starts another paragraph.
        QString text;
        Style style = Style::Plain;
    };

    Prose(const QString& text = {}) { add(text); }

    void add(const QString& text, Style style = Style::Plain) {
        if (text.isEmpty())
            return;
        if (style == Style::Plain && !isEmpty() && m_parts.back().style == style)
            m_parts.back().text += "\n\n" + text;
        else
            m_parts.push_back({text, style});
    }
    void append(const Prose& more) {
        for (const Part& part : more.m_parts)
            add(part.text, part.style);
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
