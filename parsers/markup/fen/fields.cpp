#include "parsers/markup/fen/fields.h"

#include "model/text.h"
#include "parsers/text/searching.h"

#include <QStringList>

#include <QRegularExpression>
#include <algorithm>

namespace boardmark::fen {
namespace {

constexpr int fieldCount = 5;

bool isField(int index, QStringView word) {
    constexpr int mostCastlingRights = 4;
    const auto isCastling = [](QChar c) { return QStringView(u"kqabcdefghij").contains(c.toLower()); };
    const auto isNumber = [](QStringView s) { return !s.isEmpty() && std::all_of(s.begin(), s.end(), isAsciiDigit); };
    if (word.isEmpty())
        return false;
    const bool none = word.size() == 1 && word[0] == u'-';
    switch (index) {
    case 0: return word.size() == 1 && (word[0].toLower() == u'w' || word[0].toLower() == u'b');
    case 1: return none || (word.size() <= mostCastlingRights && std::all_of(word.begin(), word.end(), isCastling));
    case 2: return none || (word[0].isLetter() && isNumber(word.sliced(1)));
    default: return isNumber(word);
    }
}

const QRegularExpression& counterOperation() {
    static const QRegularExpression pattern(QStringLiteral(R"((?:^|(?<=;))\s*(hmvc|fmvn)\s+(\d{1,9})\s*(?:;|$))"));
    return pattern;
}

QString castlingRights(const chess::Diagram& diagram) {
    QString rights;
    for (const bool white : {true, false}) {
        const auto has = [&](int x, char letter) {
            return diagram.squares[{x, white ? 7 : 0}] == chess::Code::piece(letter, white);
        };
        if (diagram.columns() != 8 || diagram.rows() != 8 || !has(4, 'k'))
            continue;
        if (has(7, 'r'))
            rights += white ? u'K' : u'k';
        if (has(0, 'r'))
            rights += white ? u'Q' : u'q';
    }
    return rights.isEmpty() ? QStringLiteral("-") : rights;
}

} // namespace

Fields fieldsIn(QStringView text) {
    Fields fields;
    for (; fields.count < fieldCount; ++fields.count) {
        const auto* begin = std::find_if_not(text.begin() + fields.end, text.end(), isBlank);
        const auto* end = std::find_if(begin, text.end(), [](QChar c) { return c.isSpace() || c == u';'; });
        if (!isField(fields.count, {begin, end}))
            break;
        fields.end = static_cast<int>(end - text.begin());
    }
    return fields;
}

QString fieldsText(QStringView text) {
    return text.first(fieldsIn(text).end).toString().simplified();
}

QStringView operationsIn(QStringView text) {
    return text.sliced(fieldsIn(text).end).trimmed();
}

QString fieldsWithCounters(QStringView text) {
    const QStringView operations = operationsIn(text);
    if (fieldsIn(text).count != 3 || !(operations.contains(u"hmvc") || operations.contains(u"fmvn")))
        return fieldsText(text);
    QStringList fields{fieldsText(text), "0", "1"};
    for (const QRegularExpressionMatch& match : counterOperation().globalMatch(operations.toString()))
        fields[match.capturedView(1) == u"hmvc" ? 1 : 2] = match.captured(2);
    return fields.join(u' ');
}

bool isOperations(QStringView rest) {
    const QStringView opcode(rest.begin(), std::find_if(rest.begin(), rest.end(), isBlank));
    const bool numbered = opcode.size() == 2 && QStringView(u"cvD").contains(opcode[0]) && isAsciiDigit(opcode[1]);
    return rest.contains(u';') || numbered ||
           isAmong(opcode, u"acd acn acs am bm ce dm eco fmvn hmvc id nic noop pm pv rc sm");
}

QStringList otherOperations(QStringView text) {
    QString operations = operationsIn(text).toString();
    if (fieldsIn(text).count == 3)
        operations = operations.remove(counterOperation()).trimmed();
    return operations.isEmpty() ? QStringList() : QStringList(operations);
}

QString completeFields(const chess::Diagram& diagram) {
    const QStringList implied{"w", castlingRights(diagram), "-", "0", "1"};
    QStringList fields = fieldsText(diagram.fenFields.value).split(u' ', Qt::SkipEmptyParts);
    fields += implied.sliced(fields.size());
    fields[0] = fields[0].toLower();
    return fields.join(u' ');
}

} // namespace boardmark::fen
