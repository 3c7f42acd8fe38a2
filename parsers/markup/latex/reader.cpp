#include "parsers/markup/latex/reader.h"

#include "model/chess/fields.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

constexpr QStringView pieceKeys = u"setpieces setwhite setblack addpieces addwhite addblack";
constexpr QStringView viewKeys = u"inverse label printarea";
constexpr QStringView pieceMaskKeys = u"hidepiece hidepieces showpiece showpieces hidewhite hideblack hideall";
/// These load a position from elsewhere, or move its pieces to other squares.
constexpr QStringView unknowableKeys = u"loadfen restorefen startfen startfill stopfill fillarea zero";
constexpr QStringView ignoredKeys = u"startprint stopprint showonly emphstyle coloremph coloremphstyle clearpgf "
                                    u"clearmarkpgf clearbackpgf trimarea starttrim stoptrim";

std::optional<chess::Code> pieceOfLetter(QStringView letter, Language language) {
    const QChar english = toEnglish(letter.first(1), language).front();
    return english.isLetter() ? std::optional(fen::codeOfLetter(english)) : std::nullopt;
}

/// A key that ends in "board" needs no value.
std::vector<TextRange> itemsOf(QStringView text, const Key& key, const SquareKey& kind) {
    return kind.noun == SquareKey::Noun::Board ? std::vector{key.whole} : prose::latexItemsIn(text, key.value);
}

bool holdsMacro(QStringView value) {
    return value.contains(u'\\') || value.contains(u'#');
}

} // namespace

bool affectsDiagram(QStringView key) {
    return isAmong(key, u"setfen addfen maxfield mover language") || isAmong(key, pieceKeys) ||
           isAmong(key, viewKeys) || isAmong(key, pieceMaskKeys) || isAmong(key, unknowableKeys) ||
           Pen().take(key, {}) || (SquareKey::of(key) && !key.startsWith(u"emph"));
}

bool hidesPieces(QStringView key) {
    const std::optional<SquareKey> kind = SquareKey::of(key);
    return isAmong(key, pieceMaskKeys) || (kind && isAmong(kind->verb, u"hide show"));
}

QString fenText(const chess::Diagram& diagram, Language language) {
    const QString placement = fromEnglish(fen::writePlacement(diagram.squares, fen::Digits::Number), language);
    return diagram.fenFields.isEmpty() ? placement : placement + u' ' + diagram.fenFields;
}

BoardState::BoardState(QStringView source, const Context& context) : command(source), m_values(context.values) {
    const QString given =
        context.game.isEmpty() ? context.defaults : "setfen=" + context.game + u',' + context.defaults;
    // The size applies first, wherever its key is.
    takeSize(given, keysIn(given, {0, static_cast<int>(given.size())}), context);
    takeSize(source, command.keys, context);
    diagram.alignment = chess::usualAlignment;
    const int end = command.options ? command.options->end : command.end;
    cells = {diagram.columns(), diagram.rows(), {end, end}};
    hidden = {diagram.columns(), diagram.rows()};
    firstLiveKey = {diagram.columns(), diagram.rows()};
    takeAll(given);
    diagram.reversed = command.takesKeys ? diagram.reversed : command.isInverse;
    for (size_t index = 0; index < command.keys.size(); ++index) {
        const Key& key = command.keys[index];
        // skak reads a `\fenboard` before the board's language is chosen.
        const bool isSkak = index < command.firstOption();
        const Language chosen = std::exchange(language, isSkak ? Language::English : language);
        languages.push_back(language);
        if (const auto style = context.styles.find(key.value.in(source).trimmed().toString());
            key.name == u"style" && style != context.styles.end())
            takeAll(*style);
        else
            take(source, key, index);
        language = isSkak ? chosen : language;
    }
    position = diagram.squares;
    for (const Cell square : CellsOf(position)) {
        const chess::Code piece = position[square];
        const QChar letter = QLatin1Char(piece.first);
        if (m_misplaces || hidden[square] || m_hiddenLetters.contains(piece.isWhite() ? letter.toUpper() : letter))
            diagram.squares[square] = {};
    }
    for (const QString& drawing : context.drawnOver)
        problems.push_back({command.drawCommand, Severity::Warning, leftOutMessage(drawing)});

    if (!command.missing.isEmpty()) {
        const int size = static_cast<int>(source.size());
        report(0, {0, std::min(size, 11)}, Severity::Error,
               Tr::tr("The closing “%1” is missing.").arg(command.missing));
        problems.back().fix = Fix{Tr::tr("Add “%1”").arg(command.missing), {{{size, size}, command.missing}}};
    }
    if ((inherits || !m_fault.isEmpty()) && !context.fault.isEmpty()) {
        m_fault = context.fault;
        problems.push_back({command.drawCommand, Severity::Warning, context.fault});
    }
    if (command.takesKeys)
        form = fens.empty() && !pieceLists.empty() && !inherits ? Form::PieceLists : Form::Fen;
    else
        form = command.drawCommand.empty() ? Form::SkakUnshown : Form::Skak;
}

void BoardState::report(std::optional<size_t> index, TextRange range, Severity severity, const QString& message) {
    constexpr size_t mostProblems = 100;
    if (index && (problems.size() < mostProblems || range.begin == 0))
        problems.push_back({range, severity, message});
    if (index && severity == Severity::Error && editable)
        editable = failure(message);
}

void BoardState::makeReadOnly(std::optional<size_t> index, TextRange range, const QString& reason) {
    if (std::exchange(m_fault, reason) != reason)
        report(0, index ? range : command.drawCommand, Severity::Warning, reason);
}

void BoardState::takeAll(const QString& keys) {
    for (const Key& key : keysIn(keys, {0, static_cast<int>(keys.size())})) {
        if (const auto kind = SquareKey::of(key.name); kind && kind->noun != SquareKey::Noun::Board)
            inheritedNames += key.whole.in(keys).toString();
        take(keys, key, std::nullopt);
    }
}

void BoardState::takeSize(QStringView text, const std::vector<Key>& keys, const Context& context) {
    for (const Key& key : keys) {
        // Nested styles are already expanded.
        if (const QString style =
                key.name == u"style" ? context.styles.value(key.value.in(text).trimmed().toString()) : QString();
            !style.isEmpty())
            takeSize(style, keysIn(style, {0, static_cast<int>(style.size())}), {});
        const chess::Board largest = chess::Board::sized(mostFiles, maxBoardSide);
        if (const std::optional<Cell> corner =
                key.name == u"maxfield" ? squareOf(key.value.in(text), largest) : std::nullopt)
            diagram = chess::Diagram::empty(chess::Board::sized(corner->x() + 1, maxBoardSide - corner->y()));
    }
}

void BoardState::take(QStringView text, const Key& key, std::optional<size_t> index) {
    const QString value = key.value.in(text).trimmed().toString();
    if (holdsMacro(value) && !m_values.isEmpty()) {
        QString known = value;
        for (const auto& [macro, meaning] : m_values.asKeyValueRange())
            known.replace(macro, meaning);
        if (!holdsMacro(known))
            return takeAll(key.name + "={" + known + u'}');
    }
    const bool isFen = key.name == u"setfen" || key.name == u"addfen";
    if (clearsBoard(key.name)) {
        diagram.squares = {diagram.columns(), diagram.rows()};
        // Clearing the pieces also clears the FEN fields of the running game.
        diagram.fenFields = mover ? diagram.fenFields.left(1) : QString();
        fens.clear();
        pieces.clear();
        pieceLists.clear();
        firstLiveKey = {diagram.columns(), diagram.rows()};
        inherits = false;
    }
    if (isFen || isAmong(key.name, pieceKeys)) {
        inherits = inherits || !index;
        if (!holdsMacro(value))
            return isFen ? takeFen(text, key, index) : takePieces(text, key, index);
        makeReadOnly(index, key.value, Tr::tr("The position comes from a macro, so it cannot be shown."));
    } else if (key.name == u"language" && isAmong(value, u"english german")) {
        language = value == u"german" ? Language::German : Language::English;
    } else if ((isAmong(key.name, unknowableKeys) && value != u"false") || isAmong(key.name, u"language style") ||
               (key.name == u"maxfield" && holdsMacro(value))) {
        makeReadOnly(index, key.whole, unknownPositionMessage(key.whole.in(text)));
        m_misplaces = m_misplaces || isAmong(key.name, unknowableKeys);
    } else if (takeMask(text, key, index)) {
        return;
    } else if (key.name == u"mover" && (value == u"w" || value == u"b")) {
        diagram.fenFields.replace(0, 1, value);
        mover = index;
    } else if (const std::optional<MarkList> list = MarkList::of(key.name, pen)) {
        takeMarks(text, key, index, *list);
    } else if (isAmong(key.name, ignoredKeys)) {
        report(index, key.whole, Severity::Warning, leftOutMessage(key.name));
        if (index)
            unread.push_back(key.whole);
    } else if (!pen.take(key.name, value) && !takeView(key.name, value)) {
        report(index, key.whole, Severity::Warning,
               Tr::tr("“%1” cannot have this value, so it is ignored.").arg(key.name));
    }
}

bool BoardState::takeMask(QStringView text, const Key& key, std::optional<size_t> index) {
    if (const auto kind = SquareKey::of(key.name); kind && isAmong(kind->verb, u"hide show clear")) {
        // In the package, `showfields` actually hides the fields.
        const QStringView verb = kind->verb == u"show" && kind->noun == SquareKey::Noun::Field ? u"hide" : kind->verb;
        for (const TextRange item : itemsOf(text, key, *kind)) {
            constexpr int mostAreas = 2000;
            if (const auto area = ++m_areas > mostAreas ? std::nullopt : kind->areaOf(item.in(text), diagram.board))
                takeArea(verb, *area, index);
            else
                makeReadOnly(index, item, unknownPositionMessage(key.whole.in(text)));
        }
        return true;
    }
    if (!isAmong(key.name, pieceMaskKeys))
        return false;
    QString letters;
    if (key.name == u"hidewhite" || key.name == u"hideall")
        letters += u"KQRBNP";
    if (key.name == u"hideblack" || key.name == u"hideall")
        letters += u"kqrbnp";
    for (const TextRange item : letters.isEmpty() ? prose::latexItemsIn(text, key.value) : std::vector<TextRange>()) {
        if (item.length() == 1 && pieceOfLetter(item.in(text), language))
            letters += toEnglish(item.in(text), language);
        else
            makeReadOnly(index, item, unknownPositionMessage(key.whole.in(text)));
    }
    m_hiddenLetters.removeIf([&](QChar letter) { return letters.contains(letter); });
    m_hiddenLetters += key.name.startsWith(u"hide") ? letters : QString();
    return true;
}

void BoardState::takeArea(QStringView verb, QRect area, std::optional<size_t> index) {
    for (const Cell square : CellsOf(area)) {
        if (verb != u"clear") {
            hidden[square] = verb == u"hide" ? 1 : 0;
            continue;
        }
        diagram.squares[square] = {};
        firstLiveKey[square] = index ? *index + 1 : languages.size();
    }
}

bool BoardState::takeView(QStringView name, const QString& value) {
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
void BoardState::takeFen(QStringView text, const Key& key, std::optional<size_t> index) {
    const TextRange value = trimmed(text, key.value);
    const QStringView written = value.in(text);
    const auto endsWord = [](QChar c) { return c.isSpace() || c == u'%'; };
    const int split = value.begin + static_cast<int>(std::ranges::find_if(written, endsWord) - written.begin());
    Fen layer{
        index.value_or(0), {value.begin, split}, {split, value.end}, {diagram.columns(), diagram.rows()}, language};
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
        const std::optional<chess::Code> piece = pieceOfLetter(token.in(text), language);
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
                            Fix::write(layer.fields, all)});
    }
    if (index)
        fens.push_back(std::move(layer));
}

void BoardState::takePieces(QStringView text, const Key& key, std::optional<size_t> index) {
    if (index)
        pieceLists.push_back(*index);
    for (const TextRange item : prose::latexItemsIn(text, key.value)) {
        QChar letter = text[item.begin];
        if (!key.name.endsWith(u"pieces"))
            letter = key.name.endsWith(u"white") ? letter.toUpper() : letter.toLower();
        const std::optional<chess::Code> piece = pieceOfLetter({&letter, 1}, language);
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

void BoardState::takeMarks(QStringView text, const Key& key, std::optional<size_t> index, const MarkList& list) {
    constexpr size_t mostOverlays = 2000;
    if (list.lacksStyle)
        report(index, key.whole, Severity::Warning,
               Tr::tr("This draws nothing without a suitable “pgfstyle” before it."));
    if (index)
        markLists.emplace_back(*index, list);
    std::vector<chess::Overlay>& all = diagram.overlays.items;
    bool isDrawn = true;
    for (const TextRange item : itemsOf(text, key, list.key)) {
        const std::vector<chess::Overlay> overlays =
            all.size() < mostOverlays ? list.read(item.in(text), diagram.board) : std::vector<chess::Overlay>();
        all.insert(all.end(), overlays.begin(), overlays.end());
        isDrawn = isDrawn && !overlays.empty();
        if (index && overlays.empty())
            unread.push_back(item);
        else if (index)
            marks.push_back({*index, item, overlays});
    }
    if (!isDrawn && !list.lacksStyle)
        report(0, index ? key.whole : command.drawCommand, Severity::Warning, leftOutMessage(key.whole.in(text)));
}

Parsed BoardState::parsed() const {
    Parsed result{diagram, cells, {}, problems, editable};
    if (!editable || (!inherits && m_fault.isEmpty()))
        return result;
    result.editable = failure(m_fault.isEmpty() ? givenByMovesMessage() : m_fault);
    if (!m_fault.isEmpty())
        return result;
    // Keys that hide pieces remain in effect afterwards, but skak's `\showonly` would not.
    chess::Diagram whole = diagram;
    whole.squares = command.takesKeys ? position : diagram.squares;
    const QString fen = fenText(whole, language);
    if (!command.takesKeys) {
        // A `\fenboard` would also change the running game, so convert to `\chessboard`.
        result.explicitPositionEdit = {
            {command.drawCommand, "\\chessboard[setfen=" + fen + (command.isInverse ? ", inverse]" : "]")}};
    } else if (!command.options) {
        result.explicitPositionEdit = {{{command.end, command.end}, "[setfen=" + fen + u']'}};
    } else {
        // Append it, so that it overrides the keys that add pieces. The FEN includes those pieces.
        const int at = command.keys.empty() ? command.options->begin : command.keys.back().whole.end;
        result.explicitPositionEdit = {{{at, at}, (command.keys.empty() ? "setfen=" : ", setfen=") + fen}};
    }
    return result;
}

} // namespace boardmark::latex
