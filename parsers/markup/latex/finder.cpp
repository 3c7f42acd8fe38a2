#include "parsers/markup/latex/finder.h"

#include "model/text/searching.h"
#include "parsers/markup/latex/running_game.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

template <typename Matches>
bool hasCommand(QStringView text, Matches matches) {
    for (qsizetype at = text.indexOf(u'\\'); at >= 0; at = text.indexOf(u'\\', at + 1)) {
        if (matches(prose::latexCommandAt(text, static_cast<int>(at))))
            return true;
    }
    return false;
}

bool choosesPieces(QStringView name) {
    return isAmong(name, u"showonly showonlywhite showonlyblack showonlypawns showallbut showall");
}

bool drawsOverBoard(QStringView name) {
    return isAmong(name, u"printarrow printknightmove highlight");
}

bool changesContext(QStringView name) {
    return isAmong(name, u"setchessboard storechessboardstyle fenboard xskakloop") || RunningGame::isCommand(name) ||
           choosesPieces(name) || drawsOverBoard(name);
}

/// The groups in brackets or braces after the command that `text` starts with.
std::vector<TextRange> argumentsOf(QStringView text) {
    constexpr size_t most = 2;
    std::vector<TextRange> groups;
    int at = 1 + static_cast<int>(prose::latexCommandAt(text, 0).size());
    while (groups.size() < most) {
        at = prose::pastLatexSpace(text, at);
        const auto group =
            hasAt(text, at, u"{") || hasAt(text, at, u"[") ? prose::latexGroupAt(text, at) : std::nullopt;
        if (!group)
            break;
        groups.push_back(*group);
        at = group->end + 1;
    }
    return groups;
}

/// A setting that ends with the group in which it is made.
class Scoped {
public:
    void set(int depth, const QString& value) { m_values.emplace_back(depth, value); }
    void leaveTo(int depth) {
        while (!m_values.empty() && m_values.back().first > depth)
            m_values.pop_back();
    }
    QString value() const { return m_values.empty() ? QString() : m_values.back().second; }

private:
    std::vector<std::pair<int, QString>> m_values;
};

struct CommandPosition {
    int at = 0;
    /// Its group depth, and the lowest depth since the previous command.
    int depth = 0;
    int lowestDepth = 0;
    const MacroUse* macro = nullptr;
};

/// The commands that draw a board or affect one.
std::vector<CommandPosition> commandPositionsIn(QStringView text, const Macros& macros = {}) {
    std::vector<CommandPosition> sites;
    auto use = macros.uses.begin();
    int depth = 0;
    int lowest = 0;
    for (int at = 0; at < text.size(); ++at) {
        const char16_t character = text[at].unicode();
        if (character == u'{' || character == u'}') {
            lowest = std::min(lowest, depth += character == u'{' ? 1 : -1);
        } else if (character != u'\\' && character != u'%') {
            continue;
        } else if (const std::optional<int> end = prose::endOfCommentOrVerbatim(text, at)) {
            at = *end - 1;
        } else {
            const QStringView name = prose::latexCommandAt(text, at);
            // A command after a backtick is only being mentioned in Markdown.
            use = std::find_if(use, macros.uses.end(), [&](const MacroUse& next) { return next.range.begin >= at; });
            const MacroUse* used = use != macros.uses.end() && use->range.begin == at ? &*use : nullptr;
            if ((used || Command::startsWith(name) || changesContext(name)) && (at == 0 || text[at - 1] != u'`') &&
                !macros.isInDefinition(at))
                sites.push_back({at, depth, std::exchange(lowest, depth), used});
            depth += (name == u"begin") - (name == u"end");
            lowest = std::min(lowest, depth);
            at += std::max(static_cast<int>(name.size()), 1);
        }
    }
    return sites;
}

/// Stops at a later command, which bounds the search for a missing bracket.
QStringView textFrom(QStringView text, std::span<const CommandPosition> sites, size_t site) {
    const size_t next = site + (prose::latexCommandAt(text, sites[site].at) == u"fenboard" ? 2 : 1);
    return TextRange{sites[site].at, next < sites.size() ? sites[next].at : static_cast<int>(text.size())}.in(text);
}

bool setsPosition(const Command& command) {
    return std::ranges::any_of(command.keys, [](const Key& key) { return clearsBoard(key.name); });
}

/// Those of the keys that choose the pieces, in a form that also works before the position is set.
QString maskOf(const QString& keys) {
    QString mask;
    for (const Key& key : keysIn(keys, {0, static_cast<int>(keys.size())})) {
        const QString whole = key.whole.in(keys).toString() + u',';
        if (hidesPieces(key.name) || key.name == u"language")
            mask += whole;
        else if (const std::optional<SquareKey> kind = SquareKey::of(key.name); kind && kind->verb == u"clear")
            mask += "hide" + whole.sliced(kind->verb.size());
    }
    return mask;
}

/// `board`, drawn with the position that `setUp` has just given to the game.
QString joined(const QString& setUp, const QString& board) {
    const Command first(setUp);
    const Command second(board);
    const auto fen = std::ranges::find(first.keys, QStringLiteral("setfen"), &Key::name);
    if (fen == first.keys.end() || setsPosition(second))
        return board;
    if (first.setsGame)
        return setUp + u' ' + board;
    const QString keys =
        second.options ? u',' + second.options->in(board).toString() : QString(second.isInverse ? ",inverse" : "");
    return "\\chessboard[setfen={" + fen->value.in(setUp).toString() + u'}' + keys + u']';
}

/// Nothing for a macro with several boards, or one whose position is written out: that is edited where it stands.
std::optional<MacroCommands> commandsOfMacro(QStringView body) {
    const std::vector<CommandPosition> sites = commandPositionsIn(body);
    MacroCommands commands;
    QString setUp;
    for (size_t index = 0, done = 0; index < sites.size(); ++index) {
        const QStringView text = textFrom(body, sites, index);
        const Command command(text);
        if (std::cmp_less(sites[index].at, done))
            continue;
        const std::vector<TextRange> arguments = command.end > 0 ? std::vector<TextRange>() : argumentsOf(text);
        const QStringView name = prose::latexCommandAt(text, 0);
        const QString whole = text.first(std::max<qsizetype>({command.end, name.size() + 1,
                                                              arguments.empty() ? 0 : arguments.back().end + 1}))
                                  .toString();
        done = sites[index].at + whole.size();
        if (name == u"xskakloop" || (command.prints(text) && !commands.board.isEmpty()))
            return std::nullopt;
        if (command.prints(text)) {
            commands.board = joined(setUp, whole);
            commands.drawnAt = sites[index].at;
            continue;
        }
        setUp = command.end > 0 || RunningGame::isCommand(name) ? whole : setUp;
        (commands.board.isEmpty() ? commands.before : commands.after) += whole + u' ';
    }
    const bool isWrittenOut = setsPosition(Command(commands.board)) && !commands.board.contains(u'#') &&
                              !commands.board.contains(u"\\xskakget");
    return sites.empty() || isWrittenOut ? std::nullopt : std::optional(commands);
}

class BoardFinder {
public:
    std::vector<Found> find(QStringView text) && {
        const Macros macros = findMacros(text, commandsOfMacro);
        const std::vector<CommandPosition> sites = commandPositionsIn(text, macros);
        int done = 0;
        for (size_t index = 0; index < sites.size(); ++index) {
            const CommandPosition& site = sites[index];
            leaveTo(site.lowestDepth);
            if (site.at < done)
                continue;
            m_isInLoop = site.at < m_loopEnd;
            if (prose::latexCommandAt(text, site.at) == u"xskakloop")
                takeLoop(text, site.at);
            else if (site.macro)
                takeMacro(*site.macro, site.depth);
            else
                take(textFrom(text, sites, index), site.at, site.depth);
            done = m_found.empty() ? 0 : m_found.back().range.end;
        }
        return std::move(m_found);
    }

private:
    void leaveTo(int depth) {
        m_defaults.leaveTo(depth);
        m_shownPieces.leaveTo(depth);
    }

    void take(QStringView text, int at, int depth) {
        const QStringView name = prose::latexCommandAt(text, 0);
        if (name == u"setchessboard") {
            takeDefaults(text, depth);
        } else if (name == u"storechessboardstyle") {
            takeStyle(text);
        } else if (choosesPieces(name)) {
            takeShownPieces(name, text, depth);
        } else if (drawsOverBoard(name)) {
            takeDrawing(text);
        } else if (RunningGame::isCommand(name)) {
            m_game.take(text, {.defaults = m_defaults.value(), .styles = m_styles});
            m_awaitsDrawCommand = false;
            if (!isAmong(name, u"mainline hidemoves storegame xskakset"))
                m_undrawn.reset();
            if (Command(text).prints(text))
                takeBoard(at, text);
        } else {
            takeBoard(at, text);
        }
    }

    /// A board in a loop is drawn for each move, so no one move can be shown for it.
    void takeLoop(QStringView text, int at) {
        constexpr int longestLoop = 2000;
        const std::vector<TextRange> arguments =
            m_isInLoop ? std::vector<TextRange>() : argumentsOf(text.mid(at, longestLoop));
        m_loopEnd = arguments.empty() ? m_loopEnd : at + arguments.back().end;
    }

    void takeMacro(const MacroUse& use, int depth) {
        const MacroCommands& commands = use.macro->commands;
        const size_t count = m_found.size();
        // What a macro sets for its own board is as a rule inside a group.
        const int inside = commands.board.isEmpty() ? depth : depth + 1;
        const auto takeAll = [&](const QString& pattern) {
            const QString text = expanded(pattern, use.values);
            const std::vector<CommandPosition> sites = commandPositionsIn(text);
            const size_t before = m_found.size();
            for (size_t index = 0; index < sites.size(); ++index)
                take(textFrom(text, sites, index), 0, inside);
            m_found.resize(before);
            m_awaitsDrawCommand = false;
            if (m_undrawn >= before)
                m_undrawn.reset();
        };
        takeAll(commands.before);
        if (!commands.board.isEmpty())
            take(expanded(commands.board, use.values), 0, inside);
        if (m_found.size() > count) {
            m_found.back().range = use.range;
            m_found.back().macro = use.macro;
        }
        takeAll(commands.after);
        leaveTo(depth);
    }

    /// Appends to `keys` those keys of `list` that affect the picture, with stored styles expanded.
    QString withKeys(QString keys, QStringView text, TextRange list) const {
        constexpr qsizetype longest = 2000;
        for (const Key& key : keysIn(text, list)) {
            const QString own = key.whole.in(text).toString() + u',';
            if (key.name == u"style")
                keys += m_styles.value(key.value.in(text).trimmed().toString(), own);
            else if (affectsDiagram(key.name) || SquareKey::of(key.name) || isAmong(key.name, u"id moveid lastmoveid"))
                keys += own;
            // Drop the oldest keys, which have most likely been overridden.
            if (keys.size() > longest)
                keys = keys.mid(keys.indexOf(u',', keys.size() - longest) + 1);
        }
        return keys;
    }

    void takeDefaults(QStringView text, int depth) {
        if (const std::vector<TextRange> arguments = argumentsOf(text); !arguments.empty())
            m_defaults.set(depth, withKeys(m_defaults.value(), text, arguments.front()));
    }

    void takeStyle(QStringView text) {
        if (const std::vector<TextRange> arguments = argumentsOf(text); arguments.size() == 2)
            m_styles[arguments[0].in(text).trimmed().toString()] = withKeys({}, text, arguments[1]);
    }

    void takeShownPieces(QStringView name, QStringView text, int depth) {
        const std::vector<TextRange> arguments = argumentsOf(text);
        const QString letters = arguments.empty() ? QString() : arguments.front().in(text).left(100).toString();
        const QHash<QStringView, QString> keys{{u"showonly", "hideall,showpieces={" + letters + u'}'},
                                               {u"showallbut", "hidepieces={" + letters + u'}'},
                                               {u"showonlywhite", "hideblack"},
                                               {u"showonlyblack", "hidewhite"},
                                               {u"showonlypawns", "hideall,showpieces={P,p}"}};
        m_shownPieces.set(depth, keys.value(name));
    }

    void takeDrawing(QStringView text) {
        constexpr qsizetype most = 20;
        const std::vector<TextRange> arguments = argumentsOf(text);
        // Other packages have a `\highlight` too, for words.
        const auto namesSquare = [&](TextRange argument) { return squareOf(argument.in(text).trimmed().left(2), {}); };
        if (!m_found.empty() && !arguments.empty() && namesSquare(arguments.back()) &&
            m_found.back().context.drawnOver.size() < most)
            m_found.back().context.drawnOver += text.first(arguments.back().end + 1).toString();
    }

    void takeBoard(int at, QStringView text) {
        const Command command(text);
        const bool setsOwn = setsPosition(command);
        const bool isUndrawn = command.setsGame && command.drawCommand.empty();
        const bool addsNothing = !command.isInverse && std::ranges::none_of(command.keys, [](const Key& key) {
            return (affectsDiagram(key.name) && !hidesPieces(key.name)) || key.name == u"style";
        });
        // The first plain board after a `\fenboard` only displays it, and is not a second diagram.
        const bool showsFenboard = std::exchange(m_awaitsDrawCommand, isUndrawn) && addsNothing;
        Context context;
        if (!command.drawCommand.empty())
            context.defaults = command.takesKeys ? m_defaults.value() : m_shownPieces.value();
        if (m_undrawn && !setsOwn)
            m_found[*m_undrawn].context.defaults =
                maskOf(withKeys(context.defaults, text, command.options.value_or(TextRange())));
        if (command.setsGame || !setsOwn)
            m_undrawn = isUndrawn ? std::optional(m_found.size()) : std::nullopt;
        for (const Key& key : command.keys) {
            if (const QString name = key.value.in(text).trimmed().toString();
                key.name == u"style" && m_styles.contains(name))
                context.styles[name] = m_styles.value(name);
        }
        if (!setsOwn) {
            context.game = m_game.fen();
            context.fault = m_game.fault();
        }
        if (const QString keys = context.defaults + context.styles.values().join(u',') +
                                 command.options.value_or(TextRange()).in(text).toString();
            !m_isInLoop) {
            const RunningGame::Lookup lookup = m_game.lookUp(QString(keys + text.first(command.end).toString()),
                                                             command.startsGame ? QString() : keys);
            context.values = lookup.values;
            context.fault = context.fault.isEmpty() ? lookup.fault : context.fault;
        }
        if (command.setsGame) {
            const Parsed parsed =
                BoardState(text.first(command.keys.front().whole.end), {.values = context.values}).parsed();
            m_game.setUp(std::get<chess::Diagram>(parsed.diagram),
                         parsed.editable || parsed.explicitPositionEdit ? QString() : parsed.editable.error());
        }
        if (!showsFenboard &&
            (setsOwn || command.takesKeys || (!context.game.isEmpty() && !command.drawCommand.empty())))
            m_found.push_back({{at, at + command.end}, std::move(context)});
    }

    /// All the keys of `\setchessboard` that are in force.
    Scoped m_defaults;
    /// The keys that do what skak's `\showonly` does.
    Scoped m_shownPieces;
    QMap<QString, QString> m_styles;
    RunningGame m_game;
    /// The `\fenboard` whose game no board has shown yet. It must hide the pieces that the first such board hides.
    std::optional<size_t> m_undrawn;
    /// Whether that `\fenboard` was the last board or game command.
    bool m_awaitsDrawCommand = false;
    int m_loopEnd = 0;
    bool m_isInLoop = false;
    std::vector<Found> m_found;
};

} // namespace

std::vector<Found> findBoards(QStringView text) {
    const auto mayDraw = [](QStringView name) { return Command::startsWith(name) || name == u"newchessgame"; };
    return hasCommand(text, mayDraw) ? BoardFinder().find(text) : std::vector<Found>();
}

bool setsContext(QStringView text) {
    return hasCommand(text, [](QStringView name) { return changesContext(name) || definesMacro(name); });
}

} // namespace boardmark::latex
