#include "views/page/page_renderer.h"
#include "model/games/description.h"

#include <algorithm>

namespace boardmark {
namespace {

using article::Block;

bool hasSameLayout(const Block& a, const Block& b) {
    const auto sameRun = [](const article::Run& x, const article::Run& y) {
        return x.text == y.text && x.style == y.style;
    };
    const auto sameFrame = [](const article::Frame& x, const article::Frame& y) { return x.kind == y.kind; };
    return a.kind == b.kind && a.number == b.number && a.sharedFrames == b.sharedFrames &&
           std::equal(a.frames.begin(), a.frames.end(), b.frames.begin(), b.frames.end(), sameFrame) &&
           std::equal(a.runs.begin(), a.runs.end(), b.runs.begin(), b.runs.end(), sameRun);
}

} // namespace

void PageRenderer::setArticleStyle(const ArticleStyle& articleStyle, const Style& style) {
    m_articleStyle = articleStyle;
    m_artwork = Artwork(style);
    m_figures.clear();
    m_words.clear();
}

PageRenderer::Figure& PageRenderer::figureOf(const Block& block) {
    const std::pair key(m_source.revision(block.number), block.frames.size());
    if (!m_figures.contains(key)) {
        const Diagram diagram = m_source.diagram(block.number);
        const LayoutOptions options = diagramLayout(diagram, block, m_articleStyle);
        m_figures.insert(key, new Figure{options, layOut(diagram, m_artwork, options)});
    }
    return *m_figures.object(key);
}

BlockLayout PageRenderer::layOutCached(const Block& block) {
    if (block.kind == Block::Kind::Diagram)
        return layOutBlock(block, m_articleStyle, figureOf(block).scene.size);
    const QString text = block.text();
    if (const Words* known = m_words.object(text); !known || !hasSameLayout(known->block, block))
        m_words.insert(text, new Words{block, layOutBlock(block, m_articleStyle)});
    return m_words.object(text)->layout;
}

QString PageRenderer::describe(const Block& block) const {
    return boardmark::describe(m_source.diagram(block.number));
}

QImage PageRenderer::pictureOf(const Block& block) {
    Figure& figure = figureOf(block);
    if (figure.picture.isNull()) {
        figure.picture = m_rasterizer.image(figure.scene);
        figure.picture.setDevicePixelRatio(m_articleStyle.ratio);
    }
    return figure.picture;
}

} // namespace boardmark
