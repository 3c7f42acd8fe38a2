#include "model/text/styled_text.h"
#include "model/text/pattern.h"
#include "model/text/text.h"

namespace boardmark {

StyledText styledPlainText(QStringView text) {
    StyledText styled;
    if (text.isEmpty())
        return styled;
    for (const QStringView line : text.tokenize(u'\n'))
        styled.push_back({{line.toString().simplified()}});
    return styled;
}

QString unstyled(const StyledText& text) {
    QString plain;
    for (const Paragraph& paragraph : text) {
        plain += u' ';
        for (const TextRun& run : paragraph)
            plain += run.text;
    }
    return plain.simplified();
}

QString escapedMarkdown(const QString& text) {
    static const Pattern markup(QStringLiteral(R"([\\`*_\[\]<>|~&${}^]|%(?=%)|^ *\K[-+=#]|^ *\d{1,9}\K[.)](?= |$))"),
                                Pattern::MultilineOption);
    Replacements slashes;
    for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
        const int at = static_cast<int>(match.capturedStart());
        slashes.push_back({{at, at}, QStringLiteral("\\")});
    }
    return applied(text, slashes).replace(u'\n', QStringLiteral("\\\n"));
}

} // namespace boardmark
