#include "model/styled_text.h"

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

} // namespace boardmark
