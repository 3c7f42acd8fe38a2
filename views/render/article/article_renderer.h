// Lays out and paints groups of blocks with their diagrams and pictures, for the page view and for print.
#pragma once

#include "views/render/article/article_layout.h"
#include "views/render/article/picture_folder.h"
#include "views/render/layout/painting.h"

#include <QCache>

namespace boardmark {

/// Supplies an article's diagrams, so that it is independent of the markup.
struct ArticleDiagrams {
    std::function<Diagram(int)> at;
    /// A cache key that changes whenever the diagram does.
    std::function<quint64(int)> revision = [](int index) { return index; };
};

/// A vertical slice of a group, for page breaks and scrolling.
struct GroupPart {
    qreal from = std::numeric_limits<qreal>::lowest();
    qreal to = std::numeric_limits<qreal>::max();

    bool contains(qreal y) const { return from <= y && y < to; }
};

/// It caches layouts by their content, so that edits elsewhere do not invalidate them.
class ArticleRenderer {
public:
    using Group = std::span<const article::Block>;
    using BlockTest = std::function<bool(const article::Block&)>;

    explicit ArticleRenderer(ArticleDiagrams diagrams) : m_diagrams(std::move(diagrams)) {}

    const ArticleStyle& style() const { return m_style; }
    void setStyle(const ArticleStyle& style, const Style& diagramStyle);
    void setPictures(const PictureFolder& pictures);

    /// If `isShown` is null, nothing is folded.
    std::shared_ptr<const GroupLayout> layOut(Group group, const BlockTest& isShown = {});
    /// Paints all but the diagrams, with the group's top at 0.
    void paint(QPainter& painter, Group group, const GroupLayout& layout, GroupPart part,
               const BlockTest& isFolded = {});

    // These are for a block that is a diagram, with `PlacedBlock::room`.
    LayoutOptions optionsOf(const article::Block& block, qreal room) { return figureOf(block, room).options; }
    const Scene& sceneOf(const article::Block& block, qreal room) { return figureOf(block, room).scene; }
    QImage imageOf(const article::Block& block, qreal room);

    /// The width that a diagram or picture wants. 0 for a picture that cannot be shown.
    qreal naturalWidthOf(const article::Block& block);

    /// For a screen reader.
    QString describe(const article::Block& block) const;

private:
    struct Figure {
        LayoutOptions options;
        Scene scene;
        /// Drawn when first shown.
        QImage image;
    };

    LayoutOptions optionsFor(const Diagram& diagram, qreal room) const;
    Figure& figureOf(const article::Block& block, qreal room);
    QImage pictureOf(const article::Block& block);
    void paintOrnament(QPainter& painter, const Ornament& ornament, GroupPart part) const;

    ArticleDiagrams m_diagrams;
    ArticleStyle m_style;
    Artwork m_artwork;
    Rasterizer m_rasterizer;
    PictureFolder m_folder;
    QCache<std::pair<quint64, int>, Figure> m_figures{24};
    QCache<quint64, qreal> m_widths{200};
    QCache<QString, QImage> m_pictures{8};
    QCache<QString, std::shared_ptr<const GroupLayout>> m_layouts{200};
};

} // namespace boardmark
