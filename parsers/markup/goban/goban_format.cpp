#include "parsers/markup/goban/goban_format.h"

#include "model/go/coordinates.h"
#include "model/go/numbering.h"
#include "model/text/tr.h"
#include "parsers/api/format.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/goban/board_call.h"
#include "parsers/markup/goban/patcher.h"
#include "parsers/prose/wikitext/wikitext.h"

namespace boardmark::goban {

namespace {

/// Removes one feature that no code has from a point, and returns the loss message. Nothing if the point fits.
std::optional<QString> simplify(go::Point& point) {
    using go::Mark;
    if (point.ground != go::Ground::Grid && point.ground != go::Ground::Star) {
        return std::exchange(point.ground, go::Ground::Grid) == go::Ground::Shaded
                   ? Tr::tr("The Goban template has no shading.")
                   : Tr::tr("The Goban template has no gaps in the board.");
    }
    if (point.stone > go::Stone::White) {
        point.stone = go::Stone::None;
        return Tr::tr("The Goban template has no half stones.");
    }
    const bool isStone = point.stone != go::Stone::None;
    if (point.number && !(isStone ? hasStone(*point.number, point.stone) : *point.number >= 1 && *point.number <= 9)) {
        point.number.reset();
        return Tr::tr("The Goban template numbers stones up to 100, and from 11 on only Black's odd and White's even.");
    }
    if (point.label &&
        (isStone || point.number || readCode(point.labelText()).point != go::Point{.label = point.label})) {
        point.label = {};
        return Tr::tr("The Goban template has the letters A to I, on empty points.");
    }
    const bool hasPicture = isStone ? point.mark == Mark::Triangle || point.mark == Mark::Square
                                    : point.mark == Mark::Circle || point.mark == Mark::Cross;
    if (point.mark != Mark::None && (!hasPicture || point.number || point.label)) {
        point.mark = Mark::None;
        return Tr::tr(
            "The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.");
    }
    return std::nullopt;
}

go::Point fitPoint(go::Point point, Cell cell, std::vector<Loss>& losses) {
    point.closed.reset();
    if (point.ground == go::Ground::Unknown) {
        losses.push_back({cell, Tr::tr("The wiki has no picture for this symbol."), true});
        return readCode(QString(point.labelText() + u'?')).point;
    }
    if (point.hasContent() && point.ground == go::Ground::Star)
        point.ground = go::Ground::Grid;
    if (point.label.character() >= U'a' && point.label.character() <= U'z')
        point.label = QChar::toUpper(point.label.character());
    while (const std::optional<QString> loss = simplify(point))
        losses.push_back({cell, *loss});
    return point;
}

void checkWhole(const go::Diagram& given, const go::Diagram& fitted, std::vector<Loss>& losses) {
    if (fitted.edges != given.edges)
        losses.push_back({{}, Tr::tr("The Goban template of 19 by 19 lines has all four edges.")});
    if (!given.caption.trimmed().isEmpty())
        losses.push_back({{}, Tr::tr("The Goban template has no caption: “%1”.").arg(given.caption.simplified())});
    if (!given.lines.empty())
        losses.push_back({given.lines.front().from, Tr::tr("The Goban template has no lines or arrows.")});
    if (!given.links.empty())
        losses.push_back({{}, Tr::tr("The Goban template has no links.")});
    if (given.coordinates)
        losses.push_back({{}, Tr::tr("The Goban template has no coordinates."), true});
    if (given.size != fitted.size && given.edges != go::allEdges)
        losses.push_back({{}, Tr::tr("The Goban template does not record the size of the whole board."), true});
    if (const QSize size = given.points.area().size(); !isUsualSize(size))
        losses.push_back(
            {{},
             Tr::tr("Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.")
                 .arg(nameFor(size)),
             true,
             true});
}

/// Reduces a Go diagram to what the Goban template can express.
Fitted fit(const go::Diagram& given) {
    std::vector<Loss> losses;
    const go::Diagram plain = withPlainMarks(given, losses);
    const QSize size = plain.points.area().size();
    go::Diagram fitted{.points = plain.points, .edges = size == fullBoard ? go::allEdges : plain.edges};
    for (const Cell cell : CellsOf(fitted.points)) {
        go::Point& point = fitted.points[cell] = fitPoint(plain.points[cell], cell, losses);
        // The grid can stop inside the board, but not at a single point of an open side.
        const go::Edges inner = go::closedSides(plain, cell) & ~sidesOn(go::allEdges, size, cell);
        if (const go::Edges closed = inner | sidesOn(fitted.edges, size, cell);
            inner && plain.points[cell].hasGrid() && hasEdgeVariants(point) && go::expressibleSides(closed) == closed)
            point.closed = closed;
        if (point == go::Point() && hasOwnStar(size, cell))
            point.ground = go::Ground::Star;
    }
    go::takeFirstMoveFromStones(fitted);
    checkWhole(given, fitted, losses);
    return {std::move(fitted), std::move(losses)};
}

class GobanFormat final : public Format {
public:
    QString id() const override { return QStringLiteral("goban"); }
    QString title() const override { return Tr::tr("Goban wiki template"); }
    Game game() const override { return Game::Go; }
    const Dialect* nativeDialect() const override { return &prose::wikitextDialect(); }
    bool holdsCaptions() const override { return false; }
    go::Numbering numbering() const override {
        return {.notes = false, .statesFirstMove = false, .hasStone = hasStone};
    }

    std::vector<Span> scan(QStringView text) const override {
        const auto lastSlot = [](const prose::TemplateName& name, int /*at*/) {
            const std::optional<QSize> size = sizeNamed(name);
            return size ? std::optional(qint64{size->width()} * size->height()) : std::nullopt;
        };
        std::vector<Span> spans;
        for (const TextRange range : prose::findCalls(text, lastSlot))
            spans.push_back({range, this});
        return spans;
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(BoardCall(unquoted.text()).read());
    }

    QStringList extras(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        QStringList texts;
        for (const TextRange extra : BoardCall(unquoted.text()).extras())
            texts += extra.in(unquoted.text()).toString();
        return texts;
    }

    Fitted fit(const Diagram& diagram) const override { return goban::fit(std::get<go::Diagram>(diagram)); }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView text) const override {
        const Code code = readCode(text == u"." || text == u"_" || text == u"__" ? QStringView() : text.trimmed());
        if (code.point.ground == go::Ground::Unknown)
            return std::nullopt;
        go::Diagram changed = std::get<go::Diagram>(diagram);
        const bool erases = code.point == go::Point() && !code.sides;
        go::setPoint(changed, cell, erases ? go::emptyPoint(changed, cell, go::usesStars(changed)) : code.point);
        if (code.sides & ~go::closedSides(changed, cell))
            changed.points[cell].closed = code.sides;
        return changed;
    }

    QString write(const Diagram& diagram) const override { return goban::write(std::get<go::Diagram>(diagram)); }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const BoardCall call(example);
        Replacements removals;
        for (TextRange extra : call.extras()) {
            // Remove a named argument's "|" too, or an empty positional argument would remain.
            if (example[extra.begin] != u'<' && extra.in(example).contains(u'='))
                extra.begin = static_cast<int>(example.lastIndexOf(u'|', extra.begin));
            removals.push_back({extra, {}});
        }
        const QString plain = applied(example, removals);
        return applied(plain, patch(plain, diagram));
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(goban::patch(BoardCall(unquoted.text()), std::get<go::Diagram>(wanted)));
    }

    QString tidied(QStringView source) const override {
        const BoardCall call(source);
        return rewritten(call, std::get<go::Diagram>(call.read().diagram));
    }

    std::vector<Hint> hints() const override {
        return {{"{{Goban 7x11|…}}", Tr::tr("Columns and rows; then the points, row by row, and their size in pixels")},
                {"u=u d=d l=l r=r", Tr::tr("The top, bottom, left and right edges")},
                {"b w", Tr::tr("Black and white stones")},
                {"b1 … w9, 01 … 99", Tr::tr("Numbered stones; of two digits, odd is black")},
                {"bT wS", Tr::tr("A triangle or square on a stone")},
                {"A … I, c, X, x", Tr::tr("Letters, a circle, a cross, a star point")},
                {"ul u … dr, uA, drc", Tr::tr("The same on an edge or in a corner")}};
    }
};

} // namespace

Registration registration() {
    static const GobanFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::goban
