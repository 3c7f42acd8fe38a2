#include "parsers/markup/latex/finder.h"

#include "parsers/markup/latex/running_game.h"
#include "parsers/prose/latex.h"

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

bool changesContext(QStringView name) {
    return name == u"setchessboard" || name == u"fenboard" || RunningGame::isCommand(name);
}

struct Site {
    int at = 0;
    /// How many groups hold it, and the fewest that were open since the site before.
    int depth = 0;
    int lowestDepth = 0;
};

/// The commands that draw a board or bear on one.
std::vector<Site> sitesIn(QStringView text) {
    std::vector<Site> sites;
    int depth = 0;
    int lowest = 0;
    for (int at = 0; at < text.size(); ++at) {
        const char16_t character = text[at].unicode();
        if (character == u'{' || character == u'}') {
            lowest = std::min(lowest, depth += character == u'{' ? 1 : -1);
        } else if (character != u'\\' && character != u'%') {
            continue;
        } else if (const std::optional<int> end = prose::endOfUnreadLatex(text, at)) {
            at = *end - 1;
        } else {
            const QStringView name = prose::latexCommandAt(text, at);
            // Markdown names a command in backticks.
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
    explicit BoardFinder(QStringView text) : m_text(text), m_sites(sitesIn(text)) {}

    std::vector<Found> run() && {
        for (size_t index = 0; index < m_sites.size(); ++index) {
            const Site& site = m_sites[index];
            while (!m_defaults.empty() && m_defaults.back().first > site.lowestDepth)
                m_defaults.pop_back();
            const QStringView name = prose::latexCommandAt(m_text, site.at);
            if (!m_found.empty() && site.at < m_found.back().range.end)
                continue;
            if (name == u"setchessboard") {
                takeDefaults(textFrom(index, 1), site.depth);
            } else if (RunningGame::isCommand(name)) {
                m_game.take(textFrom(index, 1));
                m_awaitsDrawer = false;
            } else {
                takeBoard(site.at, textFrom(index, name == u"fenboard" ? 2 : 1));
            }
        }
        return std::move(m_found);
    }

private:
    /// No command reaches past the next, which keeps the search for a missing bracket short.
    QStringView textFrom(size_t site, size_t count) const {
        return TextRange{m_sites[site].at,
                         site + count < m_sites.size() ? m_sites[site + count].at : static_cast<int>(m_text.size())}
            .in(m_text);
    }

    QString defaults() const { return m_defaults.empty() ? QString() : m_defaults.back().second; }

    void takeDefaults(QStringView text, int depth) {
        constexpr qsizetype longest = 2000;
        const std::optional<TextRange> list =
            prose::latexGroupAt(text, prose::pastLatexSpace(text, static_cast<int>(qstrlen("\\setchessboard"))));
        QString keys = defaults();
        for (const Key& key : keysIn(text, list.value_or(TextRange()))) {
            if (isMeaningful(key.name))
                keys += key.whole.in(text).toString() + u',';
        }
        // The oldest have long been overridden.
        if (keys.size() > longest)
            keys = keys.mid(keys.indexOf(u',', keys.size() - longest) + 1);
        m_defaults.emplace_back(depth, keys);
    }

    void takeBoard(int at, QStringView text) {
        const Command command(text);
        const bool setsOwn =
            std::any_of(command.keys.begin(), command.keys.end(), [](const Key& key) { return clearsBoard(key.name); });
        const bool addsNothing =
            !command.isInverse && std::none_of(command.keys.begin(), command.keys.end(),
                                               [](const Key& key) { return isMeaningful(key.name); });
        // The first plain board after a `\fenboard` is that diagram, and no second one.
        const bool isThatDrawer =
            std::exchange(m_awaitsDrawer, command.setsGame && command.drawer.empty()) && addsNothing;
        Context context{command.takesKeys ? defaults() : QString()};
        if (!setsOwn) {
            context.game = m_game.fen();
            context.fault = m_game.fault();
        }
        if (command.setsGame) {
            const Parsed parsed = Reading(text.first(command.keys.front().whole.end), {}).parsed();
            m_game.setUp(std::get<chess::Diagram>(parsed.diagram),
                         parsed.editable ? QString() : parsed.editable.error());
        }
        if (!isThatDrawer && (setsOwn || command.takesKeys || (!context.game.isEmpty() && !command.drawer.empty())))
            m_found.push_back({{at, at + command.end}, std::move(context)});
    }

    QStringView m_text;
    std::vector<Site> m_sites;
    /// All the keys in force from each `\setchessboard` on, with its depth.
    std::vector<std::pair<int, QString>> m_defaults;
    RunningGame m_game;
    bool m_awaitsDrawer = false;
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
