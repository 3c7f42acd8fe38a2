#include "parsers/notation/fen/fitting.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/chess/position.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/placement.h"
#include <algorithm>

namespace boardmark::fen {

namespace {

void makeOrthodox(chess::Diagram& diagram, std::vector<Loss>& losses) {
    if (chess::Position::of(diagram))
        return;
    losses.push_back({{}, orthodoxOnlyMessage()});
    const Grid<chess::Code> old = std::exchange(diagram.squares, {chess::boardSide, chess::boardSide});
    diagram.board = {};
    for (const Cell cell : CellsOf(diagram.squares)) {
        // Align the boards at their lower left corners.
        const Cell from = cell + Cell(0, old.rows() - chess::boardSide);
        if (old.contains(from) && old[from].pieceType() &&
            std::string_view("kqrbnp").find(old[from].first) != std::string_view::npos)
            diagram.squares[cell] = old[from];
    }
}

void fitOverlays(const chess::Diagram& diagram, chess::Diagram& fitted, const KeySchema& schema,
                 std::vector<Loss>& losses) {
    const bool fits = fitted.board == chess::Board() && diagram.squares.area() == fitted.squares.area();
    std::vector<chess::Overlay>& items = fitted.overlays.items;
    for (const chess::Overlay& overlay : diagram.overlays.items) {
        const bool isFrame = overlay.shape == chess::Overlay::Shape::Box && overlay.from != overlay.to;
        const std::vector<chess::Overlay> nearest =
            fits && !isFrame ? nearestOverlays(overlay, schema) : std::vector<chess::Overlay>();
        items.insert(items.end(), nearest.begin(), nearest.end());
        if (nearest.empty())
            losses.push_back(lossOf(overlay, diagram.board));
        else if (nearest.front().hue != overlay.hue && overlay.hue != chess::Hue::Black &&
                 overlay.shape != chess::Overlay::Shape::LastMove)
            losses.push_back(siteLoss(Tr::tr("This markup has one colour for arrows and highlights.")));
    }
    // The marks are reported as lost, but are approximated by overlays where possible.
    for (const chess::Overlay& mark : fits ? chess::overlaysForMarks(diagram) : std::vector<chess::Overlay>()) {
        for (const chess::Overlay& overlay : nearestOverlays(mark, schema)) {
            if (std::ranges::find(items, overlay) == items.end())
                items.push_back(overlay);
        }
    }
}

} // namespace

void fitSquares(Grid<chess::Code>& squares, std::vector<Loss>& losses) {
    for (const Cell cell : CellsOf(squares)) {
        chess::Code& code = squares[cell];
        if (code.pieceType() && code.isBoxed()) {
            losses.push_back({cell, Tr::tr("FEN cannot put a box around a piece.")});
            code = code.boxed(false);
        }
        if (hasLetter(code))
            continue;
        losses.push_back({cell, code.markType() ? Tr::tr("FEN holds pieces only, not marks.")
                                                : Tr::tr("FEN has no letter for this piece.")});
        code = {};
    }
}

void dropView(chess::Diagram& diagram, std::vector<Loss>& losses) {
    if (std::exchange(diagram.view, {}))
        losses.push_back({{}, Tr::tr("This markup shows the whole board.")});
}

Loss lossOf(const chess::Overlay& overlay, const chess::Board& board) {
    return {{},
            Tr::tr("This markup cannot show the %1.").arg(describe(overlay, board)),
            overlay.shape == chess::Overlay::Shape::LastMove};
}

Loss siteLoss(const QString& message) {
    return {.message = message, .minor = true, .warnOnEdit = true};
}

QString orthodoxOnlyMessage() {
    return Tr::tr("This markup shows only the usual pieces on the 8×8 board.");
}

Fitted fit(const chess::Diagram& diagram, const KeySchema& schema, bool orthodox) {
    std::vector<Loss> losses;
    const bool holdsView = !schema.views.empty();
    const chess::Board& board = diagram.board;
    // Without a slash, nothing would tell a FEN from a word.
    auto fitted = chess::Diagram::empty(chess::Board::sized(board.files, std::max(board.ranks, 2)));
    if (board.ranks < 2)
        losses.push_back({{}, Tr::tr("FEN needs at least two ranks.")});
    else if (board.family != chess::Family::Sized && board.family != chess::Family::Small && board != fitted.board)
        losses.push_back({{}, Tr::tr("FEN holds one plain rectangular board.")});

    Grid<chess::Code> squares = diagram.squares;
    fitSquares(squares, losses);
    for (const Cell cell : board.squares()) {
        if (const Cell target = cell - Cell(board.rim(), board.rim()); fitted.squares.contains(target))
            fitted.squares[target] = squares[cell];
        else if (!squares[cell].empty())
            losses.push_back({cell, Tr::tr("FEN holds one plain rectangular board.")});
    }

    if (!diagram.header.trimmed().isEmpty() || !diagram.footer.trimmed().isEmpty())
        losses.push_back({{}, Tr::tr("FEN has no captions.")});
    if (diagram.reversed && !holdsView)
        losses.push_back({{}, Tr::tr("FEN cannot show the board from Black's side.")});
    if (diagram.labels != fitted.labels || diagram.size)
        losses.push_back({{}, Tr::tr("FEN does not set the size of a board or its labels.")});
    if (diagram.swapsShades)
        losses.push_back({{}, Tr::tr("FEN cannot swap the light and dark squares."), true});
    fitted.view = diagram.view;
    dropView(fitted, losses);
    fitted.alignment = chess::usualAlignment;
    fitted.reversed = diagram.reversed && holdsView;
    fitted.fenFields = chess::withInferredFields(diagram).fenFields;
    if (orthodox)
        makeOrthodox(fitted, losses);
    fitOverlays(diagram, fitted, schema, losses);
    return {std::move(fitted), std::move(losses)};
}

std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) {
    chess::Code wanted;
    if (code.size() == 1)
        wanted = codeOfLetter(code[0]);
    else if (code.size() == 2)
        wanted = {code[0].toLatin1(), code[1].toLatin1()};
    if (code.trimmed().isEmpty() || code == u"__" || code == u"_")
        wanted = {};
    else if (wanted.empty() || !wanted.isKnown())
        return std::nullopt;
    chess::Diagram changed = std::get<chess::Diagram>(diagram);
    changed.squares[cell] = wanted;
    return changed;
}

} // namespace boardmark::fen
