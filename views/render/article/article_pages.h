// Breaks a whole post into pages of paper. A diagram stays with its caption, and a heading with what follows.
#pragma once

#include "views/render/article/article_renderer.h"
#include "views/render/article/whole_post.h"

#include <QPageSize>

namespace boardmark {

class ArticlePages {
public:
    /// `post` must outlive this object.
    ArticlePages(const WholePost& post, const ImageOptions& image, QPageSize::PageSizeId paper);

    bool atEnd() const { return m_rest.empty(); }
    int diagramsDone() const { return m_diagramsDone; }
    /// `paper` is in the painter's coordinates, and must have the paper's proportions.
    void paintNextPage(QPainter& painter, const QRectF& paper);

private:
    using Group = ArticleRenderer::Group;

    /// The stretches of a group that no page break may cut, from the top down.
    std::vector<GroupPart> unbreakablesOf(Group group, qreal pageHeight);
    /// The height that must be left on a page for the next group to start there.
    qreal roomToStart(qreal pageHeight);
    /// The lowest place at or above `limit` where the page may end.
    qreal cutAbove(Group group, qreal limit, qreal pageHeight);
    void paintPart(QPainter& painter, Group group, const GroupLayout& layout, GroupPart part);

    ArticleRenderer m_renderer;
    /// The blocks that are not yet wholly on a page.
    Group m_rest;
    /// How much of their first group is on earlier pages.
    qreal m_done = 0;
    int m_page = 0;
    int m_diagramsDone = 0;
};

Result<> writeArticlePdf(QIODevice& device, const WholePost& post, const QString& title, const ImageOptions& image,
                         QPageSize::PageSizeId paper, const Progress& progress);

} // namespace boardmark
