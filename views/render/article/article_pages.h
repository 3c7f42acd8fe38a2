// Breaks a whole post into pages of paper. A diagram stays with its caption, and a heading with what follows.
#pragma once

#include "views/render/article/article_layout.h"
#include "views/render/article/whole_post.h"

#include <QPageSize>

namespace boardmark {

class ArticlePages {
public:
    /// `post` must outlive this object.
    ArticlePages(const WholePost& post, const ImageOptions& image, QPageSize::PageSizeId paper);

    bool atEnd() const { return m_block == m_post.blocks.size(); }
    int diagramsDone() const { return m_diagramsDone; }
    /// `paper` is in the painter's coordinates, and must have the paper's proportions.
    void paintNextPage(QPainter& painter, const QRectF& paper);

private:
    struct Item {
        BlockLayout layout;
        Scene scene;
    };

    Item itemAt(size_t index, qreal pageHeight);
    /// The height that must be left on a page for the block to start there.
    qreal roomToStart(size_t index, const Item& item, qreal pageHeight);

    const WholePost& m_post;
    Artwork m_artwork;
    ArticleStyle m_articleStyle;
    size_t m_block = 0;
    /// How much of that block is on earlier pages.
    qreal m_done = 0;
    int m_page = 0;
    int m_diagramsDone = 0;
};

Result<> writeArticlePdf(QIODevice& device, const WholePost& post, const QString& title, const ImageOptions& image,
                         QPageSize::PageSizeId paper, const Progress& progress);

} // namespace boardmark
