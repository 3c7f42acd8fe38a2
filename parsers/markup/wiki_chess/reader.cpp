#include "parsers/markup/wiki_chess/reader.h"

#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/text/tr.h"
#include "parsers/markup/wiki_chess/caption.h"
#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/counting.h"
#include "parsers/notation/moves/written_moves.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

TextRange placementRange(const Call& call, const Argument& fen) {
    TextRange range = call.visiblePart(fen.value);
    if (const auto comments = call.commentsIn(range); !comments.empty())
        range.end = comments.front().begin;
    const QStringView text = range.in(call.source);
    const auto length = std::ranges::find_if(text, [](QChar c) { return c.isSpace(); }) - text.begin();
    return {range.begin, range.begin + static_cast<int>(length)};
}

void readFen(const Call& call, const Argument& fen, chess::Diagram& diagram, Parsed& parsed) {
    fen::Placement placement = placementOf(call, fen);
    diagram.squares = std::move(placement.squares);
    diagram.fenArgument = true;
    diagram.fenFields = fieldsOf(call, fen).read();
    parsed.cells = std::move(placement.cells);
    parsed.problems.insert(parsed.problems.end(), placement.problems.begin(), placement.problems.end());
    if (parsed.editable)
        parsed.editable = placement.editable;
    if (parsed.editable)
        fieldsOf(call, fen).check(diagram, parsed.problems);
}

void readMoves(const Call& call, const Argument& pgn, chess::Diagram& diagram, Parsed& parsed) {
    const TextRange range = call.visiblePart(pgn.value);
    const chess::Diagram start = chess::Position::start().diagram();
    const auto played = chess::playWritten(range.in(call.source), std::span(&start, 1));
    const chess::Diagram& end = played ? played->diagram : start;
    diagram.squares = end.squares;
    diagram.fenFields = end.fenFields;
    diagram.fenArgument = true;
    parsed.cells = {diagram.columns(), diagram.rows(), range};
    if (!played)
        parsed.problems.push_back({played.error().range.shifted(range.begin), Severity::Error, played.error().message});
    if (!parsed.editable)
        return;
    parsed.editable = failure(played ? givenByMovesMessage() : played.error().message);
    if (played)
        parsed.explicitPositionEdit = {{{pgn.bar + 1, range.end}, "fen=" + chess::fenOf(end).value_or(QString())}};
}

Problem unknownCode(TextRange range, QStringView text) {
    Problem problem{range, Severity::Warning, Tr::tr("“%1” is not a piece or mark.").arg(text)};
    const QByteArray lower = text.toLatin1().toLower();
    if (lower.size() == 2 && range.length() == 2 && chess::Code::of(lower.constData()).isKnown())
        problem.fix = Fix::write(range, QString(lower));
    return problem;
}

void readCells(const Call& call, chess::Diagram& diagram, Parsed& parsed) {
    const int appendAt = call.appendAt();
    parsed.cells = {diagram.columns(), diagram.rows()};
    int slot = firstCellSlot;
    for (const Cell square : diagram.board.squares()) {
        const Argument* argument = call.atSlot(slot++);
        if (!argument) {
            parsed.cells[square] = {appendAt, appendAt};
            continue;
        }
        const CellSyntax cell = readCell(call, argument->value);
        diagram.squares[square] = cell.code;
        const int visibleEnd = cell.code.empty() ? 0 : call.visiblePart(argument->value).end;
        parsed.cells[square] = {cell.field.begin, std::max(cell.field.end, visibleEnd)};
        const TextRange written = trimmed(call.source, cell.field);
        if (!cell.code.isKnown())
            parsed.problems.push_back(unknownCode({cell.letters[0], cell.letters[1] + 1}, cell.code.text()));
        else if (written.length() == 1 && call.source[written.begin].isLetter() && cell.code.empty())
            parsed.problems.push_back(unknownCode(written, written.in(call.source)));
    }
}

void readOptions(const Call& call, chess::Diagram& diagram, Parsed& parsed) {
    for (const Option& option : options()) {
        const Argument* argument = argumentOf(call, option);
        if (argument && !option.set(diagram, call.textOf(argument->value).toLower())) {
            parsed.problems.push_back({call.visiblePart(argument->value), Severity::Warning,
                                       Tr::tr("“%1” cannot have this value, so it is ignored.").arg(option.name)});
        }
    }
}

} // namespace

int footerSlot(const chess::Board& board) {
    return firstCellSlot + static_cast<int>(board.squares().size());
}

int slotOf(const TextField& field, const chess::Board& board) {
    if (field.member == &chess::Diagram::footer)
        return footerSlot(board);
    return field.member == &chess::Diagram::header ? headerSlot : alignmentSlot;
}

const Argument* argumentOf(const Call& call, const TextField& field) {
    return fenArgumentOf(call) || pgnArgumentOf(call) ? call.named(field.name)
                                                      : call.atSlot(slotOf(field, call.name.board));
}

const Argument* argumentOf(const Call& call, const Option& option) {
    if (option.name == u"lightdark" && !call.name.isModule)
        return nullptr;
    const Argument* own = call.named(call.name.spelling(option.name));
    return own ? own : call.named(option.name);
}

const Argument* pgnArgumentOf(const Call& call) {
    const chess::Board& board = call.name.board;
    const Argument* pgn =
        board.columns() == chess::boardSide && board.rows() == chess::boardSide ? call.named(u"pgn") : nullptr;
    return pgn && !fenArgumentOf(call) && !call.visiblePart(pgn->value).empty() ? pgn : nullptr;
}

const Argument* fenArgumentOf(const Call& call) {
    return takesFen(call.name.board) ? call.named(u"fen") : nullptr;
}

fen::Placement placementOf(const Call& call, const Argument& fen) {
    const chess::Board& board = call.name.board;
    return fen::readPlacement(call.source, placementRange(call, fen), {board.columns(), board.rows()},
                              fen::Digits::Separate);
}

fen::FieldText fieldsOf(const Call& call, const Argument& fen) {
    const int begin = placementRange(call, fen).end;
    return {call.source, {begin, std::max(begin, call.visiblePart(fen.value).end)}};
}

Parsed read(const Call& call) {
    Parsed parsed{.problems = call.problems, .editable = call.editable};
    auto diagram = chess::Diagram::empty(call.name.board);
    if (const Argument* fen = fenArgumentOf(call)) {
        readFen(call, *fen, diagram, parsed);
    } else if (const Argument* pgn = pgnArgumentOf(call)) {
        readMoves(call, *pgn, diagram, parsed);
    } else {
        if (call.editable)
            checkCount(call, parsed.problems);
        readCells(call, diagram, parsed);
    }
    for (const TextField& field : textFields) {
        const Argument* argument = argumentOf(call, field);
        if (!argument)
            continue;
        diagram.*field.member = safeCaption(argument->value.in(call.source),
                                            diagram.fenArgument ? ArgumentKind::Named : ArgumentKind::Positional);
        if (field.isCaption())
            parsed.captions.push_back(call.visiblePart(argument->value));
    }
    styleCaptions(diagram);
    diagram.alignment = call.name.meaning(diagram.alignment).toString();
    readOptions(call, diagram, parsed);
    parsed.diagram = std::move(diagram);
    return parsed;
}

} // namespace boardmark::wiki
