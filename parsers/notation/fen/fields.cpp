#include "parsers/notation/fen/fields.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/moves/square_names.h"

#include <QHash>
#include <algorithm>

namespace boardmark::fen {

namespace {

constexpr int fieldCount = 5;

bool isField(int index, QStringView word) {
    constexpr int mostCastlingRights = 4;
    const auto isCastling = [](QChar c) { return QStringView(u"kqabcdefghij").contains(c.toLower()); };
    const auto isNumber = [](QStringView s) { return !s.isEmpty() && std::ranges::all_of(s, isAsciiDigit); };
    if (word.isEmpty())
        return false;
    const bool none = word.size() == 1 && word[0] == u'-';
    switch (index) {
    case 0: return word.size() == 1 && (word[0].toLower() == u'w' || word[0].toLower() == u'b');
    case 1: return none || (word.size() <= mostCastlingRights && std::ranges::all_of(word, isCastling));
    case 2: return none || (word[0].isLetter() && isNumber(word.sliced(1)));
    default: return isNumber(word);
    }
}

const Pattern& counterOperation() {
    static const Pattern pattern(QStringLiteral(R"((?:^|(?<=;))\s*(hmvc|fmvn)\s+(\d{1,9})\s*(?:;|$))"));
    return pattern;
}

struct Operation {
    QString opcode;
    std::vector<TextRange> operands;

    bool holdsMoves() const { return isAmong(opcode, u"am bm pm pv sm"); }
};

std::vector<Operation> operationsOf(QStringView source, TextRange fields) {
    static const Pattern token(QStringLiteral(R"re("[^"]*"|[^\s;]+|;)re"));
    fields.begin += fieldsIn(fields.in(source)).end;
    std::vector<Operation> operations;
    if (!isOperations(fields.in(source).trimmed()))
        return operations;
    bool starts = true;
    for (const QRegularExpressionMatch& match : token.globalMatch(fields.in(source).toString())) {
        if (match.capturedView() == u";")
            starts = true;
        else if (std::exchange(starts, false))
            operations.push_back({match.captured()});
        else
            operations.back().operands.push_back(rangeOf(match, 0).shifted(fields.begin));
    }
    return operations;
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

bool isOperations(QStringView rest) {
    const QStringView opcode(rest.begin(), std::ranges::find_if(rest, isBlank));
    const bool numbered = opcode.size() == 2 && QStringView(u"cvD").contains(opcode[0]) && isAsciiDigit(opcode[1]);
    return rest.contains(u';') || numbered ||
           isAmong(opcode, u"acd acn acs am bm ce dm eco fmvn hmvc id nic noop pm pv rc sm");
}

QStringList otherOperations(QStringView text) {
    QString operations = operationsIn(text).toString();
    if (fieldsIn(text).count == 3)
        operations = counterOperation().replacedIn(operations, {}).trimmed();
    return operations.isEmpty() ? QStringList() : QStringList(operations);
}

Puzzle puzzleOf(QStringView text) {
    static const Pattern operation(QStringLiteral(R"re((\w+)\s+(?|"([^"]*)"|([^;]*))[^;]*;?)re"));
    if (!isOperations(operationsIn(text)))
        return {};
    QHash<QString, QString> values;
    for (const QRegularExpressionMatch& match : operation.globalMatch(operationsIn(text).toString()))
        values[match.captured(1)] = match.captured(2).simplified();
    const QString number = text.trimmed().startsWith(u'b', Qt::CaseInsensitive) ? "1..." : "1.";
    const auto numbered = [&](const QString& moves) { return number + moves.split(u' ').join(", " + number); };
    QStringList solution;
    if (values.contains("pv") && (!values.contains("bm") || values["pv"].startsWith(values["bm"])))
        solution += number + values["pv"];
    else if (values.contains("bm"))
        solution += numbered(values["bm"]);
    if (values.contains("am"))
        solution += Tr::tr("not %1").arg(numbered(values["am"]));
    return {values["id"], values.contains("dm") ? Tr::tr("Mate in %1").arg(values["dm"]) : QString(),
            solution.join(u"; ")};
}

FieldText::FieldText(QStringView source, TextRange range, QStringView blank)
    : m_source(source), m_blank(blank), m_end(range.begin) {
    const bool inAddress = blank != u" ";
    const QStringView text = source.first(range.end);
    const auto blankAt = [&](int at) {
        if (at >= range.end || !inAddress)
            return at < range.end && isBlank(text[at]) ? 1 : 0;
        return hasAt(text, at, u"%20") ? 3 : static_cast<int>(text[at] == u'_' || text[at] == u'+');
    };
    if (inAddress && blankAt(m_end) > 0)
        m_blank = text.sliced(m_end, blankAt(m_end));
    while (m_fields.size() < chess::FieldCount) {
        TextRange word{m_end, m_end};
        while (blankAt(word.begin) > 0)
            word.begin += blankAt(word.begin);
        for (word.end = word.begin;
             word.end < range.end && blankAt(word.end) == 0 && !text[word.end].isSpace() && text[word.end] != u';';)
            ++word.end;
        if (!isField(static_cast<int>(m_fields.size()), word.in(text)))
            break;
        m_fields.push_back(word);
        m_end = word.end;
    }
    const TextRange rest = trimmed(text, {m_end, range.end});
    if (inAddress || rest.empty() || m_fields.size() != chess::HalfmoveClock || !isOperations(rest.in(text)))
        return;
    m_operations = rest.begin;
    for (const QRegularExpressionMatch& match : counterOperation().globalMatch(rest.in(text).toString()))
        m_counters[match.capturedView(1) == u"hmvc" ? 0 : 1] = rangeOf(match, 2).shifted(rest.begin);
}

QString FieldText::read() const {
    QStringList fields;
    for (const TextRange field : m_fields)
        fields += field.in(m_source).toString();
    for (size_t counter = 0; counter < m_counters.size() && (m_counters[0] || m_counters[1]); ++counter)
        fields += m_counters[counter] ? m_counters[counter]->in(m_source).toString() : QString::number(counter);
    return fields.join(u' ');
}

void FieldText::check(const chess::Diagram& diagram, std::vector<Problem>& problems) const {
    for (const chess::ImpossibleField& fault : chess::impossibleFields(diagram))
        problems.push_back(warningWithFix(fault.reason, m_fields[fault.field], fault.validValue));
}

void FieldText::patch(Replacements& replacements, const chess::Diagram& wanted, bool all) const {
    chess::Diagram unchanged = wanted;
    unchanged.fenFields = read();
    const QStringList old = chess::completeFields(unchanged);
    const QStringList fields = chess::completeFields(wanted);
    const auto written = static_cast<qsizetype>(m_fields.size());
    for (qsizetype index = 0; index < written; ++index) {
        if (fields[index] != old[index])
            replaceMinimally(replacements, m_source, m_fields[index], fields[index]);
    }
    if (!m_operations) {
        if (written < chess::FieldCount && (all || fields.sliced(written) != old.sliced(written)))
            replacements.push_back({{m_end, m_end}, m_blank.toString() + fields.sliced(written).join(m_blank)});
        return;
    }
    for (const chess::Field field : {chess::HalfmoveClock, chess::MoveNumber}) {
        if (const std::optional<TextRange>& counter = m_counters[field - chess::HalfmoveClock];
            counter && fields[field] != old[field])
            replaceMinimally(replacements, m_source, *counter, fields[field]);
        else if (fields[field] != old[field])
            replacements.push_back({{*m_operations, *m_operations},
                                    (field == chess::HalfmoveClock ? "hmvc " : "fmvn ") + fields[field] + "; "});
    }
}

void renameOperations(ReferenceUpdate& update, QStringView source, TextRange fields, const Transform& transform) {
    for (const Operation& operation : operationsOf(source, fields)) {
        for (const TextRange operand : operation.operands) {
            if (operation.holdsMoves())
                chess::renameMove(update, source, operand, transform);
            else if (operation.opcode != u"id")
                chess::reportReferencesInText(update, operand.in(source), transform);
        }
    }
}

QStringList illegalOperations(QStringView source, TextRange fields, const chess::Position& position) {
    QStringList errors;
    for (const Operation& operation : operationsOf(source, fields)) {
        chess::Position reached = position;
        for (const TextRange word : operation.holdsMoves() ? operation.operands : std::vector<TextRange>()) {
            const chess::ReadMove read = chess::readMove(reached, word.in(source));
            if (read.outcome != chess::ReadMove::Outcome::Legal) {
                errors += chess::moveError(read.outcome, word.in(source).left(24).toString());
                break;
            }
            // Only `pv` is a sequence. The other opcodes list alternatives.
            if (operation.opcode == u"pv")
                chess::play(reached, read.move);
        }
    }
    return errors;
}

} // namespace boardmark::fen
