#include "parsers/markup/latex/fitting.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/fitting.h"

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

} // namespace

Fitted fit(const chess::Diagram& given, Form form) {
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

} // namespace boardmark::latex
