#include "model/text/pattern.h"

#include "model/text/text.h"

namespace boardmark {
namespace {

QString withoutLoneSurrogates(const QString& text) {
    return QString::fromStdU32String(text.toStdU32String());
}

} // namespace

QRegularExpressionMatch Pattern::match(const QString& text, qsizetype offset, MatchType type,
                                       MatchOptions options) const {
    const QRegularExpressionMatch found = QRegularExpression::match(text, offset, type, options);
    return found.isValid() ? found : QRegularExpression::match(withoutLoneSurrogates(text), offset, type, options);
}

QRegularExpressionMatchIterator Pattern::globalMatch(const QString& text) const {
    const QRegularExpressionMatchIterator found = QRegularExpression::globalMatch(text);
    return found.isValid() ? found : QRegularExpression::globalMatch(withoutLoneSurrogates(text));
}

QString Pattern::replacedIn(const QString& text, const QString& replacement) const {
    Replacements changes;
    for (const QRegularExpressionMatch& found : globalMatch(text))
        changes.push_back({rangeOf(found, 0), replacement});
    return applied(text, changes);
}

} // namespace boardmark
