#include "parsers/markup/pgn_position/pgn_position.h"

#include "model/board/transform.h"
#include "model/chess/fields.h"
#include "model/chess/playing.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/markup/pgn_position/finder.h"
#include "parsers/markup/pgn_position/moves.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/notation/moves/other_games.h"
#include "parsers/notation/pgn/game.h"
#include "parsers/notation/pgn/lexer.h"
#include "parsers/notation/pgn/written_game.h"
#include "parsers/prose/bbcode/bbcode.h"

#include <algorithm>

namespace boardmark::pgn_position {

namespace {

Parts partsOf(QStringView source) {
    std::vector<Parts> games = findGames(source);
    return games.empty() ? Parts() : std::move(games.front());
}

QStringView nameOf(QStringView source, TextRange tag) {
    const QStringView text = tag.in(source);
    return text.first(text.indexOf(u' ')).sliced(1);
}

TextRange valueOf(QStringView source, TextRange tag) {
    return {tag.begin + static_cast<int>(nameOf(source, tag).size()) + 3, tag.end - 2};
}

std::optional<TextRange> tagNamed(QStringView source, const Parts& parts, QStringView name) {
    for (const TextRange tag : parts.tags) {
        if (nameOf(source, tag).compare(name, Qt::CaseInsensitive) == 0)
            return tag;
    }
    return std::nullopt;
}

/// The comments before the first move, without their braces. They belong to the position of the `FEN` tag.
std::vector<TextRange> openingComments(QStringView source, const Parts& parts) {
    std::vector<TextRange> comments;
    pgn::Lexer lexer(source.first(parts.moves.end), parts.moves.begin);
    for (pgn::Lexeme lexeme = lexer.next(); lexeme.kind == pgn::Lexeme::Kind::Comment && source[lexeme.start] == u'{';
         lexeme = lexer.next())
        comments.push_back(lexeme.range);
    return comments;
}

/// Swaps the result and the players' tags when the colours are swapped.
void swapTags(ReferenceUpdate& update, QStringView source, const Parts& parts) {
    for (const TextRange tag : parts.tags) {
        const QStringView name = nameOf(source, tag);
        const TextRange value = valueOf(source, tag);
        if (name == u"Result")
            replaceMinimally(update.replacements, source, value, otherResult(value.in(source)));
        if (!name.startsWith(u"White") && !name.startsWith(u"Black"))
            continue;
        const TextRange side{tag.begin + 1, tag.begin + 6};
        const QString otherSide = name.startsWith(u"White") ? "Black" : "White";
        if (const std::optional<TextRange> other = tagNamed(source, parts, otherSide + name.sliced(5).toString()))
            replaceMinimally(update.replacements, source, value, valueOf(source, *other).in(source));
        else
            update.replacements.push_back({side, otherSide});
    }
}

/// `position` is that of the `FEN` tag.
std::optional<pgn::EmbeddedGame> gameOf(QStringView source, const Parts& parts, const Parsed& position) {
    const auto start =
        position.editable ? chess::Position::of(std::get<chess::Diagram>(position.diagram)) : std::nullopt;
    return start ? std::optional(pgn::EmbeddedGame(source, parts.moves, *start)) : std::nullopt;
}

QString settingsIn(QStringView source, const Parts& parts) {
    return parts.opener.in(source).toString() + u'\n' + parts.closer.in(source).toString();
}

/// A position that is set up is a puzzle, whose moves would give it away, so it is shown at its start.
int shownNodeOf(QStringView source, const Parts& parts, const pgn::EmbeddedGame& game) {
    static const Pattern ply(QStringLiteral(R"(\bply(?:: *|="?)(\d+))"));
    if (const std::optional<TextRange> tag = tagNamed(source, parts, u"StartPly"))
        return game.nodeAfter(valueOf(source, *tag).in(source).toInt());
    if (const QRegularExpressionMatch match = ply.match(settingsIn(source, parts)); match.hasMatch())
        return game.nodeAfter(match.capturedView(1).toInt());
    const std::optional<TextRange> fen = tagNamed(source, parts, u"FEN");
    const bool isSetUp = fen && !valueOf(source, *fen).empty();
    return game.tickedNode().value_or(isSetUp ? 0 : game.nodeAfter(std::numeric_limits<int>::max()));
}

class PgnPosition final : public fen::WrapperFormat, public EmbeddedRecords, public EmbeddedGames {
public:
    QString id() const override { return QStringLiteral("pgn"); }
    QString title() const override { return Tr::tr("PGN with a FEN tag"); }
    bool holdsProse() const override { return false; }
    const Dialect* nativeDialect() const override { return &prose::bbcodeDialect(); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const Parts& game : findGames(text))
            spans.push_back({game.range, this});
        return withoutOtherGames(text, std::move(spans));
    }

    Parsed parse(QStringView source) const override {
        Parsed parsed = WrapperFormat::parse(source);
        auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        const Parts parts = partsOf(source);
        const std::optional<pgn::EmbeddedGame> game = gameOf(source, parts, parsed);
        if (!game)
            return parsed;
        parsed.problems.insert(parsed.problems.end(), game->problems().begin(), game->problems().end());
        const int shown = shownNodeOf(source, parts, *game);
        if (shown == 0 && tagNamed(source, parts, u"FEN"))
            return parsed;
        static const Pattern flipped(QStringLiteral(R"(\bflip(?:ped)?="?(?:true|1)|orientation(?:: *|="?)black)"));
        diagram = chess::withPosition(diagram, game->positionAt(shown));
        diagram.overlays = {};
        pgn::drawMarks(diagram, game->commentaryAt(shown).marks);
        diagram.reversed = diagram.reversed || flipped.foundIn(settingsIn(source, parts));
        parsed.cells = {diagram.columns(), diagram.rows(), TextRange{parts.moves.begin, parts.moves.begin}};
        parsed.editable = failure(pgn::partOfGameMessage());
        return parsed;
    }

    std::optional<chess::WrittenGame> gameIn(QStringView source) const override {
        const Parts parts = partsOf(source);
        const std::optional<pgn::EmbeddedGame> game = gameOf(source, parts, WrapperFormat::parse(source));
        return game ? std::optional(game->written(shownNodeOf(source, parts, *game))) : std::nullopt;
    }

    article::Article gameTextIn(QStringView source, int offset) const override {
        const Parts parts = partsOf(source);
        const std::optional<pgn::EmbeddedGame> game = gameOf(source, parts, WrapperFormat::parse(source));
        article::Article text = game ? game->text(offset) : article::Article();
        if (parts.tags.empty() || !game || !game->hasMoves())
            return text;
        const pgn::Tags tags(source, {parts.tags.front().begin, parts.tags.back().end});
        GameInfo info = tags.info();
        info.name = tags.value(u"Title");
        info.result.clear();
        if (const int position = offset + parts.tags.front().begin; !info.summary().isEmpty())
            text.insert(text.begin(), {.position = position, .runs = {{info.summary(), {.italic = true}, position}}});
        return text;
    }

    Result<Replacements> withMove(QStringView source, int ply, const chess::Move& move) const override {
        const std::optional<pgn::EmbeddedGame> game = gameOf(source, partsOf(source), WrapperFormat::parse(source));
        return game ? game->withMove(ply, move) : failure(Tr::tr("This markup cannot hold that."));
    }

    ReferenceUpdate updateReferences(QStringView source, const Transform& transform) const override {
        ReferenceUpdate update = WrapperFormat::updateReferences(source, transform);
        const Parts parts = partsOf(source);
        renameMoves(update, source, parts.moves, transform);
        // Without a side to move in the FEN, it stays White's turn.
        const auto diagram = std::get<chess::Diagram>(WrapperFormat::parse(source).diagram);
        if (const auto start = chess::Position::of(diagram);
            start && transform.swapsColors && !diagram.fenFields.isEmpty()) {
            swapSides(update, source, parts.moves, *start);
            swapTags(update, source, parts);
        }
        return update;
    }

    QStringList moveErrors(QStringView source) const override {
        QStringList errors;
        if (const std::optional<pgn::EmbeddedGame> game =
                gameOf(source, partsOf(source), WrapperFormat::parse(source))) {
            for (const Problem& problem : game->problems())
                errors += problem.message;
        }
        return errors;
    }

    QStringList extras(QStringView source) const override {
        const int movesBegin = partsOf(source).moves.begin;
        Replacements commands;
        for (const fen::Entry& entry : entriesOf(source)) {
            if (entry.value.begin > movesBegin)
                commands.push_back({entry.whole, {}});
        }
        const QString plain = applied(source, commands);
        QString moves = partsOf(plain).moves.in(plain).toString().simplified();
        moves = Pattern(QStringLiteral(R"(\{ ?\} ?| ?\*$)")).replacedIn(moves, {});
        constexpr int longestShown = 60;
        return WrapperFormat::extras(source) +
               (moves.isEmpty() ? QStringList()
                                : QStringList(moves.size() > longestShown ? moves.left(longestShown) + u'…' : moves));
    }

    /// Omits `[pgn]`, for use outside a post. A post needs it: a text that starts with bare tags opens as a record.
    Markup convert(const Diagram& diagram) const override {
        const Conversion conversion = fitAll(diagram);
        return {WrapperFormat::writeLike(bare(), conversion.diagrams.front()), conversion.losses};
    }

    QString exported(QStringView source) const override {
        const Parts parts = partsOf(source);
        return TextRange{parts.tags.empty() ? parts.moves.begin : parts.tags.front().begin, parts.moves.end}
            .in(source)
            .toString();
    }

    QString recordIn(QStringView source) const override {
        const bool hasMoves = pgn::Movetext::of(source, partsOf(source).moves).nodes.size() > 1;
        return hasMoves ? Pattern(QStringLiteral("(?m)^[> ]+")).replacedIn(exported(source), {}) : QString();
    }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const Parts parts = partsOf(example);
        if (parts.opener.empty() || hasAt(example, 0, u"[pgn"))
            return WrapperFormat::writeLike(parts.opener.empty() ? bare() : blank(), diagram);
        // Of a fence, only the lines of backticks are copied.
        const QString opener = withLineFeeds(parts.opener.in(example).toString());
        const bool isFence = !opener.endsWith(u'>') && !opener.endsWith(u'}');
        return (isFence ? opener.section(u'\n', 0, 0) : opener) + u'\n' + WrapperFormat::writeLike(bare(), diagram) +
               u'\n' + withLineFeeds(parts.closer.in(example).toString()).section(u'\n', -1);
    }

    QString inlineForm(const QString& source) const override {
        const QString line = Format::inlineForm(source).simplified();
        return hasAt(line, 0, u"[pgn") ? line : "[pgn]" + line + "[/pgn]";
    }

    std::vector<Hint> hints() const override {
        return {{"{ [%cal Rg1f3] [%csl Ge4] }", Tr::tr("Arrows and highlights, in green, red, blue or yellow")}};
    }

private:
    static QString bare() { return QStringLiteral("[SetUp \"1\"]\n[FEN \"%1\"]\n\n*").arg(placeholderFen); }
    QString blank() const override { return "[pgn]\n" + bare() + "\n[/pgn]"; }
    int requiredFields() const override { return chess::FieldCount; }

    const fen::KeySchema& schema() const override {
        static const fen::KeySchema words{{{u"Orientation", u"black"}, {u"StartFlipped", u"1"}},
                                          {fen::highlightList(u"%csl"), fen::arrowList(u"%cal")},
                                          u"SetUp"};
        return words;
    }

    fen::Location locationOf(QStringView source) const override {
        const std::optional<TextRange> tag = tagNamed(source, partsOf(source), u"FEN");
        fen::Location location = fen::locationIn(source, tag ? trimmed(source, valueOf(source, *tag)) : TextRange());
        location.meansStart = location.range.empty();
        return location;
    }

    std::vector<fen::Entry> entriesOf(QStringView source) const override {
        static const Pattern command(QStringLiteral(R"(\[(%csl|%cal)\s*([^\[\]]*)\])"));
        const Parts parts = partsOf(source);
        std::vector<fen::Entry> entries;
        for (size_t index = 0; index < parts.tags.size(); ++index) {
            const TextRange tag = parts.tags[index];
            const bool isFirst = index == 0 && parts.tags.size() > 1;
            if (nameOf(source, tag).compare(u"FEN", Qt::CaseInsensitive) != 0)
                entries.push_back({nameOf(source, tag).toString(), valueOf(source, tag),
                                   isFirst ? TextRange{tag.begin, parts.tags[1].begin}
                                           : TextRange{index > 0 ? parts.tags[index - 1].end : tag.begin, tag.end}});
        }
        for (const TextRange comment : openingComments(source, parts)) {
            for (const QRegularExpressionMatch& match : command.globalMatch(comment.in(source).toString())) {
                TextRange whole = rangeOf(match, 0).shifted(comment.begin);
                if (whole == trimmed(source, comment))
                    whole = wholeComment(source, comment, parts);
                else if (whole.begin == trimmed(source, comment).begin && source[whole.end] == u' ')
                    ++whole.end;
                entries.push_back({match.captured(1), rangeOf(match, 2).shifted(comment.begin), whole});
            }
        }
        return entries;
    }

    /// A comment with its braces and the white space after it, or before it if nothing follows.
    static TextRange wholeComment(QStringView source, TextRange comment, const Parts& parts) {
        if (comment.end + 1 < parts.moves.end)
            return {comment.begin - 1, gapAfter(source, comment.end + 1).reach};
        return {gapBefore(source, comment.begin - 1).reach, comment.end + 1};
    }

    Replacement added(QStringView source, const QString& key, const QString& value) const override {
        const Parts parts = partsOf(source);
        const int tagsEnd = parts.tags.back().end;
        // The line break and prefix for a new line. A game on one line stays on one line.
        const int lastBreak = lineStart(source, static_cast<int>(source.size()));
        const QString prefix = lastBreak > 0 ? prefixFrom(source, lastBreak).in(source).toString() : QString();
        const QString newLine = lastBreak > 0 ? lineEndNear(source, 0) : QString();
        if (!key.startsWith(u'%'))
            return {{tagsEnd, tagsEnd},
                    (newLine.isEmpty() ? " " : newLine + prefix) + QStringLiteral("[%1 \"%2\"]").arg(key, value)};

        const QString command = u'[' + key + u' ' + value + u']';
        for (const fen::Entry& entry : entriesOf(source)) {
            if (const int end = entry.value.end + 1; entry.key.startsWith(u'%'))
                return {{end, end}, command};
        }
        if (!parts.moves.empty())
            return {{parts.moves.begin, parts.moves.begin}, "{ " + command + " } "};
        return {{tagsEnd, tagsEnd},
                (newLine.isEmpty() ? " " : newLine + barePrefix(prefix) + newLine + prefix) + "{ " + command + " }"};
    }
};

} // namespace

Registration registration() {
    static const PgnPosition format;
    return {.formats = {&format}};
}

} // namespace boardmark::pgn_position
