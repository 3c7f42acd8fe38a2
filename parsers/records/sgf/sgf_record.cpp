#include "parsers/records/sgf/sgf_record.h"

#include "model/text/tr.h"
#include "parsers/notation/sgf/replay.h"
#include "parsers/records/sgf/excerpt.h"

#include "parsers/records/sgf/problem_branches.h"
#include <algorithm>

namespace boardmark::sgf {
namespace {

QString placeOf(const Tree& tree, QSize board, const Value& move) {
    if (const std::optional<Cell> cell = pointOn(board, tree.raw(move)))
        return nameOf(board, *cell);
    return isPass(board, tree.raw(move)) ? Tr::tr("passes") : shortenedForMessage(tree.raw(move));
}

/// "Move 12: White Q16", with the first name that the author gave a node up to that move.
QString branchTitle(const Tree& tree, QSize board, int start, int movesBefore) {
    QString name;
    const Value* move = nullptr;
    for (int node = start; node != GameTree::none && !move; node = tree.shape().next(node)) {
        move = tree.moveOf(node);
        if (name.isEmpty())
            name = tree.textOf(node, "N").simplified();
    }
    QString title = Tr::tr("After move %1").arg(movesBefore);
    if (move)
        title = (colorOf(*move) == go::Stone::Black ? Tr::tr("Move %1: Black %2") : Tr::tr("Move %1: White %2"))
                    .arg(QString::number(movesBefore + 1), placeOf(tree, board, *move));
    return name.isEmpty() ? title : title + " (" + name + u')';
}

Ply plyOf(const Tree& tree, QSize board, const Value& move, size_t number) {
    const bool isBlack = colorOf(move) == go::Stone::Black;
    const QString place = placeOf(tree, board, move);
    return {.title = (isBlack ? Tr::tr("%1 Black %2") : Tr::tr("%1 White %2")).arg(QString::number(number), place),
            .isBlack = isBlack,
            .move = pointOn(board, tree.raw(move)) ? place : QStringLiteral("pass")};
}

void annotate(Ply& ply, const Tree& tree, int node) {
    addParagraph(ply.comment, tree.textOf(node, "C"));
    if (const QString name = tree.textOf(node, "N").simplified(); !name.isEmpty())
        ply.name = name;
    // WV is uliGo's "wrong variation".
    if (tree.find(node, "BM") || tree.find(node, "WV"))
        ply.judgement = Ply::Judgement::Bad;
    else if (tree.find(node, "TE"))
        ply.judgement = Ply::Judgement::Good;
}

class SgfRecord final : public Record {
public:
    SgfRecord(QString text, std::vector<TextRange> games) : m_text(std::move(text)), m_games(std::move(games)) {}

    Game game() const override { return Game::Go; }
    bool showsNumberedMoves() const override { return true; }
    const QString& text() const override { return m_text; }
    int gameCount() const override { return static_cast<int>(m_games.size()); }
    TextRange rangeOf(int game) const override { return m_games[game]; }

    GameInfo info(int game) const override {
        return has(game) ? infoOf(Tree(m_text, m_games[game], Tree::Extent::Root), {0}) : GameInfo();
    }

    std::vector<Variation> variations(int game) const override {
        const std::optional<Tree> tree = playable(game);
        if (!tree)
            return variationsOf({}, {0});
        const Replay start(*tree, boardOf(*tree));
        std::vector<Variation> result = variationsOf(tree->shape(), tree->shape().moveCounts(start));
        const std::vector<int> starts = tree->shape().branches();
        for (size_t index = 1; index < result.size(); ++index)
            result[index].title = branchTitle(*tree, start.size(), starts[index], result[index].branch);
        return result;
    }

    std::vector<Ply> plies(int game, int variation) const override {
        std::vector<Ply> result{{Tr::tr("Start position")}};
        const std::optional<Tree> tree = playable(game);
        if (!tree)
            return result;
        Replay replay(*tree, boardOf(*tree));
        for (const int node : tree->shape().line(variation)) {
            if (!replay.enter(node))
                break;
            if (const Value* move = tree->moveOf(node))
                result.push_back(plyOf(*tree, replay.size(), *move, result.size()));
            annotate(result.back(), *tree, node);
        }
        return result;
    }

    std::unique_ptr<Record> problemsIn(int game) const override {
        const std::optional<Tree> tree = playable(game);
        const QString text = tree ? problemBranchesOf(*tree, m_text) : QString();
        return text.isEmpty() ? nullptr : std::make_unique<SgfRecord>(text, splitGames(text, 0));
    }

    Excerpt excerpt(const RecordSelection& selection) const override {
        return has(selection.game) ? excerptOf(Tree(m_text, m_games[selection.game]), selection)
                                   : failedExcerpt(noSuchGame(selection.game));
    }

private:
    bool has(int game) const { return game >= 0 && game < gameCount(); }

    std::optional<Tree> playable(int game) const {
        if (!has(game))
            return std::nullopt;
        Tree tree(m_text, m_games[game]);
        return unplayableReason(tree) ? std::nullopt : std::optional(std::move(tree));
    }

    QString m_text;
    std::vector<TextRange> m_games;
};

std::optional<int> firstGame(QStringView text) {
    constexpr int longestPreamble = 8000;
    const QStringView opening = text.left(longestPreamble);
    for (qsizetype at = 0; (at = opening.indexOf(u'(', at)) >= 0; ++at) {
        if (const int start = static_cast<int>(at); startsLine(text, start) && opensGame(text, start))
            return start;
    }
    return std::nullopt;
}

bool hasMarkup(QStringView text) {
    constexpr std::array<QStringView, 9> signs{u"```", u"~~~", u"{{", u"[[", u"</", u"[/", u"'''", u"](", u"**"};
    const QStringView start = text.trimmed();
    return std::ranges::any_of(signs, [&](QStringView sign) { return text.contains(sign); }) ||
           (!start.isEmpty() && QStringView(u"#<[").contains(start.front())) || start.startsWith(u"== ");
}

/// Whether the SGF is only quoted in a document. A real record may follow just a mail header or a plain note.
bool isQuoted(QStringView before, QStringView after, const DiagramTest& hasDiagrams) {
    if (hasDiagrams(before) || hasDiagrams(after))
        return true;
    if (skipFiller(before, 0) == before.size() || startsWithMailHeader(before))
        return false;
    return skipFiller(after, 0) < after.size() || hasMarkup(before);
}

} // namespace

bool mayOpenRecord(QStringView opening) {
    return firstGame(opening).has_value();
}

std::unique_ptr<Record> read(const QString& text, const DiagramTest& hasDiagrams) {
    const std::optional<int> start = firstGame(text);
    if (!start)
        return nullptr;
    std::vector<TextRange> games = splitGames(text, *start);
    if (isQuoted(QStringView(text).first(*start), QStringView(text).sliced(games.back().end), hasDiagrams))
        return nullptr;
    return std::make_unique<SgfRecord>(text, std::move(games));
}

} // namespace boardmark::sgf
