#include "parsers/markup/tiles/patcher.h"

#include "parsers/markup/tiles/reader.h"
#include "parsers/markup/tiles/tag_style.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"

#include <algorithm>

namespace boardmark::tiles {
namespace {

using Images = std::span<const Image>;

class Patcher {
public:
    Patcher(QStringView source, const go::Diagram& wanted)
        : m_source(source), m_wanted(wanted), m_tiles(readRows(source)), m_old(read(source, m_tiles)),
          m_style(source, m_tiles) {}

    Replacements run() {
        if (!m_old.readOnlyReason.isEmpty())
            return {};
        if (keepsItsPlaces())
            patchPoints();
        else
            rebuild();
        if (m_wanted.caption == m_old.diagram.caption)
            return std::move(m_changes);
        if (m_wanted.caption.isEmpty() || m_tiles.captionElement.empty())
            m_changes.push_back({m_tiles.captionElement, captionElement(m_wanted.caption)});
        else
            replaceMinimally(m_changes, m_source, m_tiles.caption, htmlOf(m_wanted.caption));
        return std::move(m_changes);
    }

private:
    /// Whether every point stays, and every tag we cannot read stays where it is or goes.
    bool keepsItsPlaces() const {
        if (m_wanted.points.area() != m_old.images.area())
            return false;
        for (const Cell cell : CellsOf(m_wanted.points)) {
            const go::Ground ground = m_wanted.points[cell].ground;
            if ((ground == go::Ground::Missing || ground == go::Ground::Unknown) &&
                namesAt(m_wanted, cell) != namesAt(m_old.diagram, cell))
                return false;
        }
        return true;
    }

    QString tagsFor(Cell cell, const Image& model, int from = 0) const {
        const QStringList names = namesAt(m_wanted, cell);
        QString tags;
        for (int i = from; i < names.size(); ++i)
            tags += m_style.tagFor(names[i], i == 0 ? altText(m_wanted, cell) : QString(), model);
        return tags;
    }

    void patchPoints() {
        const Image* last = &m_tiles.rows.front().front();
        for (const Cell cell : CellsOf(m_wanted.points)) {
            const Images images = m_old.images[cell];
            last = images.empty() ? last : &images.back();
            const QStringList names = namesAt(m_wanted, cell);
            if (names == namesAt(m_old.diagram, cell))
                continue;
            for (int i = 0; i < std::ssize(images); ++i) {
                const Replacements changes =
                    i < names.size() ? m_style.retag(images[i], names[i], i == 0 ? altText(m_wanted, cell) : QString())
                                     : Replacements{{images[i].tag, {}}};
                m_changes.insert(m_changes.end(), changes.begin(), changes.end());
            }
            if (names.size() > std::ssize(images)) {
                m_changes.push_back({{last->tag.end, last->tag.end},
                                     (images.empty() ? separator({1, 0}) : QString()) +
                                         tagsFor(cell, *last, static_cast<int>(images.size()))});
            }
        }
    }

    /// The shortest text between a point and the next in a row, or between a row and the next.
    QString separator(Cell step) const {
        std::optional<QStringView> shortest;
        const Image* last = nullptr;
        for (const Cell cell : CellsOf(m_old.images)) {
            const Images images = m_old.images[cell];
            if (images.empty())
                continue;
            if (last && (cell.x() == 0) == (step.y() == 1)) {
                const QStringView gap = TextRange{last->tag.end, images.front().tag.begin}.in(m_source);
                shortest = shortest && shortest->size() <= gap.size() ? shortest : gap;
            }
            last = &images.back();
        }
        return shortest.value_or(step.y() == 1 ? u"<br>" : u"").toString();
    }

    /// Writes all rows afresh in the author's style. Tags we cannot read move with their points.
    void rebuild() {
        std::vector<Cell> unknown;
        const Image* model = nullptr;
        for (const Cell cell : CellsOf(m_old.images)) {
            if (m_old.diagram.points[cell].ground == go::Ground::Unknown)
                unknown.push_back(cell);
            else if (!m_old.images[cell].empty() &&
                     (!model || model->tag.length() > m_old.images[cell][0].tag.length()))
                model = m_old.images[cell].data();
        }
        const TextRange board{m_tiles.rows.front().front().tag.begin, m_tiles.rows.back().back().tag.end};
        const QString betweenPoints = separator({1, 0});
        const QString betweenRows = separator({0, 1});
        QString html;
        for (const Cell cell : CellsOf(m_wanted.points)) {
            const go::Point& point = m_wanted.points[cell];
            if (point.ground == go::Ground::Missing)
                continue;
            if (!html.isEmpty())
                html += cell.x() == 0 ? betweenRows : betweenPoints;
            const auto same = point.ground != go::Ground::Unknown
                                  ? unknown.end()
                                  : std::find_if(unknown.begin(), unknown.end(), [&](Cell old) {
                                        return m_old.diagram.points[old].label == point.label;
                                    });
            if (same == unknown.end()) {
                html += tagsFor(cell, model ? *model : m_tiles.rows.front().front());
                continue;
            }
            for (const Image& image : m_old.images[*same])
                html += image.tag.in(m_source);
            unknown.erase(same);
        }
        replaceMinimally(m_changes, m_source, board, html);
    }

    QStringView m_source;
    const go::Diagram& m_wanted;
    TileRows m_tiles;
    Reading m_old;
    TagStyle m_style;
    Replacements m_changes;
};

} // namespace

Replacements patch(QStringView source, const go::Diagram& wanted) {
    return Patcher(source, wanted).run();
}

} // namespace boardmark::tiles
