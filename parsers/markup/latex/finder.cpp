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
    return isAmong(name, u"setchessboard storechessboardstyle fenboard") || RunningGame::isCommand(name) ||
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
};

/// The commands that draw a board or affect one.
std::vector<CommandPosition> commandPositionsIn(QStringView text) {
    std::vector<CommandPosition> sites;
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
            if ((Command::startsWith(name) || changesContext(name)) && (at == 0 || text[at - 1] != u'`'))
                sites.push_back({at, depth, std::exchange(lowest, depth)});
            depth += (name == u"begin") - (name == u"end");
            lowest = std::min(lowest, depth);
            at += std::max(static_cast<int>(name.size()), 1);
        }
    }
    return sites;
}

class BoardFinder {
public:
    explicit BoardFinder(QStringView text) : m_text(text), m_sites(commandPositionsIn(text)) {}

    std::vector<Found> run() && {
        for (size_t index = 0; index < m_sites.size(); ++index) {
            const CommandPosition& site = m_sites[index];
            m_defaults.leaveTo(site.lowestDepth);
            m_shownPieces.leaveTo(site.lowestDepth);
            const QStringView name = prose::latexCommandAt(m_text, site.at);
            if (!m_found.empty() && site.at < m_found.back().range.end)
                continue;
            if (name == u"setchessboard") {
                takeDefaults(textFrom(index, 1), site.depth);
            } else if (name == u"storechessboardstyle") {
                takeStyle(textFrom(index, 1));
            } else if (choosesPieces(name)) {
                takeShownPieces(name, textFrom(index, 1), site.depth);
            } else if (drawsOverBoard(name)) {
                takeDrawing(textFrom(index, 1));
            } else if (RunningGame::isCommand(name)) {
                m_game.take(textFrom(index, 1), {.defaults = m_defaults.value(), .styles = m_styles});
                m_awaitsDrawCommand = false;
            } else {
                takeBoard(site.at, textFrom(index, name == u"fenboard" ? 2 : 1));
            }
        }
        return std::move(m_found);
    }

private:
    /// Stops at a later command, which bounds the search for a missing bracket.
    QStringView textFrom(size_t site, size_t count) const {
        return TextRange{m_sites[site].at,
                         site + count < m_sites.size() ? m_sites[site + count].at : static_cast<int>(m_text.size())}
            .in(m_text);
    }

    /// Appends to `keys` those keys of `list` that affect the picture, with stored styles expanded.
    QString withKeys(QString keys, QStringView text, TextRange list) const {
        constexpr qsizetype longest = 2000;
        for (const Key& key : keysIn(text, list)) {
            const QString own = key.whole.in(text).toString() + u',';
            if (key.name == u"style")
                keys += m_styles.value(key.value.in(text).trimmed().toString(), own);
            else if (affectsDiagram(key.name) || SquareKey::of(key.name))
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
        const bool setsOwn = std::ranges::any_of(command.keys, [](const Key& key) { return clearsBoard(key.name); });
        const bool addsNothing = !command.isInverse && std::ranges::none_of(command.keys, [](const Key& key) {
            return affectsDiagram(key.name) || key.name == u"style";
        }) && (command.takesKeys || m_shownPieces.value().isEmpty());
        // The first plain board after a `\fenboard` only displays it, and is not a second diagram.
        const bool showsFenboard =
            std::exchange(m_awaitsDrawCommand, command.setsGame && command.drawCommand.empty()) && addsNothing;
        Context context;
        if (!command.drawCommand.empty())
            context.defaults = command.takesKeys ? m_defaults.value() : m_shownPieces.value();
        for (const Key& key : command.keys) {
            if (const QString name = key.value.in(text).trimmed().toString();
                key.name == u"style" && m_styles.contains(name))
                context.styles[name] = m_styles.value(name);
        }
        if (!setsOwn) {
            context.game = m_game.fen();
            context.fault = m_game.fault();
        }
        if (command.setsGame) {
            const Parsed parsed = BoardState(text.first(command.keys.front().whole.end), {}).parsed();
            m_game.setUp(std::get<chess::Diagram>(parsed.diagram),
                         parsed.editable ? QString() : parsed.editable.error());
        }
        if (!showsFenboard &&
            (setsOwn || command.takesKeys || (!context.game.isEmpty() && !command.drawCommand.empty())))
            m_found.push_back({{at, at + command.end}, std::move(context)});
    }

    QStringView m_text;
    std::vector<CommandPosition> m_sites;
    /// All the keys of `\setchessboard` that are in force.
    Scoped m_defaults;
    /// The keys that do what skak's `\showonly` does.
    Scoped m_shownPieces;
    QMap<QString, QString> m_styles;
    RunningGame m_game;
    bool m_awaitsDrawCommand = false;
    std::vector<Found> m_found;
};

} // namespace

std::vector<Found> findBoards(QStringView text) {
    return hasCommand(text, Command::startsWith) ? BoardFinder(text).run() : std::vector<Found>();
}

bool setsContext(QStringView text) {
    return hasCommand(text, changesContext);
}

} // namespace boardmark::latex
