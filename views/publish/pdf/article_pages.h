// Fills pages of paper with a whole post, column by column, and paints them.
#pragma once

#include "views/publish/pdf/page_pieces.h"

namespace boardmark {

class ArticlePages {
public:
    /// A part of a group, and where the group's top left corner is in the page's text area.
    struct Slice {
        SetGroup group;
        GroupPart part;
        QPointF origin;
    };
    struct Heading {
        QString title;
        int level = 1;
        /// As a share of the paper's height, from its top.
        qreal top = 0;
    };
    /// Valid for as long as the object that made it.
    struct Page {
        int number = 1;
        QString runningHead;
        std::vector<Slice> slices;
        /// Where the short rules above footnotes start.
        std::vector<QPointF> footnoteRules;
        std::vector<Heading> headings;
        int diagramCount = 0;
    };

    /// `post` must outlive this object.
    ArticlePages(const WholePost& post, const PostOptions& options);
    Q_DISABLE_COPY_MOVE(ArticlePages)
    ~ArticlePages() = default;

    bool atEnd() { return !m_pieces.at(0); }
    Page nextPage();
    /// `paper` is in the painter's coordinates, and must have the paper's proportions.
    void paint(QPainter& painter, const QRectF& paper, const Page& page);

private:
    /// Where a column of that height ends if it starts with the piece `first`. It takes one piece at least if `must`.
    size_t endOfColumn(size_t first, qreal height, bool isWide, bool must);
    /// The same for each column of a band: a stretch of the page with one number of columns.
    std::vector<size_t> endsOfColumns(qreal height, bool isWide, bool must);
    /// Returns the band's bottom, or nothing if it ends the page.
    std::optional<qreal> addBand(Page& page, qreal top);
    void addColumn(Page& page, size_t first, size_t end, const QRectF& area);
    void noteContents(Page& page);
    void paintSlice(QPainter& painter, const Slice& slice);

    PagePieces m_pieces;
    PageGeometry m_geometry;
    /// In points.
    qreal m_unit;
    QString m_font;
    QString m_title;
    QString m_section;
    int m_pageCount = 0;
};

} // namespace boardmark
