#include "views/render/layout/go_notes.h"

#include "model/go/notes.h"
#include "model/go/sequence.h"
#include "views/render/layout/typesetting.h"

namespace boardmark {
namespace {

// In ems of the caption.
constexpr qreal noteStone = 1.6;
constexpr qreal noteLine = 1.9;
constexpr qreal noteGap = 0.9;

constexpr QStringView markLetters = u"CSTX";
constexpr std::array letteredMarks{go::Mark::Circle, go::Mark::Square, go::Mark::Triangle, go::Mark::Cross};

/// The notes at the end of the caption, with nothing but commas between them.
std::vector<go::Note> closingNotes(const go::Diagram& diagram) {
    std::vector<go::Note> notes = go::notesForMoves(diagram);
    const QStringView caption = diagram.caption;
    auto first = notes.end();
    for (int end = static_cast<int>(caption.size()); first != notes.begin(); end = (--first)->range.begin) {
        const QStringView between = TextRange{std::min((first - 1)->range.end, end), end}.in(caption);
        if (between != u", " && between != u"." && between != u". " && !between.isEmpty())
            break;
    }
    if (first == notes.end())
        return {};
    const QStringView before = caption.first(first->range.begin);
    const QStringView words = before.trimmed();
    const bool standApart = words.isEmpty() || before.endsWith(u'\n') || QStringView(u".!?:;,").contains(words.back());
    return standApart ? std::vector(first, notes.end()) : std::vector<go::Note>();
}

QPainterPath smallMark(go::Mark mark, QPointF centre, qreal radius) {
    QPainterPath path;
    if (mark == go::Mark::Circle) {
        path.addEllipse(QPointF(), 0.8, 0.8);
    } else if (mark == go::Mark::Square) {
        path.addRect(-0.7, -0.7, 1.4, 1.4);
    } else if (mark == go::Mark::Triangle) {
        path.addPolygon(QList<QPointF>{{0, -1}, {0.87, 0.5}, {-0.87, 0.5}});
        path.closeSubpath();
    } else {
        path.addPolygon(QList<QPointF>{{-0.7, -0.7}, {0.7, 0.7}});
        path.addPolygon(QList<QPointF>{{-0.7, 0.7}, {0.7, -0.7}});
    }
    return QTransform::fromTranslate(centre.x(), centre.y()).scale(radius, radius).map(path);
}

/// `ink` is for a mark without a stone.
void addSmallStone(Scene& scene, const QRectF& area, const go::Point& point, const QString& number, QColor ink = {}) {
    const bool black = point.stone == go::Stone::Black;
    const qreal stroke = std::max(1.0, area.width() / noteStone / 16);
    const qreal radius = (area.width() - stroke) / 2;
    if (point.stone != go::Stone::None) {
        ink = black ? Qt::white : Qt::black;
        QPainterPath disc;
        disc.addEllipse(area.center(), radius, radius);
        scene.shapes.emplace_back(
            PaintedPath{disc, QColor(black ? Qt::black : Qt::white), QPen(QColor(0x303030U), stroke)});
    }
    if (point.mark != go::Mark::None)
        scene.shapes.emplace_back(
            PaintedPath{smallMark(point.mark, area.center(), radius * 0.65), {}, QPen(ink, stroke * 1.4)});
    else if (!number.isEmpty())
        scene.shapes.emplace_back(centredLabel(
            area.center(), number, area.width() * std::min(0.58, 1.4 / static_cast<qreal>(number.size())), ink, true));
}

} // namespace

StoneNotes::StoneNotes(const Diagram& diagram, int pixelSize, int width) : m_pixelSize(pixelSize) {
    const auto* figure = std::get_if<go::Diagram>(&diagram);
    const std::vector<go::Note> notes = figure ? closingNotes(*figure) : std::vector<go::Note>();
    if (notes.empty())
        return;
    m_words = figure->caption.first(notes.front().range.begin).trimmed();
    if (m_words.endsWith(u").") || m_words.endsWith(u','))
        m_words.chop(1);
    const std::vector<go::Move> moves = go::movesOf(*figure);
    const auto stone = [&](int number) {
        const auto move = std::ranges::find(moves, number, &go::Move::number);
        return Item{
            QString::number(number), move == moves.end() ? go::Stone::Black : move->color, {}, noteStone * pixelSize};
    };
    const auto word = [&](const QString& text) {
        return Item{.text = text, .width = (0.55 * static_cast<qreal>(text.size()) + 0.5) * pixelSize};
    };
    for (const go::Note& note : notes) {
        std::vector<Item> items{stone(note.number), word(note.cell ? "at" : "passes")};
        if (const go::Point* point = note.cell ? &figure->points[*note.cell] : nullptr; point && point->isMove())
            items.push_back(stone(*point->number));
        else if (point && note.mark != go::Mark::None && point->stone != go::Stone::None)
            items.push_back({{}, point->stone, note.mark, noteStone * pixelSize});
        else if (point)
            items.push_back(word(note.place.in(figure->caption).toString()));
        qreal needed = 0;
        for (const Item& item : items)
            needed += item.width;
        if (m_lines.empty() || m_lines.back().width + noteGap * pixelSize + needed > width)
            m_lines.emplace_back();
        else
            items.insert(items.begin(), {.width = noteGap * pixelSize});
        for (const Item& item : items) {
            m_lines.back().items.push_back(item);
            m_lines.back().width += item.width;
        }
    }
}

QString StoneNotes::Item::code() const {
    const auto* lettered = std::ranges::find(letteredMarks, mark);
    return (stone == go::Stone::Black ? u'B' : u'W') +
           (lettered == letteredMarks.end() ? text : QString(markLetters[lettered - letteredMarks.begin()]));
}

std::vector<std::vector<StoneNotes::Item>> StoneNotes::lines() const {
    std::vector<std::vector<Item>> all;
    std::ranges::transform(m_lines, std::back_inserter(all), &Line::items);
    return all;
}

int StoneNotes::height() const {
    return empty() ? 0 : qRound((noteLine * static_cast<qreal>(m_lines.size()) + 0.3) * m_pixelSize);
}

Scene smallStone(QStringView code, int size, const QColor& ink) {
    const QStringView rest = code.sliced(1);
    const qsizetype mark = markLetters.indexOf(rest);
    Scene scene{{size, size}, size};
    addSmallStone(scene, QRectF(0, 0, size, size),
                  {.stone = code.startsWith(u'B')   ? go::Stone::Black
                            : code.startsWith(u'W') ? go::Stone::White
                                                    : go::Stone::None,
                   .mark = mark < 0 ? go::Mark::None : letteredMarks[mark]},
                  rest.front().isDigit() ? rest.toString() : QString(), ink);
    return scene;
}

void StoneNotes::addTo(Scene& scene, int top, const Label& model) const {
    qreal middle = top + noteLine * m_pixelSize / 2;
    for (const Line& line : m_lines) {
        qreal left = (scene.size.width() - line.width) / 2;
        for (const Item& item : line.items) {
            const QPointF centre(left + item.width / 2, std::round(middle));
            left += item.width;
            if (item.stone != go::Stone::None) {
                addSmallStone(scene, {centre - QPointF(item.width, item.width) / 2, QSizeF(item.width, item.width)},
                              {.stone = item.stone, .mark = item.mark}, item.text);
            } else if (!item.text.isEmpty()) {
                Label label = centredLabel(centre, item.text, m_pixelSize, model.color);
                label.family = model.family;
                scene.shapes.emplace_back(label);
            }
        }
        middle += noteLine * m_pixelSize;
    }
}

} // namespace boardmark
