#include "parsers/markup/igo/finder.h"

#include "model/post/lines.h"
#include "parsers/api/quoting.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::igo {
namespace {

std::optional<latex::MacroCommands> commandsOfMacro(QStringView body) {
    const std::vector<Call> calls = callsIn(body);
    const auto shown = std::ranges::find_if(calls, shows);
    QString all;
    for (const Call& call : calls)
        all += call.range.in(body);
    if (calls.empty() || std::ranges::count_if(calls, shows) > 1)
        return calls.empty() ? std::nullopt : std::optional(latex::MacroCommands{.before = all});
    return shown == calls.end() ? latex::MacroCommands{.before = all}
                                : latex::MacroCommands{.board = all, .drawnAt = shown->range.begin};
}

bool isOnlySpace(QStringView text) {
    for (int at = 0; at < text.size(); ++at) {
        if (at = prose::pastLatexSpace(text, at); at < text.size() && !text[at].isSpace())
            return false;
    }
    return true;
}

/// Whether there is only space between two commands, apart from the signs of a quotation that both are in.
bool joinsCommands(QStringView text, TextRange gap) {
    if (isOnlySpace(gap.in(text)))
        return true;
    const prose::Unquoted unquoted(gap.in(text));
    const auto quotesAt = [&](int at) { return prefixFrom(text, lineStart(text, at)).in(text).count(u'>'); };
    return unquoted.wasQuoted() && isOnlySpace(unquoted.text()) && quotesAt(gap.begin) == quotesAt(gap.end);
}

class DiagramFinder {
public:
    explicit DiagramFinder(QStringView text) : m_text(text), m_macros(latex::findMacros(text, commandsOfMacro)) {}

    std::vector<Found> find() && {
        std::vector<Call> calls = callsIn(m_text);
        std::erase_if(calls, [&](const Call& call) { return m_macros.isInDefinition(call.range.begin); });
        auto use = m_macros.uses.cbegin();
        int done = 0;
        for (std::span<const Call> rest = calls; !rest.empty() || use != m_macros.uses.cend();) {
            if (use != m_macros.uses.cend() && (rest.empty() || use->range.begin < rest.front().range.begin)) {
                if (use->range.begin >= done)
                    takeMacro(*use);
                done = std::max(done, use++->range.end);
                continue;
            }
            const std::span<const Call> run = firstRunOf(rest);
            if (run.front().range.begin >= done)
                take(m_text, run, {{run.front().range.begin, run.back().range.end}});
            done = std::max(done, run.back().range.end);
            rest = rest.subspan(run.size());
        }
        return std::move(m_found);
    }

private:
    std::span<const Call> firstRunOf(std::span<const Call> calls) const {
        size_t count = 1;
        for (bool hasShown = shows(calls.front()); count < calls.size(); ++count) {
            const TextRange gap{calls[count - 1].range.end, calls[count].range.begin};
            if (hasShown ? !gap.empty() || shows(calls[count]) || clearsEverything(calls[count])
                         : !joinsCommands(m_text, gap))
                break;
            hasShown = hasShown || shows(calls[count]);
        }
        return calls.first(count);
    }

    void takeMacro(const latex::MacroUse& use) {
        const latex::MacroCommands& commands = use.macro->commands;
        const QString text = latex::expanded(QString(commands.before + commands.board), use.values);
        take(text, callsIn(text), {use.range, {.isInMacro = true}, commands.board.isEmpty() ? nullptr : use.macro},
             !commands.board.isEmpty());
    }

    void take(QStringView text, std::span<const Call> calls, Found found, bool mayBeDiagram = true) {
        const bool isDiagram = mayBeDiagram && std::ranges::any_of(calls, shows);
        const auto first = std::ranges::find_if(
            calls, [](const Call& call) { return clearsEverything(call) || movesEverything(call) || shows(call); });
        found.context.goban = m_goban;
        if (first != calls.end() && clearsEverything(*first))
            found.context.goban.points.clear();
        for (const Call& call : calls) {
            if (shows(call) || movesEverything(call))
                passOn();
            // A turn or a change of symbols takes time for each stone.
            m_budget -= movesEverything(call) || call.name.startsWith(u"cleargoban") ? m_goban.points.size() : 0;
            if (m_budget > 0)
                m_goban.run(text, call);
            m_waitingForPoints = clearsEverything(call) ? m_found.size() : m_waitingForPoints;
            m_waitingForSize = call.name == u"gobansize" ? m_found.size() : m_waitingForSize;
            if (isDiagram && shows(call))
                add(std::exchange(found, {}));
        }
    }

    void add(Found found) {
        if ((m_budget -= found.context.goban.points.size()) <= 0)
            found.context = {.isUnknown = true};
        m_found.push_back(std::move(found));
    }

    void passOn() {
        for (; m_waitingForPoints < m_found.size(); ++m_waitingForPoints)
            m_found[m_waitingForPoints].context.passesOnPoints = true;
        for (; m_waitingForSize < m_found.size(); ++m_waitingForSize)
            m_found[m_waitingForSize].context.passesOnSize = true;
    }

    QStringView m_text;
    latex::Macros m_macros;
    Goban m_goban;
    std::vector<Found> m_found;
    /// The first diagrams whose points and size are still in force, and not yet known to be used.
    size_t m_waitingForPoints = 0;
    size_t m_waitingForSize = 0;
    /// How many more stones may be copied or kept.
    qsizetype m_budget = 2'000'000;
};

} // namespace

std::vector<Found> findDiagrams(QStringView text) {
    const bool mayHaveAny = text.contains(u"\\showgoban") || text.contains(u"\\showfullgoban");
    return mayHaveAny ? DiagramFinder(text).find() : std::vector<Found>();
}

} // namespace boardmark::igo
