#include "parsers/markup/psgo/environment.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/sgf/figure.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::psgo {
namespace {

using go::Mark;
using go::Stone;
using latex::Signature;

constexpr int largestSize = 19;
constexpr QStringView escapedSigns = u"#$%&_{}";
/// Of two for one mark, the first is written.
constexpr std::array<std::pair<QStringView, Mark>, 5> marks{{{u"markma", Mark::Cross},
                                                             {u"marktr", Mark::Triangle},
                                                             {u"markcr", Mark::Circle},
                                                             {u"marksq", Mark::Square},
                                                             {u"marksl", Mark::Square}}};

bool isPrintable(QChar character) {
    constexpr char16_t endOfLatin = 0x180;
    return character > u' ' && character.unicode() < endOfLatin && character.isPrint() &&
           !QStringView(u"\\^~<>|[]\"").contains(character);
}

go::Point nearestInPsgo(go::Point point) {
    point.stone = point.stone > Stone::White ? Stone::None : point.stone;
    point.mark = point.mark <= Mark::Cross ? point.mark : Mark::None;
    if (point.number < 0 || point.number > 999'999)
        point.number.reset();
    if (const QString text = point.labelText();
        point.number || sgf::numberIn(text) || !std::ranges::all_of(text, isPrintable))
        point.label = {};
    if (point.isShaded())
        go::shade(point);
    return point;
}

/// False if it has something that we do not draw.
bool addMarks(go::Point& point, QStringView text) {
    bool isKnown = true;
    bool isShaded = false;
    for (int at = prose::pastLatexSpace(text, 0); at < text.size() && isKnown;) {
        const Call call = latex::callAt(text, at, {prose::latexCommandAt(text, at) == u"marklb" ? 1 : 0});
        const auto* mark = std::ranges::find(marks, call.name, &std::pair<QStringView, Mark>::first);
        static const Pattern escape(QStringLiteral(R"(\\(?=[#$%&_{}]))"));
        const QString label = call.arguments.empty()
                                  ? QString()
                                  : escape.replacedIn(call.arguments.front().in(text).trimmed().toString(), {});
        go::Point labelled = point;
        if (sgf::numberIn(label))
            labelled.number = sgf::numberIn(label);
        else
            labelled.label = go::Label::of(label);
        const bool isLabel = !label.isEmpty() && labelled != point && nearestInPsgo(labelled) == labelled;
        isKnown = text[at] == u'\\' && (mark != marks.end() || isLabel || isAmong(call.name, u"markdd nomark"));
        point = isLabel ? labelled : point;
        point.mark = mark == marks.end() ? point.mark : mark->second;
        isShaded = isShaded || call.name == u"markdd";
        at = prose::pastLatexSpace(text, call.range.end);
    }
    if (isShaded)
        go::shade(point);
    return isKnown;
}

class EnvironmentReader {
public:
    EnvironmentReader(QStringView source, Environment& result) : m_source(source), m_result(result) {}

    void readOpening(const Call& call) {
        static const Pattern corners(
            QStringLiteral(R"(^\s*\(\s*(\d\d?)\s*,\s*(\d\d?)\s*\)\s*\(\s*(\d\d?)\s*,\s*(\d\d?)\s*\)\s*$)"));
        const QStringView name = call.arguments.front().in(m_source);
        const bool isPartial = name.contains(u"partial");
        // The arguments follow the name as those of a command would.
        const QString rest = u'\\' + QString(u' ') + m_source.sliced(call.range.end).toString();
        const Call arguments = latex::callAt(rest, 0, {isPartial ? 1 : 0, true});
        const bool hasAny = arguments.option || !arguments.arguments.empty();
        m_result.opening = {call.range.begin, call.range.end + (hasAny ? arguments.range.end - 2 : 0)};
        latex::GoBoard& board = m_result.board;
        const int size = arguments.option ? arguments.option->in(rest).trimmed().toInt() : go::defaultSize;
        board.size = std::clamp(size, 2, largestSize);
        board.coordinates = !name.endsWith(u'*');
        board.view = {0, 0, board.size, board.size};
        const QRegularExpressionMatch match =
            corners.match(arguments.arguments.empty() ? QString() : arguments.arguments.front().in(rest).toString());
        const auto line = [&](int group) { return match.capturedView(group).toInt() - 1; };
        const QRect view = match.hasMatch() && line(1) <= line(3) && line(2) <= line(4)
                               ? QRect(QPoint(line(1), line(2)), QPoint(line(3), line(4))) & board.view
                               : QRect();
        board.view = view.isEmpty() ? board.view : view;
        if (size != board.size || arguments.isCutOff || (isPartial && view.isEmpty()))
            m_result.problems.push_back(
                {m_result.opening, Severity::Error,
                 Tr::tr("A psgo board has a size of up to 19, and corners such as “{(1,1)(9,6)}”.")});
    }

    void readItem(const Call& call) {
        Item item{call};
        go::Point& next = m_result.nextMove;
        if (call.isCutOff)
            return m_result.problems.push_back(
                {call.range, Severity::Error, Tr::tr("An argument of “%1” is missing.").arg(call.name)});
        const bool isTurn = isAmong(call.name, u"move pass toggleblackmove");
        if (isTurn) {
            const bool counts = !call.isStarred && call.name != u"toggleblackmove";
            item.point = {.stone = next.stone, .number = counts ? next.number : std::nullopt};
            next = {.stone = go::opposite(next.stone), .number = next.number.value_or(0) + (counts ? 1 : 0)};
        } else if (const std::optional<int> counter = counterAfter(m_source, call, next.number.value_or(0) - 1)) {
            next.number = *counter + 1;
        } else if (call.name == u"stone") {
            item.point.stone = call.arguments.front().in(m_source) == u"black" ? Stone::Black : Stone::White;
        } else if (call.name == u"goline" || call.name == u"goarrow") {
            const std::optional<Place> from = placeAt(call, 0);
            const std::optional<Place> to = placeAt(call, 2);
            const latex::GoBoard& board = m_result.board;
            if (from && to && board.view.contains(from->first, from->second) &&
                board.view.contains(to->first, to->second))
                item.line = {call.name == u"goline" ? go::Line::Kind::Plain : go::Line::Kind::Arrow,
                             board.cellOf(*from), board.cellOf(*to)};
        }
        if (isAmong(call.name, u"stone move markpos"))
            put(item);
        if (item.line)
            m_result.board.lines.push_back(*item.line);
        m_result.items.push_back(std::move(item));
    }

private:
    std::optional<Place> placeAt(const Call& call, size_t argument) {
        const std::optional<int> column = latex::columnNamed(call.arguments[argument].in(m_source));
        const int row = call.arguments[argument + 1].in(m_source).trimmed().toInt();
        if (column && *column < largestSize && row >= 1 && row <= largestSize)
            return Place(*column, row - 1);
        const TextRange range{call.arguments[argument].begin, call.arguments[argument + 1].end};
        m_result.problems.push_back(
            {range, Severity::Warning, Tr::tr("“%1” is not on this board.").arg(range.in(m_source).left(12))});
        return std::nullopt;
    }

    void put(Item& item) {
        const Call& call = item.call;
        const bool isMark = call.name == u"markpos";
        item.place = placeAt(call, call.arguments.size() - 2);
        // A mark is drawn on a white square, which hides what was there.
        go::Point point = item.point;
        const TextRange marked = isMark ? call.arguments.front() : call.option.value_or(TextRange());
        if (!addMarks(point, marked.in(m_source)))
            m_result.problems.push_back({marked, Severity::Warning, latex::leftOutMessage(marked.in(m_source))});
        if (point = nearestInPsgo(point); item.place && point != go::Point())
            m_result.board.points[*item.place] = point;
    }

    QStringView m_source;
    Environment& m_result;
};

QString marksOf(const go::Point& point) {
    QString label;
    for (const QChar character : point.number ? QString::number(*point.number) : point.labelText())
        label += escapedSigns.contains(character) ? u'\\' + QString(character) : QString(character);
    const auto* mark = std::ranges::find(marks, point.mark, &std::pair<QStringView, Mark>::second);
    return (point.isShaded() ? "\\markdd" : "") + (mark == marks.end() ? QString() : u'\\' + mark->first.toString()) +
           (label.isEmpty() ? label : "\\marklb{" + label + u'}');
}

QString environmentNameOf(const latex::GoBoard& board) {
    return QString(board.isWhole() ? "{psgoboard" : "{psgopartialboard") + (board.coordinates ? "}" : "*}");
}

} // namespace

const latex::GoLimits limits{"psgo", largestSize, true, nearestInPsgo};

std::optional<Signature> signatureOf(QStringView name) {
    constexpr std::array<std::pair<QStringView, Signature>, 8> signatures{{{u"begin end stepcounter", {1}},
                                                                           {u"stone", {3, true}},
                                                                           {u"move", {2, true, true}},
                                                                           {u"pass", {0, false, true}},
                                                                           {u"markpos", {3}},
                                                                           {u"goline goarrow", {4}},
                                                                           {u"setcounter addtocounter", {2}},
                                                                           {u"toggleblackmove", {}}}};
    const auto* found = std::ranges::find_if(signatures, [&](const auto& entry) { return isAmong(name, entry.first); });
    return found == signatures.end() ? std::nullopt : std::optional(found->second);
}

bool isOfBoard(QStringView text, const Call& call) {
    return (call.name == u"begin" || call.name == u"end") && !call.isCutOff &&
           isAmong(call.arguments.front().in(text), u"psgoboard psgoboard* psgopartialboard psgopartialboard*");
}

std::optional<int> counterAfter(QStringView text, const Call& call, int counter) {
    constexpr int highest = 99'999;
    if (!call.name.endsWith(u"counter") || call.isCutOff || call.arguments.front().in(text).trimmed() != u"gomove")
        return std::nullopt;
    const int value =
        std::clamp(call.arguments.size() > 1 ? call.arguments[1].in(text).trimmed().toInt() : 1, -highest, highest);
    return std::clamp(call.name == u"setcounter" ? value : counter + value, -1, highest);
}

Environment::Environment(QStringView source, const Context& context)
    : board{.view = {0, 0, go::defaultSize, go::defaultSize}}, nextMove{.stone = context.startsWithBlack ? Stone::Black
                                                                                                         : Stone::White,
                                                                        .number = context.lastNumber + 1} {
    EnvironmentReader reader(source, *this);
    for (const Call& call : latex::callsIn(source, signatureOf)) {
        if (isOfBoard(source, call) && call.name == u"end")
            closing = call.range;
        else if (isOfBoard(source, call))
            reader.readOpening(call);
        else if (call.name != u"begin" && call.name != u"end")
            reader.readItem(call);
    }
    if (closing.empty() || opening.empty())
        problems.push_back(missingCloser(opening, closingOf(board), static_cast<int>(source.size())));
}

QString openingOf(const latex::GoBoard& board) {
    const QRect view = board.view.translated(1, 1);
    return "\\begin" + environmentNameOf(board) +
           (board.size == go::defaultSize ? QString() : QStringLiteral("[%1]").arg(board.size)) +
           (board.isWhole() ? QString()
                            : QStringLiteral("{(%1,%2)(%3,%4)}")
                                  .arg(view.left())
                                  .arg(view.top())
                                  .arg(view.right())
                                  .arg(view.bottom()));
}

QString closingOf(const latex::GoBoard& board) {
    return "\\end" + environmentNameOf(board);
}

QString argumentsOf(Place place) {
    return QStringLiteral("{%1}{%2}").arg(latex::columnLetterOf(place.first)).arg(place.second + 1);
}

QString commandFor(const go::Point& point, Place place) {
    const QString marked = marksOf(point);
    if (point.stone == Stone::None)
        return "\\markpos{" + marked + u'}' + argumentsOf(place);
    return "\\stone" + (marked.isEmpty() ? marked : u'[' + marked + u']') +
           (point.stone == Stone::Black ? "{black}" : "{white}") + argumentsOf(place);
}

QString commandFor(const go::Line& line, const latex::GoBoard& board) {
    return (line.kind == go::Line::Kind::Arrow ? "\\goarrow" : "\\goline") + argumentsOf(board.placeOf(line.from)) +
           argumentsOf(board.placeOf(line.to));
}

} // namespace boardmark::psgo
