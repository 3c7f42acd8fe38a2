#include "parsers/notation/pgn/game.h"

#include "model/chess/piece_letters.h"

namespace boardmark::pgn {
namespace {

using Kind = Lexeme::Kind;

/// Finds where games start and end in a sequence of tokens.
class Splitter {
public:
    Splitter(QStringView text, int start) : m_text(text), m_games{{start, static_cast<int>(text.size())}} {}

    void add(const Lexeme& lexeme) {
        if (lexeme.kind == Kind::Tag)
            addTag(lexeme);
        else if (m_stage == Stage::Over)
            addAfterResult(lexeme);
        else
            addMovetext(lexeme);
    }

    std::vector<TextRange> takeGames() { return std::move(m_games); }

private:
    enum class Stage { Tags, Moves, Over };

    void startGame(int start, Stage stage) {
        m_games.back().end = start;
        m_games.push_back({start, static_cast<int>(m_text.size())});
        m_stage = stage;
        m_depth = 0;
        m_hasEvent = false;
        m_commentsStart.reset();
    }

    void addTag(const Lexeme& lexeme) {
        const Tag tag = Tag::of(lexeme.range.in(m_text));
        const bool event = tag.is(u"Event");
        if (!tag.value || (!tag.quoted && !event && m_stage == Stage::Moves))
            return;
        if (m_stage != Stage::Tags || (event && m_hasEvent))
            startGame(lexeme.start, Stage::Tags);
        m_hasEvent = m_hasEvent || event;
    }

    void addAfterResult(const Lexeme& lexeme) {
        if (lexeme.kind == Kind::Comment && !m_commentsStart && startsLine(m_text, lexeme.start)) {
            m_commentsStart = lexeme.start;
        } else if (lexeme.kind == Kind::Unclosed && m_text[lexeme.start] == u'[') {
            startGame(lexeme.start, Stage::Tags);
        } else if (lexeme.kind == Kind::Word && m_number && chess::resemblesMove(lexeme.range.in(m_text))) {
            startGame(m_commentsStart.value_or(*m_number), Stage::Moves);
        }
        const bool first = lexeme.kind == Kind::Number && lexeme.range.in(m_text) == u"1";
        m_number = first ? std::optional(lexeme.start) : std::nullopt;
    }

    void addMovetext(const Lexeme& lexeme) {
        if (lexeme.kind == Kind::Open)
            ++m_depth;
        else if (lexeme.kind == Kind::Close)
            m_depth = std::max(m_depth - 1, 0);
        if (lexeme.kind != Kind::Comment)
            m_stage = lexeme.kind == Kind::Result && m_depth == 0 ? Stage::Over : Stage::Moves;
    }

    QStringView m_text;
    std::vector<TextRange> m_games;
    Stage m_stage = Stage::Tags;
    int m_depth = 0;
    bool m_hasEvent = false;
    /// After a result, these may turn out to open a game without tags.
    std::optional<int> m_commentsStart;
    std::optional<int> m_number;
};

} // namespace

std::vector<TextRange> splitGames(QStringView text, int start) {
    Splitter splitter(text, start);
    Lexer lexer(text, start);
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End; lexeme = lexer.next())
        splitter.add(lexeme);
    return splitter.takeGames();
}

Tags::Tags(QStringView text, TextRange game) : m_text(text) {
    Lexer lexer(text.first(game.end), game.begin);
    for (Lexeme lexeme = lexer.next(); lexeme.kind == Kind::Tag || lexeme.kind == Kind::Comment;
         lexeme = lexer.next()) {
        if (lexeme.kind == Kind::Tag)
            m_tags.push_back(lexeme.range);
    }
}

TextRange Tags::rangeOf(QStringView name) const {
    for (const TextRange range : m_tags) {
        if (Tag::of(range.in(m_text)).is(name))
            return range;
    }
    return {};
}

QString Tags::value(QStringView name) const {
    const QString text = Tag::of(rangeOf(name).in(m_text)).text();
    return text == u"?" || text == u"-" || text == u"*" ? QString() : text;
}

GameInfo Tags::info() const {
    QString date = value(u"Date");
    while (date.endsWith(u'?') || date.endsWith(u'.'))
        date.chop(1);
    return {value(u"White"), value(u"Black"),    {}, value(u"Event"), date, value(u"Result"),
            value(u"Site"),  value(u"Annotator")};
}

Movetext Movetext::of(QStringView text, TextRange game) {
    struct Fork {
        int resume;
        TextRange bracket;
    };
    Movetext movetext;
    std::vector<Fork> forks;
    int node = 0;
    // Comments that open a variation wait for its first move.
    bool opening = false;
    std::vector<TextRange> waiting;
    Lexer lexer(text.first(game.end), game.begin);
    for (Lexeme lexeme = lexer.next();; lexeme = lexer.next()) {
        if (!lexer.skipped().empty() && !opening && !movetext.hasResult)
            movetext.nodes[node].remarks.push_back(lexer.skipped());
        if (lexeme.kind == Kind::End)
            break;
        movetext.endsInNumber = lexeme.kind == Kind::Number;
        // ChessBase's sign for a diagram also occurs outside braces.
        if (lexeme.kind == Kind::Tag && lexeme.range.in(text) == u"#") {
            movetext.nodes[node].comments.push_back({lexeme.start, lexeme.range.end + 1});
        } else if (lexeme.kind == Kind::Comment) {
            (opening ? waiting : movetext.nodes[node].comments).push_back(lexeme.range);
        } else if (movetext.hasResult) {
            break;
        } else if (lexeme.kind == Kind::Word) {
            node = movetext.shape.add(node);
            movetext.nodes.push_back({lexeme.range, std::exchange(waiting, {})});
            opening = false;
        } else if (lexeme.kind == Kind::Open) {
            forks.push_back({node, lexeme.range});
            node = opening ? node : std::max(movetext.shape.parent(node), 0);
            opening = true;
        } else if (lexeme.kind == Kind::Close && !forks.empty()) {
            node = forks.back().resume;
            forks.pop_back();
            for (const TextRange comment : std::exchange(waiting, {}))
                movetext.nodes[node].comments.push_back(comment);
            opening = false;
        } else if (lexeme.kind == Kind::Result) {
            movetext.hasResult = forks.empty();
        } else if (lexeme.kind == Kind::Unclosed) {
            movetext.unclosed = lexeme.range;
        }
    }
    if (!forks.empty() && !movetext.unclosed)
        movetext.unclosed = forks.back().bracket;
    return movetext;
}

} // namespace boardmark::pgn
