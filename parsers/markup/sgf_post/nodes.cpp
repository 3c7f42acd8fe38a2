#include "parsers/markup/sgf_post/nodes.h"

#include "model/text/searching.h"
#include "parsers/markup/sgf_post/finder.h"
#include "parsers/notation/games/common.h"

namespace boardmark::sgf_post {
namespace {

QString bracketed(const QStringList& values) {
    return values.isEmpty() ? QString() : u'[' + values.join(u"][") + u']';
}

QStringList dropped(QStringView /*value*/) {
    return {};
}

} // namespace

Nodes::Nodes(QStringView source) : m_source(source.toString()) {
    parse();
}

std::optional<int> Nodes::lastWith(const char* name) const {
    const auto node = std::find_if(m_line.rbegin(), m_line.rend(), [&](int at) { return tree().find(at, name); });
    return node == m_line.rend() ? std::nullopt : std::optional(*node);
}

void Nodes::apply(Replacements replacements) {
    if (replacements.empty())
        return;
    // Without its first semicolon, a game is only known by properties that may be going, such as its last stone.
    const int inside = m_game.begin + 1;
    if (hasAt(m_bare, m_game.begin, u"(") && !hasAt(m_bare, skipFiller(m_bare, inside), u";") &&
        !holdsGame(applied(m_source, replacements)))
        replacements.push_back({{inside, inside}, QStringLiteral(";")});
    m_source = applied(m_source, std::move(replacements));
    parse();
}

void Nodes::parse() {
    m_bare = maskNonSgf(m_source);
    const TextRange body = bodyOf(m_source);
    const std::vector<TextRange> games = sgf::splitGames(QStringView(m_bare).first(body.end), body.begin);
    m_game = games.empty() ? body : games.front();
    m_tree.emplace(m_bare, m_game);
    m_line = m_tree->shape().line(0);
    if (const std::optional<MoveComment> comment = moveCommentOf(m_source)) {
        int moves = comment->number.in(m_source).toInt() - (m_tree->moveOf(0) ? 1 : 0);
        m_line.erase(std::find_if(m_line.begin() + 1, m_line.end(),
                                  [&](int node) { return m_tree->moveOf(node) && moves-- <= 0; }),
                     m_line.end());
    }
}

void Nodes::rewrite(int node, const char* name, const Rewrite& rewrite, const QStringList& added) {
    const std::span<const sgf::Value> values = tree().values(node);
    const auto isOwn = [&](const sgf::Value& value) { return value.key == sgf::key(name); };
    Replacements steps;
    for (auto first = std::ranges::find_if(values, isOwn); first != values.end();) {
        // The run of values after one property name.
        const auto end = std::find_if(first + 1, values.end(), [&](const sgf::Value& value) {
            return !isOwn(value) || !tree().nameOf(value).empty();
        });
        const auto next = std::find_if(end, values.end(), isOwn);
        Replacements run;
        bool stays = false;
        for (auto value = first; value != end; ++value) {
            const QStringList now =
                rewrite(tree().raw(*value)) + (value + 1 == end && next == values.end() ? added : QStringList());
            const TextRange range{value->range.begin - 1, value->range.end + 1};
            if (range.in(m_bare) != bracketed(now))
                run.push_back(
                    {now.isEmpty() && value != first ? TextRange{gapBefore(range.begin).begin, range.end} : range,
                     bracketed(now)});
            stays = stays || !now.isEmpty();
        }
        if (!stays)
            run = {{{gapBefore(tree().nameOf(*first).begin).begin, (end - 1)->range.end + 1}, {}}};
        steps.insert(steps.end(), run.begin(), run.end());
        first = next;
    }
    if (!added.isEmpty() && !tree().find(node, name)) {
        const auto named = std::find_if(values.rbegin(), values.rend(),
                                        [&](const sgf::Value& value) { return !tree().nameOf(value).empty(); });
        const QStringView gap =
            named == values.rend() ? QStringView() : gapBefore(tree().nameOf(*named).begin).in(m_source);
        const int end = tree().rangeOf(node).end;
        steps.push_back({{end, end}, gap.toString() + name + bracketed(added)});
    }
    apply(steps);
}

void Nodes::rewriteAll(const char* name, const Rewrite& rewrite) {
    // From the end, since a root that is left empty merges with the next node.
    const std::vector<int> nodes = m_line;
    std::for_each(nodes.rbegin(), nodes.rend(), [&](int node) { this->rewrite(node, name, rewrite); });
}

void Nodes::set(int node, const char* name, const QStringList& values) {
    rewrite(node, name, dropped, values);
}

TextRange Nodes::gapBefore(int at) const {
    int begin = at;
    while (begin > m_game.begin && isFiller(m_bare[begin - 1]))
        --begin;
    return {begin, at};
}

} // namespace boardmark::sgf_post
