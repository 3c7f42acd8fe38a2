#include "parsers/markup/tiles/patcher.h"

#include "parsers/markup/tiles/reader.h"
#include "parsers/markup/tiles/tag_style.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/html/html_text.h"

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
        if (!m_old.editable)
            return {};
        if (keepsItsPlaces())
            patchPoints();
        else
            rebuild();
        if (m_wanted.caption == m_old.diagram.caption)
            return std::move(m_changes);
        if (m_wanted.caption.isEmpty() || m_tiles.captionElement.empty())
            m_changes.push_back({m_tiles.captionElement, captionElement(prose::escapedForHtml(m_wanted.caption))});
        else
            add(shifted(prose::editHtmlText(m_tiles.caption.in(m_source), m_wanted.caption), m_tiles.caption.begin));
        return std::move(m_changes);
    }

private:
    void add(const Replacements& changes) { m_changes.insert(m_changes.end(), changes.begin(), changes.end()); }

    /// The new positions of the attachments. They stay in place if `m_wanted` was not derived from this diagram.
    const std::vector<Cell>& anchors() const {
        const std::vector<Cell>& old = m_old.diagram.anchors.value;
        return m_wanted.anchors.value.size() == old.size() ? m_wanted.anchors.value : old;
    }

    /// Whether tags can be edited in place: the size and attachments are the same, and no gap or unknown tile is new.
    bool keepsItsPlaces() const {
        if (m_wanted.points.area() != m_old.images.area() || anchors() != m_old.diagram.anchors.value)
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
                const QString alt = i == 0 ? altText(m_wanted, cell) : QString();
                add(i < names.size() ? m_style.retag(images[i], names[i], alt) : Replacements{{images[i].tag, {}}});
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
        std::optional<QString> shortest;
        const Image* last = nullptr;
        for (const Cell cell : CellsOf(m_old.images)) {
            const Images images = m_old.images[cell];
            if (images.empty())
                continue;
            if (last && (cell.x() == 0) == (step.y() == 1)) {
                const QString gap = withoutAttachments(TextRange{last->tag.end, images.front().tag.begin}.in(m_source));
                shortest = shortest && shortest->size() <= gap.size() ? shortest : gap;
            }
            last = &images.back();
        }
        return shortest.value_or(step.y() == 1 ? "<br>" : "");
    }

    /// The tags of a point. An unrecognised tile is copied from one of the old points in `unknown`.
    QString rebuiltPoint(Cell cell, const Image& model, std::vector<Cell>& unknown) const {
        const go::Point& point = m_wanted.points[cell];
        const auto same = std::ranges::find_if(unknown, [&](Cell old) {
            return point.ground == go::Ground::Unknown && m_old.diagram.points[old].label == point.label;
        });
        if (same == unknown.end())
            return tagsFor(cell, model);
        QString tags;
        for (const Image& image : m_old.images[*same])
            tags += image.tag.in(m_source);
        unknown.erase(same);
        return tags;
    }

    /// Rewrites all rows in the author's style. Attachments and unrecognised tags move with their points.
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
        model = model ? model : &m_tiles.rows.front().front();

        const auto commentsOf = [&](const Attachment& attachment) {
            QString comments;
            for (const TextRange comment : attachment.comments)
                comments += comment.in(m_source);
            return comments;
        };
        // Comments survive the removal of their point, and must not precede the first tile, where the diagram starts.
        Grid<const Attachment*> attached(m_wanted.columns(), m_wanted.rows());
        QString orphanedComments;
        for (size_t i = 0; i < anchors().size(); ++i) {
            const Attachment& attachment = m_old.attachments.points[i];
            if (attached.contains(anchors()[i]))
                attached[anchors()[i]] = &attachment;
            if (!attached.contains(anchors()[i]) || anchors()[i] == Cell())
                orphanedComments += commentsOf(attachment);
        }

        const QString betweenPoints = separator({1, 0});
        const QString betweenRows = separator({0, 1});
        QString html;
        TextRange openLink;
        for (const Cell cell : CellsOf(m_wanted.points)) {
            if (m_wanted.points[cell].ground == go::Ground::Missing)
                continue;
            const Attachment* attachment = attached[cell];
            const TextRange link = attachment ? attachment->link : TextRange();
            const bool linkGoesOn = link == openLink && cell.x() > 0 && !betweenPoints.contains(u'<');
            if (!openLink.empty() && !linkGoesOn)
                html += u"</a>";
            if (!html.isEmpty())
                html += (cell.x() == 0 ? betweenRows : betweenPoints) + std::exchange(orphanedComments, {}) +
                        (attachment ? commentsOf(*attachment) : QString());
            if (!linkGoesOn)
                html += link.in(m_source);
            openLink = link;
            html += rebuiltPoint(cell, attachment ? m_old.images[attachment->cell].front() : *model, unknown);
        }
        replaceMinimally(m_changes, m_source, m_old.attachments.board, openLink.empty() ? html : html + "</a>");
    }

    QStringView m_source;
    const go::Diagram& m_wanted;
    TileRows m_tiles;
    TileBoard m_old;
    TagStyle m_style;
    Replacements m_changes;
};

} // namespace

Replacements patch(QStringView source, const go::Diagram& wanted) {
    return Patcher(source, wanted).run();
}

} // namespace boardmark::tiles
