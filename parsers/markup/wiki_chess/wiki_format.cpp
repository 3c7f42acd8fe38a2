#include "parsers/markup/wiki_chess/wiki_format.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/wiki_chess/call.h"
#include "parsers/markup/wiki_chess/caption.h"
#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/finder.h"
#include "parsers/markup/wiki_chess/patcher.h"
#include "parsers/markup/wiki_chess/reader.h"
#include "parsers/markup/wiki_chess/writer.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/moves/other_games.h"
#include "parsers/notation/moves/square_names.h"
#include "parsers/prose/wikitext/wikitext.h"

#include <algorithm>

namespace boardmark::wiki {

namespace {

struct Extra {
    QString text;
    /// The range to delete to remove it.
    TextRange range;
};

/// Whether the diagram represents an argument's value. Of two for one slot or name, only the later is used.
bool isRead(const Call& call, const Argument& argument) {
    if (&argument == fenArgumentOf(call) || (call.name.isModule && isSizeArgument(argument)))
        return true;
    for (const Option& option : options()) {
        chess::Diagram any;
        if (&argument == argumentOf(call, option))
            return option.set(any, call.textOf(argument.value).toLower());
    }
    return std::ranges::any_of(textFields,
                               [&](const TextField& field) { return &argument == argumentOf(call, field); });
}

/// Whether a square's argument holds more than its code and the labels of ranks and files.
bool hasStrayWords(const Call& call, const Argument& argument) {
    const CellSyntax cell = readCell(call, argument.value);
    const QStringView field = cell.field.in(call.source);
    if (cell.code.empty() && std::ranges::any_of(field, [](QChar c) { return c.isLetter(); }))
        return true;
    QString rest = call.textOf(argument.value);
    rest.remove(rest.indexOf(cell.code.text()), cell.code.text().size());
    return std::ranges::adjacent_find(rest, [](QChar a, QChar b) { return a.isLetter() && b.isLetter(); }) !=
           rest.cend();
}

/// Finds what a call holds besides its diagram: comments, unknown arguments and stray words.
std::vector<Extra> extrasOf(const Call& call) {
    std::vector<Extra> extras;
    const int footer = fenArgumentOf(call) || pgnArgumentOf(call) ? 0 : footerSlot(call.name.board);
    for (const Argument& argument : call.arguments) {
        const QString text = call.textOf(argument.extent());
        const bool isCell =
            argument.slot >= firstCellSlot && argument.slot < footer && call.atSlot(argument.slot) == &argument;
        if (text.isEmpty() || argument.isDummy() || (isCell ? !hasStrayWords(call, argument) : isRead(call, argument)))
            continue;
        extras.push_back(
            {text, argument.name ? TextRange{argument.bar, argument.value.end} : call.visiblePart(argument.value)});
    }
    for (const TextRange comment : call.comments)
        extras.push_back({comment.in(call.source).toString(), comment});
    return extras;
}

void fitOverlays(chess::Diagram& diagram, std::vector<Loss>& losses) {
    const size_t count = diagram.overlays.items.size();
    const std::vector<chess::Overlay> unshown = chess::convertOverlaysToMarks(diagram);
    for (const chess::Overlay& overlay : unshown)
        losses.push_back(fen::lossOf(overlay, diagram.board));
    if (unshown.size() < count)
        losses.push_back({{}, Tr::tr("Arrows and highlights become the template's own marks, without colours."), true});
}

class WikiFormat final : public Format, public CellReferences, public AlternativeForms {
public:
    QString id() const override { return QStringLiteral("chess"); }
    QString title() const override { return Tr::tr("Wiki template"); }
    Game game() const override { return Game::Chess; }
    const Dialect* nativeDialect() const override { return &prose::wikitextDialect(); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const TextRange range : findCalls(text))
            spans.push_back({range, this});
        return withoutOtherGames(text, std::move(spans));
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(read(Call(unquoted.text())));
    }

    Fitted fit(const Diagram& any) const override {
        chess::Diagram diagram = std::get<chess::Diagram>(any);
        std::vector<Loss> losses;
        if (diagram.board.family == chess::Family::Sized)
            diagram.board = chess::Board::sized(diagram.board.files, diagram.board.ranks);
        for (const Cell cell : CellsOf(diagram.squares)) {
            chess::Code& code = diagram.squares[cell];
            const bool writable = isCodeCharacter(QLatin1Char(code.first)) && isCodeCharacter(QLatin1Char(code.second));
            if (!code.empty() && !(writable && diagram.board.hasSquare(cell))) {
                losses.push_back({cell, Tr::tr("The template cannot show this symbol on this square.")});
                code = {};
            }
        }
        styleCaptions(diagram);
        fitOverlays(diagram, losses);
        fen::dropView(diagram, losses);
        if (diagram.board.family == chess::Family::Bughouse && std::exchange(diagram.reversed, false))
            losses.push_back({{}, Tr::tr("The bughouse template cannot flip the view.")});
        diagram.swapsShades = diagram.swapsShades && isPlain(diagram.board);
        diagram.fenArgument = diagram.fenArgument && takesFen(diagram.board);
        if (!diagram.fenArgument && chess::hasNonDefaultFields(diagram) && !chess::captionsImplyFields(diagram))
            losses.push_back(
                {{},
                 Tr::tr("The template does not hold the side to move, castling, en passant or the move number: “%1”.")
                     .arg(chess::completeFields(diagram).join(u' ')),
                 true});
        if (!diagram.fenArgument)
            diagram.fenFields.clear();
        if (diagram.fenArgument)
            fen::fitSquares(diagram.squares, losses);
        for (const TextField& field : textFields) {
            diagram.*field.member = safeCaption(diagram.*field.member,
                                                diagram.fenArgument ? ArgumentKind::Named : ArgumentKind::Positional);
        }
        styleCaptions(diagram);
        if (diagram.size && (*diagram.size < 1 || *diagram.size > largestSize)) {
            losses.push_back({{}, Tr::tr("A square is from 1 to %L1 pixels wide.").arg(largestSize)});
            diagram.size.reset();
        }
        return {std::move(diagram), std::move(losses)};
    }

    /// The diagram itself says whether it is a grid or a FEN.
    Fitted fitToForm(QStringView /*source*/, const Diagram& diagram) const override { return fit(diagram); }

    std::optional<Suggestion> otherForm(QStringView /*source*/, const Diagram& diagram) const override {
        chess::Diagram grid = std::get<chess::Diagram>(diagram);
        grid.fenArgument = false;
        const Result<> asItIs = fit(diagram).acceptable();
        if (asItIs || !fit(grid).acceptable())
            return std::nullopt;
        return Suggestion{asItIs.error(), Tr::tr("Rewrite as a grid"), grid};
    }

    QString write(const Diagram& diagram) const override { return wiki::write(std::get<chess::Diagram>(diagram)); }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        Replacements removals;
        for (const Extra& extra : extrasOf(Call(example)))
            removals.push_back({extra.range, {}});
        const QString plain = applied(example, removals);
        return applied(plain, patch(plain, diagram));
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(wiki::patch(unquoted.text(), std::get<chess::Diagram>(wanted)));
    }

    ReferenceUpdate updateReferences(QStringView source, const Transform& transform) const override {
        const auto diagram = std::get<chess::Diagram>(parse(source).diagram);
        ReferenceUpdate update;
        for (const QString& caption : {diagram.header, diagram.footer})
            chess::reportReferencesInText(update, unstyled(prose::styledWikitext(caption)), transform);
        return update;
    }

    QString tidied(QStringView source) const override { return wiki::tidied(source); }

    QStringList extras(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        QStringList texts;
        for (const Extra& extra : extrasOf(Call(unquoted.text())))
            texts += extra.text;
        return texts;
    }

    std::vector<Hint> hints() const override {
        std::vector<Hint> hints{{"{{Chess diagram|…}}", Tr::tr("Alignment, header, the squares from a8 to h1, footer")},
                                {"reverse=true", Tr::tr("Flip the view")},
                                {"kL kD", Tr::tr("Box around a piece")}};
        for (const chess::PieceType& piece : chess::pieceTypes())
            hints.emplace_back(QStringLiteral("%1l %1d").arg(piece.letter), Tr::tr(piece.name));
        for (const chess::MarkType& mark : chess::markTypes())
            hints.emplace_back(mark.code, chess::Code::of(mark.code).description());
        return hints;
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return fen::withCode(diagram, cell, code);
    }
};

} // namespace

Registration registration() {
    static const WikiFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::wiki
