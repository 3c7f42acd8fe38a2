#include "parsers/editing/example_style.h"

#include "model/games/shaping.h"
#include "model/post/lines.h"

namespace boardmark {

ExampleStyle::ExampleStyle(const Post& post, const Outline& outline, int example)
    : m_format(*post.spans[example].format), m_span(post.spans[example]) {
    const Parsed parsed = post.parse(example);
    if (!parsed.editable)
        return;
    const DiagramContext context = outline.contextOf(example);
    const auto textOf = [&](TextRange range) { return unprefixed(range.in(post.text), context.prefix); };
    // Do not imitate the example's mistakes.
    m_example = parsed.problems.empty() ? textOf(context.markup) : m_span.reader().tidied(textOf(context.markup));
    m_exampleDiagram = parsed.diagram;
    if (const Enclosure& inner = outline.nesting()[outline.nesting().innermost(context.markup)];
        inner.kind == Enclosure::Kind::Code && !inner.oneLine && inner.range == context.wrapper) {
        m_opener = textOf({context.wrapper.begin, context.markup.begin});
        m_closer = textOf({context.markup.end, context.wrapper.end});
    }
}

QString ExampleStyle::write(const Diagram& diagram) const {
    if (m_example.isEmpty())
        return m_format.write(diagram);
    const QString like = m_span.reader().writeLike(m_example, diagram);
    const Parsed parsed = m_format.parse(like);
    return parsed.diagram == diagram && parsed.editable ? like : m_format.write(diagram);
}

Markup ExampleStyle::convert(const Diagram& diagram) const {
    Conversion conversion = m_format.fitAll(diagram);
    if (m_exampleDiagram) {
        Conversion styled = m_format.fitAll(withOptionsOf(diagram, *m_exampleDiagram));
        if (styled.losses.size() <= conversion.losses.size())
            conversion = std::move(styled);
    }
    QStringList parts;
    for (const Diagram& part : conversion.diagrams)
        parts += m_opener + write(part) + m_closer;
    return {parts.join(separator()), conversion.losses, conversion.relabelled};
}

} // namespace boardmark
