#include "parsers/markup/latex/reader.h"

#include "model/chess/fields.h"
#include "model/tr.h"
#include "parsers/markup/fen/fields.h"
#include "parsers/markup/fen/placement.h"
#include "parsers/prose/latex.h"
#include "parsers/text/searching.h"

namespace boardmark::latex {
namespace {

constexpr QStringView pieceKeys = u"setpieces setwhite setblack addpieces addwhite addblack";
constexpr QStringView viewKeys = u"inverse label printarea";
constexpr QStringView ignoredKeys =
    u"hidefields hidefield hidepieces hidepiece hidewhite hideblack hideall showpieces showonly "
    u"clearfields clearfield cleararea clearranks clearfiles startfen startfill fillarea restorefen startprint "
    u"stopprint zero";

std::optional<chess::Code> pieceOfLetter(QChar letter) {
    return QStringView(u"KQRBNPkqrbnp").contains(letter) ? std::optional(fen::codeOfLetter(letter)) : std::nullopt;
}

bool holdsMacro(QStringView value) {
    return value.contains(u'\\') || value.contains(u'#');
}

} // namespace

bool isMeaningful(QStringView key) {
    return isAmong(key, u"setfen addfen clearboard maxfield mover") || isAmong(key, pieceKeys) ||
           isAmong(key, viewKeys) || Pen().take(key, {}) || MarkList::of(key, {});
}

QString fenText(const chess::Diagram& diagram) {
    const QString placement = fen::writePlacement(diagram.squares, fen::Digits::Number);
    return diagram.fenFields.isEmpty() ? placement : placement + u' ' + chess::completeFields(diagram).join(u' ');
}

Reading::Reading(QStringView source, const Context& context) : command(source) {
    const QString given =
        context.game.isEmpty() ? context.defaults : "setfen=" + context.game + u',' + context.defaults;
    const std::vector<Key> defaults = keysIn(given, {0, static_cast<int>(given.size())});
    // The size is settled before all else, wherever its key stands.
    takeSize(given, defaults);
    takeSize(source, command.keys);
    diagram.alignment = chess::usualAlignment;
    const int end = command.options ? command.options->end : command.end;
    cells = {diagram.columns(), diagram.rows(), {end, end}};
    for (const Key& key : defaults)
        take(given, key, std::nullopt);
    diagram.reversed = command.takesKeys ? diagram.reversed : command.isInverse;
    for (size_t index = 0; index < command.keys.size(); ++index)
        take(source, command.keys[index], index);

    if (!command.missing.isEmpty()) {
        const int size = static_cast<int>(source.size());
        report(0, {0, std::min(size, 11)}, Severity::Error,
               Tr::tr("The closing “%1” is missing.").arg(command.missing));
        problems.back().fix = Fix{Tr::tr("Add “%1”").arg(command.missing), {{{size, size}, command.missing}}};
    }
    if (inherits && !context.fault.isEmpty()) {
        m_fault = context.fault;
        problems.push_back({command.drawer, Severity::Warning, context.fault});
    }
    if (command.takesKeys)
        diagram.form = {fens.empty() && !pieceLists.empty() && !inherits ? chess::LatexForm::PieceLists
                                                                         : chess::LatexForm::Fen};
    else
        diagram.form = {command.drawer.empty() ? chess::LatexForm::SkakUnshown : chess::LatexForm::Skak};
}

void Reading::report(std::optional<size_t> index, TextRange range, Severity severity, const QString& message) {
    constexpr size_t mostProblems = 100;
    if (index && (problems.size() < mostProblems || range.begin == 0))
        problems.push_back({range, severity, message});
    if (index && severity == Severity::Error && editable)
        editable = failure(message);
}

void Reading::takeSize(QStringView text, const std::vector<Key>& keys) {
    for (const Key& key : keys) {
        const chess::Board largest = chess::Board::sized(mostFiles, maxBoardSide);
        if (const std::optional<Cell> corner =
                key.name == u"maxfield" ? squareOf(key.value.in(text), largest) : std::nullopt)
            diagram = chess::Diagram::empty(chess::Board::sized(corner->x() + 1, maxBoardSide - corner->y()));
    }
}

void Reading::take(QStringView text, const Key& key, std::optional<size_t> index) {
    const QString value = key.value.in(text).trimmed().toString();
    const bool isFen = key.name == u"setfen" || key.name == u"addfen";
    if (clearsBoard(key.name)) {
        diagram.squares = {diagram.columns(), diagram.rows()};
        // The fields of the running game go with its pieces.
        diagram.fenFields = mover ? diagram.fenFields.left(1) : QString();
        fens.clear();
        pieces.clear();
        pieceLists.clear();
        inherits = false;
    }
    if (isFen || isAmong(key.name, pieceKeys)) {
        inherits = inherits || !index;
        if (!holdsMacro(value))
            return isFen ? takeFen(text, key, index) : takePieces(text, key, index);
        m_fault = Tr::tr("The position comes from a macro, so it cannot be shown.");
        report(index, key.value, Severity::Warning, m_fault);
    } else if (key.name == u"mover" && (value == u"w" || value == u"b")) {
        diagram.fenFields.replace(0, 1, value);
        mover = index;
    } else if (const std::optional<MarkList> list = MarkList::of(key.name, pen)) {
        takeMarks(text, key, index, *list);
    } else if (isAmong(key.name, ignoredKeys)) {
        report(index, key.whole, Severity::Warning,
               Tr::tr("The picture here leaves out the effect of “%1”.").arg(key.name));
        if (index)
            unread.push_back(key.whole);
    } else if (!pen.take(key.name, value) && !takeView(key.name, value)) {
        report(index, key.whole, Severity::Warning,
               Tr::tr("“%1” cannot have this value, so it is ignored.").arg(key.name));
    }
}

bool Reading::takeView(QStringView name, const QString& value) {
    if (name == u"inverse")
        diagram.reversed = value != u"false";
    if (name == u"label")
        diagram.labels = value == u"false" ? Qt::Edges() : chess::Diagram().labels;
    if (name != u"printarea")
        return true;
    const auto corners = cornersOf(value, diagram.board);
    const QRect area = corners ? areaBetween(corners->first, corners->second) : diagram.squares.area();
    diagram.view = area == diagram.squares.area() ? std::nullopt : std::optional(area);
    return corners.has_value();
}

/// Short ranks are padded, and missing ones are empty.
void Reading::takeFen(QStringView text, const Key& key, std::optional<size_t> index) {
    const TextRange value = trimmed(text, key.value);
    const QStringView written = value.in(text);
    const auto endsWord = [](QChar c) { return c.isSpace() || c == u'%'; };
    const int split =
        value.begin + static_cast<int>(std::find_if(written.begin(), written.end(), endsWord) - written.begin());
    Fen layer{index.value_or(0), {value.begin, split}, {split, value.end}, {diagram.columns(), diagram.rows()}};
    Cell square;
    for (int at = value.begin; at < split;) {
        TextRange token{at, at + 1};
        while (isAsciiDigit(text[at]) && token.end < split && isAsciiDigit(text[token.end]))
            ++token.end;
        at = token.end;
        if (token.in(text) == u"/") {
            square = {0, square.y() + 1};
            continue;
        }
        const std::optional<chess::Code> piece = pieceOfLetter(text[token.begin]);
        const int count = piece ? 1 : token.in(text).left(4).toInt();
        if (count == 0 || square.x() + count > diagram.columns() || square.y() >= diagram.rows()) {
            report(index, token, Severity::Error,
                   count == 0 ? Tr::tr("“%1” is not a piece.").arg(token.in(text).left(4))
                              : Tr::tr("This lies outside the board."));
            break;
        }
        if (piece)
            diagram.squares[square] = layer.squares[square] = *piece;
        for (const int end = square.x() + count; square.x() < end; ++square.rx())
            cells[square] = index && (piece || key.name == u"setfen") ? token : cells[square];
    }
    const fen::FieldText fields(text, layer.fields);
    if (const QString given = fields.read(); !given.isEmpty()) {
        diagram.fenFields = given;
        mover.reset();
    }
    if (index == 0U && command.setsGame && fields.read().count(u' ') < chess::FieldCount - 1 && editable) {
        const QString all = u' ' + chess::completeFields(diagram).join(u' ');
        problems.push_back({value, Severity::Warning, Tr::tr("\\fenboard needs all six fields of a FEN."),
                            Fix{Tr::tr("Write “%1”").arg(all.trimmed()), {{layer.fields, all}}}});
    }
    if (index)
        fens.push_back(std::move(layer));
}

void Reading::takePieces(QStringView text, const Key& key, std::optional<size_t> index) {
    if (index)
        pieceLists.push_back(*index);
    for (const TextRange item : prose::latexItemsIn(text, key.value)) {
        QChar letter = text[item.begin];
        if (!key.name.endsWith(u"pieces"))
            letter = key.name.endsWith(u"white") ? letter.toUpper() : letter.toLower();
        const std::optional<chess::Code> piece = pieceOfLetter(letter);
        const std::optional<Cell> square = squareOf(item.in(text).sliced(1), diagram.board);
        if (!piece || !square) {
            report(index, item, Severity::Error,
                   Tr::tr("“%1” is not a piece on a square, such as “Pe4”.").arg(item.in(text).left(12)));
            continue;
        }
        diagram.squares[*square] = *piece;
        if (index) {
            cells[*square] = item;
            pieces.push_back({*index, item, *square});
        }
    }
}

void Reading::takeMarks(QStringView text, const Key& key, std::optional<size_t> index, const MarkList& list) {
    constexpr size_t mostOverlays = 2000;
    if (list.lacksStyle)
        report(index, key.whole, Severity::Warning,
               Tr::tr("This draws nothing without a fitting “pgfstyle” before it."));
    if (index)
        markLists.emplace_back(*index, list);
    std::vector<chess::Overlay>& all = diagram.overlays.items;
    for (const TextRange item : prose::latexItemsIn(text, key.value)) {
        const std::vector<chess::Overlay> overlays =
            all.size() < mostOverlays ? list.read(item.in(text), diagram.board) : std::vector<chess::Overlay>();
        all.insert(all.end(), overlays.begin(), overlays.end());
        if (index && overlays.empty())
            unread.push_back(item);
        else if (index)
            marks.push_back({*index, item, overlays});
    }
}

Parsed Reading::parsed() const {
    Parsed result{diagram, cells, {}, problems, editable};
    if (!editable || (!inherits && m_fault.isEmpty()))
        return result;
    result.editable = failure(m_fault.isEmpty() ? shownByMoves() : m_fault);
    if (!m_fault.isEmpty())
        return result;
    const QString fen = fenText(diagram);
    if (!command.takesKeys) {
        // A `\fenboard` would also change the game, so the board becomes one that takes keys.
        result.writingOut = {{command.drawer, "\\chessboard[setfen=" + fen + (command.isInverse ? ", inverse]" : "]")}};
    } else if (!command.options) {
        result.writingOut = {{{command.end, command.end}, "[setfen=" + fen + u']'}};
    } else {
        // After any keys that add pieces, which it then takes in.
        const int at = command.keys.empty() ? command.options->begin : command.keys.back().whole.end;
        result.writingOut = {{{at, at}, (command.keys.empty() ? "setfen=" : ", setfen=") + fen}};
    }
    return result;
}

} // namespace boardmark::latex
