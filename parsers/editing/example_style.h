// Writes new diagrams in the style of an existing one: with the same markup, tags, template name and layout.
#pragma once

#include "model/post/outline.h"
#include "parsers/editing/patch.h"

namespace boardmark {

class ExampleStyle final : public Writer {
public:
    /// Uses the format's standard layout.
    explicit ExampleStyle(const Format& format) : m_format(format) {}
    /// Imitates diagram `example` of the post.
    ExampleStyle(const Post& post, const Outline& outline, int example);

    const Format& format() const { return m_format; }
    /// Writes a fitted diagram in the example's layout.
    QString write(const Diagram& diagram) const;

    /// Also copies the example's display options, and its code fence if it has one.
    Markup convert(const Diagram& diagram) const override;

    QString id() const override { return m_format.id(); }
    QString title() const override { return m_format.title(); }
    Game game() const override { return m_format.game(); }
    int moveLimit() const override { return m_format.moveLimit(); }
    bool holdsCaptions() const override { return m_format.holdsCaptions(); }
    bool holdsTerritory() const override { return m_format.holdsTerritory(); }
    QString separator() const override { return m_opener.isEmpty() ? m_format.separator() : Writer::separator(); }
    /// A post can have prose even where the format's own file type cannot.
    bool holdsProse() const override { return true; }
    const Dialect* nativeDialect() const override { return m_format.nativeDialect(); }

private:
    const Format& m_format;
    /// The example with the format that reads it, which differs for the use of a macro.
    Span m_span;
    /// Empty for the standard layout.
    QString m_example;
    std::optional<Diagram> m_exampleDiagram;
    QString m_opener;
    QString m_closer;
};

} // namespace boardmark
