#include "parsers/markup/psgo/psgo_format.h"

#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/psgo/patcher.h"
#include "parsers/notation/latex/macros.h"
#include "parsers/prose/latex/commands.h"
#include "parsers/prose/latex/latex.h"

namespace boardmark::psgo {
namespace {

struct Found {
    TextRange range;
    Context context;
};

std::vector<Found> findBoards(QStringView text) {
    const latex::Macros macros = latex::findMacros(text, [](QStringView body) {
        return body.contains(u"{psgo") && body.contains(u'#') ? std::optional(latex::MacroCommands()) : std::nullopt;
    });
    std::vector<Found> boards;
    Context context;
    // The first board whose moves a later `\move` would count on from.
    size_t firstCounted = 0;
    bool isOpen = false;
    std::optional<Found> counterReset;
    for (const Call& call : latex::callsIn(text, signatureOf)) {
        if (macros.isInDefinition(call.range.begin))
            continue;
        const bool opens = isOfBoard(text, call) && call.name == u"begin";
        if (opens) {
            const bool followsReset =
                counterReset && prose::pastLatexSpace(text, counterReset->range.end) == call.range.begin;
            boards.push_back({{followsReset ? counterReset->range.begin : call.range.begin, call.range.end}, context});
            boards.back().context.lastNumber = followsReset ? -1 : context.lastNumber;
        } else if (isOpen && (isOfBoard(text, call) || (call.name != u"begin" && call.name != u"end"))) {
            boards.back().range.end = call.range.end;
        }
        counterReset.reset();
        if (const std::optional<int> counter = counterAfter(text, call, context.lastNumber)) {
            context.lastNumber = *counter;
            if (call.name == u"setcounter" && !isOpen) {
                firstCounted = boards.size();
                counterReset = Found{call.range};
            }
        } else if (isOpen && !call.isStarred && (call.name == u"move" || call.name == u"pass")) {
            ++context.lastNumber;
            for (; firstCounted + 1 < boards.size(); ++firstCounted)
                boards[firstCounted].context.passesOnNumber = true;
        } else if (!isOpen && call.name == u"toggleblackmove") {
            context.startsWithBlack = !context.startsWithBlack;
        }
        isOpen = opens || (isOpen && call.name != u"end" && call.name != u"begin");
    }
    return boards;
}

class PsgoFormat final : public Format, public ContextSensitive, public AlternativeForms {
public:
    explicit PsgoFormat(Context context = {}) : m_context(context) {}

    QString id() const override { return QStringLiteral("psgo"); }
    QString title() const override { return QStringLiteral("LaTeX (psgo)"); }
    Game game() const override { return Game::Go; }
    const Dialect* nativeDialect() const override { return &prose::latexDialect(); }
    bool holdsCaptions() const override { return false; }
    go::Numbering numbering() const override { return {.notes = false, .statesFirstMove = false}; }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const Found& found : text.contains(u"\\begin{psgo") ? findBoards(text) : std::vector<Found>())
            spans.push_back({found.range, this,
                             found.context == Context() ? nullptr : std::make_shared<const PsgoFormat>(found.context)});
        return spans;
    }

    bool affectsLaterDiagrams(QStringView text) const override {
        return std::ranges::any_of(std::array{u"\\move", u"\\pass", u"gomove", u"\\toggleblackmove"},
                                   [&](QStringView word) { return text.contains(word); });
    }
    QString context() const override {
        return QStringLiteral("%1 %2 %3")
            .arg(m_context.lastNumber)
            .arg(m_context.startsWithBlack)
            .arg(m_context.passesOnNumber);
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        const Environment environment(unquoted.text(), m_context);
        const latex::GoBoard& board = environment.board;
        Parsed parsed{board.diagram(), {board.view.width(), board.view.height()}, {}, environment.problems};
        for (const Item& item : environment.items) {
            if (item.place && parsed.cells.contains(board.cellOf(*item.place)))
                parsed.cells[board.cellOf(*item.place)] = item.call.range;
        }
        for (const Problem& problem : parsed.problems) {
            if (problem.severity == Severity::Error || problem.fix)
                parsed.editable = failure(problem.message);
        }
        return unquoted.inSource(std::move(parsed));
    }

    QStringList extras(QStringView source) const override {
        QStringList texts;
        for (const TextRange comment : latex::commentsIn(source))
            texts += comment.length() > 1 ? QStringList(comment.in(source).toString()) : QStringList();
        for (const int at : latex::commandsIn(
                 source, [](QStringView name) { return !signatureOf(name) && !name.startsWith(u"mark"); }))
            texts += u'\\' + prose::latexCommandAt(source, at).toString();
        return texts;
    }

    Fitted fit(const Diagram& diagram) const override {
        return latex::fitGoDiagram(std::get<go::Diagram>(diagram), limits);
    }

    /// A part without a corner stays where it is on the board, whatever its star points suggest.
    Fitted fitToForm(QStringView source, const Diagram& diagram) const override {
        const prose::Unquoted unquoted(source);
        const latex::GoBoard old = Environment(unquoted.text(), m_context).board;
        return latex::fitGoDiagram(std::get<go::Diagram>(diagram), limits, &old);
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return forum::withSymbolOrLabel(std::get<go::Diagram>(diagram), cell, code);
    }

    QString write(const Diagram& diagram) const override {
        const latex::GoBoard board = latex::boardOf(std::get<go::Diagram>(diagram), limits);
        QList<Place> places = board.points.keys();
        std::ranges::stable_sort(places, {}, [&](Place place) {
            const go::Point point = board.points[place];
            return std::tuple(point.stone == go::Stone::None, point.number, point.stone);
        });
        QStringList lines{openingOf(board)};
        for (const Place& place : places)
            lines += commandFor(board.points[place], place);
        for (const go::Line& line : board.lines)
            lines += commandFor(line, board);
        return (lines << closingOf(board)).join(u'\n');
    }

    QString writeLike(QStringView /*example*/, const Diagram& diagram) const override { return write(diagram); }

    /// Moves that the counter numbers are left as they are.
    QString tidied(QStringView source) const override {
        return affectsLaterDiagrams(source) ? source.toString() : Format::tidied(source);
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        Replacements changes;
        if (parse(source).editable)
            replaceMinimally(changes, unquoted.text(), {0, static_cast<int>(unquoted.text().size())},
                             patched(unquoted.text(), m_context, std::get<go::Diagram>(wanted)));
        return unquoted.inSource(changes);
    }

    std::vector<Hint> hints() const override {
        return {{"\\stone{black}{c}{3}", Tr::tr("A stone")},
                {"\\move{c}{3}", Tr::tr("The next move; \\setcounter{gomove}{0} makes it move 1")},
                {"\\stone[\\marktr]{white}{d}{4}", Tr::tr("Marked stones")},
                {"\\markpos{\\marklb{A}}{e}{5}", Tr::tr("Letter")},
                {"{psgopartialboard}{(1,1)(9,6)}", Tr::tr("The part that is shown")}};
    }

private:
    Context m_context;
};

} // namespace

Registration registration() {
    static const PsgoFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::psgo
