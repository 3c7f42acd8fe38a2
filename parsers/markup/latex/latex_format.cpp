#include "parsers/markup/latex/latex_format.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/latex/finder.h"
#include "parsers/markup/latex/key_editor.h"
#include "parsers/markup/latex/patcher.h"
#include "parsers/markup/latex/reader.h"
#include "parsers/markup/latex/renaming.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/latex/macro_format.h"
#include "parsers/notation/moves/other_games.h"
#include "parsers/notation/moves/square_names.h"
#include "parsers/prose/latex/commands.h"
#include "parsers/prose/latex/latex.h"

namespace boardmark::latex {

namespace {

void fitPieces(const chess::Diagram& given, chess::Diagram& fitted, std::vector<Loss>& losses) {
    for (const Cell cell : given.board.squares()) {
        const chess::Code code = given.squares[cell];
        const Cell target = cell - Cell(given.board.rim(), given.board.rim());
        const bool isUsual = code.pieceType() && std::string_view("kqrbnp").find(code.first) != std::string_view::npos;
        if (isUsual && fitted.squares.contains(target))
            fitted.squares[target] = code.boxed(false);
        if (code.markType() || (code.pieceType() && code.isBoxed()))
            losses.push_back({cell, Tr::tr("LaTeX has arrows and highlights in place of the wiki's marks.")});
        else if (!code.empty() && !(isUsual && fitted.squares.contains(target)))
            losses.push_back({cell, Tr::tr("LaTeX has only the usual pieces, on one board.")});
    }
}

void fitMarks(const chess::Diagram& given, chess::Diagram& fitted, std::vector<Loss>& losses) {
    std::vector<chess::Overlay> all = given.overlays.items;
    for (const chess::Overlay& mark : chess::overlaysForMarks(given))
        all.push_back(mark);
    for (chess::Overlay overlay : all) {
        if (given.squares.area() != fitted.squares.area()) {
            losses.push_back(fen::lossOf(overlay, given.board));
        } else if (overlay.shape == chess::Overlay::Shape::LastMove) {
            fitted.overlays.items.push_back({overlay.hue, overlay.from, overlay.from});
            fitted.overlays.items.push_back({overlay.hue, overlay.to, overlay.to});
        } else {
            fitted.overlays.items.push_back(overlay);
        }
    }
}

void fitToSkak(chess::Diagram& fitted, Form form, std::vector<Loss>& losses) {
    chess::Diagram plain = fitted;
    plain.overlays = {};
    plain.view.reset();
    plain.labels = chess::Diagram().labels;
    plain.reversed = fitted.reversed && form == Form::Skak;
    if (plain != fitted || fitted.board != chess::Board())
        losses.push_back({{}, Tr::tr("\\fenboard holds only a position on the 8×8 board.")});
    fitted = std::move(plain);
}

/// Reduces a chess diagram to what LaTeX can express.
Fitted fit(const chess::Diagram& given, Form form = Form::Fen) {
    std::vector<Loss> losses;
    const chess::Board& board = given.board;
    auto fitted = chess::Diagram::empty(chess::Board::sized(std::min(board.files, mostFiles), board.ranks));
    if (board.family != chess::Family::Small && board != fitted.board &&
        !(board.family == chess::Family::Sized && board.files <= mostFiles))
        losses.push_back({{}, Tr::tr("LaTeX has one plain board of up to 26 files.")});
    fitPieces(given, fitted, losses);
    fitMarks(given, fitted, losses);
    if (!given.header.trimmed().isEmpty() || !given.footer.trimmed().isEmpty())
        losses.push_back({{}, Tr::tr("A LaTeX board has no caption of its own.")});
    if (!given.labels)
        fitted.labels = {};
    if (given.labels != fitted.labels || given.size || given.swapsShades)
        losses.push_back({{}, Tr::tr("LaTeX uses its own board size, square colours and label positions."), true});
    fitted.alignment = chess::usualAlignment;
    fitted.reversed = given.reversed;
    fitted.view = given.view;
    fitted.fenFields = chess::withInferredFields(given).fenFields;
    if (form == Form::PieceLists)
        fitted.fenFields.truncate(1);
    if (form == Form::Skak || form == Form::SkakUnshown)
        fitToSkak(fitted, form, losses);
    return {std::move(fitted), std::move(losses)};
}

class LatexFormat final : public Format, public ContextSensitive, public CellReferences, public AlternativeForms {
public:
    explicit LatexFormat(Context context = {}) : m_context(std::move(context)) {}

    QString id() const override { return QStringLiteral("latex"); }
    QString title() const override { return QStringLiteral("LaTeX"); }
    Game game() const override { return Game::Chess; }
    const Dialect* nativeDialect() const override { return &prose::latexDialect(); }
    bool holdsCaptions() const override { return false; }
    QString fileSuffix() const override { return QStringLiteral("tex"); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (Found& found : findBoards(text)) {
            spans.push_back({found.range, this});
            std::shared_ptr<const Format>& reader = spans.back().formatInContext;
            if (found.macro || found.context != Context())
                reader = std::make_shared<const LatexFormat>(std::move(found.context));
            if (found.macro)
                reader = formatOfMacro(found.macro, reader);
        }
        return withoutOtherGames(text, std::move(spans));
    }

    bool affectsLaterDiagrams(QStringView text) const override { return setsContext(text); }
    QString context() const override {
        const QStringList parts{m_context.defaults, m_context.game, m_context.fault};
        return (parts + m_context.styles.values() + m_context.values.values() + m_context.drawnOver).join(u'\n');
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(BoardState(unquoted.text(), m_context).parsed());
    }

    QStringList extras(QStringView quoted) const override {
        const prose::Unquoted unquoted(quoted);
        const QStringView source = unquoted.text();
        const BoardState state(source, m_context);
        QStringList texts;
        for (const Key& key : state.command.keys) {
            // We add this key ourselves when the side to move is unknown.
            if (!affectsDiagram(key.name) && key.whole.in(source) != u"showmover=false" && key.name != u"print")
                texts += key.whole.in(source).toString();
        }
        for (const std::vector<TextRange>& ranges : {state.unread, commentsIn(source)}) {
            for (const TextRange range : ranges)
                texts += range.length() > 1 && !texts.contains(range.in(source))
                             ? QStringList(range.in(source).toString())
                             : QStringList();
        }
        return texts;
    }

    Fitted fit(const Diagram& diagram) const override { return latex::fit(std::get<chess::Diagram>(diagram)); }

    Fitted fitToForm(QStringView source, const Diagram& diagram) const override {
        const prose::Unquoted unquoted(source);
        return latex::fit(std::get<chess::Diagram>(diagram), BoardState(unquoted.text(), m_context).form);
    }

    std::optional<Suggestion> otherForm(QStringView source, const Diagram& diagram) const override {
        const Result<> asItIs = fitToForm(source, diagram).acceptable();
        if (asItIs || !fit(diagram).acceptable())
            return std::nullopt;
        return Suggestion{asItIs.error(), Tr::tr("Draw it with \\chessboard"), diagram};
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return fen::withCode(diagram, cell, code);
    }

    QString write(const Diagram& diagram) const override {
        const bool knowsTurn = !std::get<chess::Diagram>(diagram).fenFields.isEmpty();
        return writeLike(knowsTurn ? u"\\chessboard[setfen=8]" : u"\\chessboard[setfen=8, showmover=false]", diagram);
    }

    /// Unknown keys are assumed to set a style, and so are copied.
    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const auto& wanted = std::get<chess::Diagram>(diagram);
        const Context none;
        KeyEditor editor(withoutComments(example), none);
        if (editor.state().command.drawCommand.empty())
            editor.apply({{editor.state().command.drawCommand, QStringLiteral(" \\showboard")}});
        // A new diagram must not start another game.
        if (editor.state().command.startsGame)
            editor.apply({{editor.state().command.drawCommand, QStringLiteral("\\chessboard")}});
        for (size_t key = editor.keys().size(); key-- > editor.state().command.firstOption();) {
            const Key& own = editor.keys()[key];
            // Keys that hide, clear or emphasise squares are specific to the example's position.
            const bool isOwn = hidesPieces(own.name) || isAmong(own.name, u"print id moveid lastmoveid") ||
                               own.name.startsWith(u"emph") ||
                               (own.name.startsWith(u"clear") && SquareKey::of(own.name) && !clearsBoard(own.name));
            if (isOwn ||
                std::ranges::any_of(editor.state().unread, [&](TextRange range) { return own.whole.contains(range); }))
                editor.remove(key);
        }
        if (!editor.state().fens.empty()) {
            chess::Diagram position = wanted;
            if (editor.state().command.setsGame)
                position.fenFields = chess::completeFields(wanted).join(u' ');
            const BoardState::Fen& layer = editor.state().fens.front();
            editor.apply({{editor.keys()[layer.key].value, fenText(position, layer.language)}});
            if (wanted.board != editor.state().diagram.board)
                editor.set("maxfield", wanted.board.squareName({wanted.board.files - 1, 0}));
        }
        return patched(editor.source(), none, wanted);
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        Replacements changes;
        replaceMinimally(changes, unquoted.text(), {0, static_cast<int>(unquoted.text().size())},
                         patched(unquoted.text(), m_context, std::get<chess::Diagram>(wanted)));
        return unquoted.inSource(changes);
    }

    ReferenceUpdate updateReferences(QStringView quoted, const Transform& transform) const override {
        const prose::Unquoted unquoted(quoted);
        ReferenceUpdate update = updateKeyReferences(unquoted.text(), m_context, transform);
        update.replacements = unquoted.inSource(std::move(update.replacements));
        for (const TextRange comment : commentsIn(unquoted.text()))
            chess::reportReferencesInText(update, comment.in(unquoted.text()).sliced(1), transform);
        return update;
    }

    /// The keys keep their order, on which their meaning depends.
    QString tidied(QStringView source) const override {
        const QString plain = withoutComments(source);
        const Command command(plain);
        if (!command.options)
            return source.toString();
        QStringList keys;
        for (const Key& key : std::span(command.keys).subspan(command.firstOption()))
            keys += key.whole.in(plain).toString().simplified();
        return applied(plain, {{*command.options, keys.join(u", ")}});
    }

    std::vector<Hint> hints() const override {
        return {
            {"\\chessboard[setfen=…]", Tr::tr("A position; if left out, that of the game so far")},
            {"setwhite={Ke1,Pa2}, addblack={Ke8}", Tr::tr("The same as lists of pieces")},
            {"pgfstyle=straightmove, markmoves={e2-e4}", Tr::tr("Arrows, in the style and color= before them")},
            {"pgfstyle=color, backfields={e4}", Tr::tr("Highlights; also circle, border and cross with markfields")},
            {"inverse", Tr::tr("Flip the view")},
            {"printarea=d1-h4", Tr::tr("The part that is shown")}};
    }

private:
    static QString withoutComments(QStringView source) {
        Replacements removals;
        for (const TextRange comment : commentsIn(source))
            removals.push_back({{trimmed(source, {0, comment.begin}).end, comment.end}, {}});
        return applied(source, removals);
    }

    Context m_context;
};

} // namespace

Registration registration() {
    static const LatexFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::latex
