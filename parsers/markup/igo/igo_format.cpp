#include "parsers/markup/igo/igo_format.h"

#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/igo/patcher.h"
#include "parsers/notation/latex/macro_format.h"
#include "parsers/prose/latex/latex.h"

namespace boardmark::igo {
namespace {

QString textOf(const QMap<Place, go::Point>& points) {
    QString text;
    for (auto point = points.cbegin(); point != points.cend(); ++point)
        text += commandFor(*point, nameOf(point.key()));
    return text;
}

/// A command for each kind of point, and for each run of moves.
QStringList commandsFor(const latex::GoBoard& board) {
    std::vector<std::pair<go::Point, QStringList>> lists;
    QList<Place> places = board.points.keys();
    std::ranges::stable_sort(places, {}, [&](Place place) {
        const go::Point point = board.points[place];
        return std::tuple(point.labelText(), point.number, point.mark, point.stone);
    });
    for (go::Point last; const Place& place : places) {
        const go::Point point = board.points[place];
        const bool goesOn =
            point.number ? last.number == *point.number - 1 && last.stone != point.stone : last == point;
        if (!goesOn)
            lists.emplace_back(point, QStringList());
        lists.back().second += nameOf(place);
        last = point;
    }
    QStringList commands;
    for (const auto& [point, names] : lists)
        commands += commandFor(point, names.join(u','));
    return commands;
}

Parsed parseIgo(QStringView source, const Context& context) {
    const Reading reading(source, context);
    const latex::GoBoard& board = reading.board;
    Parsed parsed{board.diagram(), {board.view.width(), board.view.height()}};
    for (const Call& call : std::span(reading.calls).first(std::min(reading.shown, reading.calls.size()))) {
        if (movesEverything(call) || clearsEverything(call))
            parsed.cells = {board.view.width(), board.view.height()};
        if (call.name == u"gobansize" && !sizeSetBy(source, call))
            parsed.problems.push_back({call.range, Severity::Warning, latex::leftOutMessage(call.range.in(source))});
        for (const Entry& entry : entriesOf(source, call)) {
            const QStringView name = entry.range.in(source);
            if (entry.place && parsed.cells.contains(board.cellOf(*entry.place)))
                parsed.cells[board.cellOf(*entry.place)] = entry.range;
            if (entry.place || name == u"-")
                continue;
            const QString message = Tr::tr("%1 ignores “%2”.").arg(u"igo", name.left(24));
            const bool hasBlanks = !name.trimmed().isEmpty() && name.trimmed() != name;
            parsed.problems.push_back(hasBlanks ? warningWithFix(message, entry.range, name.trimmed().toString())
                                                : Problem{entry.range, Severity::Warning, message});
        }
    }
    const auto needsTex = [&](const Call& call) {
        return call.range.in(source).contains(u'#') ||
               (shows(call) && call.option && call.option->in(source).contains(u'\\'));
    };
    if (context.isUnknown || reading.calls.empty() || std::ranges::any_of(reading.calls, needsTex)) {
        parsed.editable = failure(latex::unknownPositionMessage(source));
        parsed.problems.push_back(
            {{0, std::min(static_cast<int>(source.size()), 10)}, Severity::Warning, parsed.editable.error()});
    }
    return parsed;
}

class IgoFormat final : public Format, public ContextSensitive, public AlternativeForms {
public:
    explicit IgoFormat(Context context = {}) : m_context(std::move(context)) {}

    QString id() const override { return QStringLiteral("igo"); }
    QString title() const override { return QStringLiteral("LaTeX (igo)"); }
    Game game() const override { return Game::Go; }
    const Dialect* nativeDialect() const override { return &prose::latexDialect(); }
    bool holdsCaptions() const override { return false; }
    go::Numbering numbering() const override {
        return {.notes = false, .statesFirstMove = false, .hasStone = [](int number, go::Stone) {
                    return number >= 1 && number <= highestNumber;
                }};
    }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (Found& found : findDiagrams(text)) {
            Span& span = spans.emplace_back(Span{found.range, this});
            if (found.context != Context())
                span.formatInContext = std::make_shared<const IgoFormat>(std::move(found.context));
            if (found.macro)
                span.formatInContext = latex::formatOfMacro(found.macro, span.formatInContext);
        }
        return spans;
    }

    bool affectsLaterDiagrams(QStringView text) const override { return !latex::commandsIn(text, isCommand).empty(); }
    QString context() const override {
        const Goban& goban = m_context.goban;
        QString text = QStringLiteral("%1 %2 %3 %4 ")
                           .arg(goban.size)
                           .arg(goban.number)
                           .arg(m_context.passesOnPoints)
                           .arg(m_context.passesOnSize) +
                       textOf(goban.points);
        for (const QMap<Place, go::Point>& other : goban.others)
            text += u'\n' + textOf(other);
        return text;
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(parseIgo(unquoted.text(), m_context));
    }

    QStringList extras(QStringView source) const override {
        QStringList texts;
        for (const TextRange comment : latex::commentsIn(source))
            texts += comment.length() > 1 ? QStringList(comment.in(source).toString()) : QStringList();
        return texts;
    }

    Fitted fit(const Diagram& diagram) const override {
        return latex::fitGoDiagram(std::get<go::Diagram>(diagram), limits);
    }

    /// A part without a corner stays where it is on the board, whatever its star points suggest.
    Fitted fitToForm(QStringView source, const Diagram& diagram) const override {
        const prose::Unquoted unquoted(source);
        const latex::GoBoard old = Reading(unquoted.text(), m_context).board;
        return latex::fitGoDiagram(std::get<go::Diagram>(diagram), limits, &old);
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return forum::withSymbol(std::get<go::Diagram>(diagram), cell, code);
    }

    QString write(const Diagram& diagram) const override { return linesOf(diagram).join(u'\n'); }

    /// Among diagrams that build on each other, a new one is set up on a spare board.
    QString writeLike(QStringView example, const Diagram& diagram) const override {
        constexpr int spareBoard = 9;
        const Reading reading(example, m_context);
        QStringList lines = linesOf(diagram);
        if (example.contains(u"\\largegoban"))
            lines.insert(lines.size() - 1, QStringLiteral("\\largegoban"));
        if (m_context.passesOnPoints) {
            lines.prepend(
                QStringLiteral("\\usegoban{%1}").arg(spareBoard + (reading.left.number == spareBoard ? 1 : 0)));
            lines.last() += QStringLiteral("\\usegoban{%1}").arg(reading.left.number);
        }
        if (m_context.passesOnSize && latex::boardOf(std::get<go::Diagram>(diagram), limits).size != reading.left.size)
            lines.last() += QStringLiteral("\\gobansize{%1}").arg(reading.left.size);
        return lines.join(u'\n');
    }

    /// What later diagrams build on is left as it is.
    QString tidied(QStringView source) const override {
        return m_context.passesOnPoints ? source.toString() : writeLike(source, parse(source).diagram);
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        Replacements changes;
        replaceMinimally(changes, unquoted.text(), {0, static_cast<int>(unquoted.text().size())},
                         patched(unquoted.text(), m_context, std::get<go::Diagram>(wanted)));
        return unquoted.inSource(changes);
    }

    std::vector<Hint> hints() const override {
        return {{"\\black{c3,d4} \\white{e5}", Tr::tr("Black and white stones, without spaces in the list")},
                {"\\black[1]{c3,d4,e5}", Tr::tr("Moves, from that number and colour")},
                {"\\white[\\igotriangle]{e5}", Tr::tr("Marked stones")},
                {"\\gobansymbol{c3}{a}", Tr::tr("Letter")},
                {"\\cleargoban", Tr::tr("Empties the board, which otherwise runs on from the last diagram")},
                {"\\showgoban[a1,f10]", Tr::tr("The part that is shown")}};
    }

private:
    static QStringList linesOf(const Diagram& diagram) {
        const latex::GoBoard board = latex::boardOf(std::get<go::Diagram>(diagram), limits);
        const QRect view = board.view;
        return QStringList{"\\cleargoban", QStringLiteral("\\gobansize{%1}").arg(board.size)}
               << commandsFor(board)
               << (board.isWhole() ? "\\showfullgoban"
                                   : "\\showgoban[" + nameOf({view.left(), view.top()}) + u',' +
                                         nameOf({view.right(), view.bottom()}) + u']');
    }

    Context m_context;
};

} // namespace

Registration registration() {
    static const IgoFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::igo
