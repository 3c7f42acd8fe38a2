#include "parsers/editing/house_style.h"

#include "model/games/shaping.h"
#include "model/post/lines.h"
#include "parsers/prose/escaping.h"

namespace boardmark {

HouseStyle::HouseStyle(const Post& post, const Outline& outline, int example) : m_format(*post.spans[example].format) {
    const Parsed parsed = post.parse(example);
    if (!parsed.editable)
        return;
    const Setting setting = outline.settingOf(example);
    const auto textOf = [&](TextRange range) { return unprefixed(range.in(post.text), setting.prefix); };
    // Do not imitate the example's mistakes.
    m_example = parsed.problems.empty() ? textOf(setting.markup) : m_format.tidied(textOf(setting.markup));
    m_exampleDiagram = parsed.diagram;
    if (const Enclosure& inner = outline.nesting()[outline.nesting().innermost(setting.markup)];
        inner.kind == Enclosure::Kind::Code && !inner.oneLine && inner.range == setting.wrapper) {
        m_opener = textOf({setting.wrapper.begin, setting.markup.begin});
        m_closer = textOf({setting.markup.end, setting.wrapper.end});
    }
}

QString HouseStyle::write(const Diagram& diagram) const {
    if (m_example.isEmpty())
        return m_format.write(diagram);
    const QString like = m_format.writeLike(m_example, diagram);
    const Parsed parsed = m_format.parse(like);
    return parsed.diagram == diagram && parsed.editable ? like : m_format.write(diagram);
}

Markup HouseStyle::convert(const Diagram& diagram) const {
    Conversion conversion = m_format.fitAll(diagram);
    if (m_exampleDiagram) {
        Conversion styled = m_format.fitAll(styledLike(diagram, *m_exampleDiagram));
        if (styled.losses.size() <= conversion.losses.size())
            conversion = std::move(styled);
    }
    QStringList parts;
    for (const Diagram& part : conversion.diagrams)
        parts += m_opener + write(part) + m_closer;
    return {parts.join(separator()), conversion.losses, conversion.relabelled};
}

/// A post can have prose even where the format's own file type cannot.
QString HouseStyle::prose(const QString& text) const {
    const QString own = m_format.prose(text);
    return own.isEmpty() ? prose::escapedForForum(text) : own;
}

} // namespace boardmark
