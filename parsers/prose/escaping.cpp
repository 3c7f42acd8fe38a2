#include "parsers/prose/escaping.h"

#include "model/text/styled_text.h"

#include <QHash>
#include <QRegularExpression>

namespace boardmark::prose {

QString escapedForForum(const QString& text) {
    static const QRegularExpression markup(
        QStringLiteral(
            R"((\[(?=/?(?:go|diagram|baduk|fen|sgf|pgn|[bdisu]|url|img|quote|code|hide|spoiler|list|color|size))"
            R"([\]= ])|<(?=[a-z/!])|\{(?=\{)|\$(?=\$)))"),
        QRegularExpression::CaseInsensitiveOption);
    return QString(text).replace(markup, QStringLiteral("\\1 "));
}

QString entityOf(QChar character) {
    return QStringLiteral("&#%1;").arg(static_cast<int>(character.unicode()));
}

QString escapedForWiki(const QString& text) {
    static const QRegularExpression markup(QStringLiteral(R"([<&{}\[\]|]|'(?=')|~(?=~)|_(?=_)|^[*#:;= -])"),
                                           QRegularExpression::MultilineOption);
    Replacements entities;
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        const int at = static_cast<int>(match.capturedStart());
        entities.push_back({{at, at + 1}, entityOf(text[at])});
    }
    return applied(text, entities);
}

Replacement escapedInWiki(QStringView source, TextRange range) {
    const QStringView text = range.in(source);
    if (text.startsWith(u'<'))
        return {{range.begin, range.begin + 1}, QStringLiteral("&lt;")};
    if (text == u"|" && !source.first(range.begin).endsWith(u'{'))
        return {range, QStringLiteral("{{!}}")};
    return {range, "<nowiki>" + text.toString() + "</nowiki>"};
}

QString escapedForMarkdown(const QString& text) {
    QStringList paragraphs = text.split(QStringLiteral("\n\n"), Qt::SkipEmptyParts);
    for (QString& paragraph : paragraphs)
        paragraph = escapedMarkdown(paragraph.trimmed());
    return paragraphs.join(u"\n\n");
}

QString escapedForLatex(const QString& text) {
    static const QHash<QChar, QString> commands{{u'\\', "textbackslash{}"},    {u'~', "textasciitilde{}"},
                                                {u'^', "textasciicircum{}"},   {u'<', "textless{}"},
                                                {u'>', "textgreater{}"},       {u'|', "textbar{}"},
                                                {u'∞', "ensuremath{\\infty}"}, {u'∓', "ensuremath{\\mp}"}};
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        const bool breaksLine =
            character == u'\n' && at > 0 && at + 1 < text.size() && text[at - 1] != u'\n' && text[at + 1] != u'\n';
        if (const QString command = commands.value(character); !command.isEmpty())
            escaped += u'\\' + command;
        else if (QStringView(u"{}#$%&_").contains(character))
            escaped += u'\\' + QString(character);
        else if (character == u'[' || character == u']') // It would be an argument of the command before.
            escaped += u'{' + QString(character) + u'}';
        else
            escaped += breaksLine ? QStringLiteral("\\\\{}\n") : QString(character);
    }
    return escaped;
}

QString escapedForHtml(const QString& text) {
    return text.toHtmlEscaped().split(u'\n').join(u"<br>");
}

} // namespace boardmark::prose
