// Lays out the blocks of the page view and draws its diagrams, and caches both.
#pragma once

#include "views/render/article/article_layout.h"
#include "views/render/layout/painting.h"

#include <QCache>

namespace boardmark {

/// Callbacks that supply the page's content, so that the view is independent of the markup.
struct PageSource {
    std::function<article::Section(int start)> sectionAt;
    std::function<Diagram(int)> diagram;
    /// A cache key that changes whenever the diagram's text does.
    std::function<quint64(int)> revision;
};

class PageRenderer {
public:
    explicit PageRenderer(PageSource source) : m_source(std::move(source)) {}

    const ArticleStyle& articleStyle() const { return m_articleStyle; }
    void setArticleStyle(const ArticleStyle& articleStyle, const Style& style);

    BlockLayout layOutCached(const article::Block& block);
    // These are for a block that is a diagram.
    LayoutOptions layoutOf(const article::Block& block) { return figureOf(block).options; }
    QString describe(const article::Block& block) const;
    QImage pictureOf(const article::Block& block);

private:
    struct Figure {
        LayoutOptions options;
        Scene scene;
        /// Drawn when first shown.
        QImage picture;
    };
    struct Words {
        article::Block block;
        BlockLayout layout;
    };

    Figure& figureOf(const article::Block& block);

    PageSource m_source;
    ArticleStyle m_articleStyle;
    Artwork m_artwork;
    Rasterizer m_rasterizer;
    QCache<std::pair<quint64, size_t>, Figure> m_figures{12};
    /// Keyed by text rather than position, so that edits elsewhere do not invalidate them.
    QCache<QString, Words> m_words{200};
};

} // namespace boardmark
