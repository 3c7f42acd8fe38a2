#include "views/page/page_setter.h"
#include "model/games/description.h"

#include <algorithm>

namespace boardmark {
namespace {

using article::Block;

bool setsAlike(const Block& a, const Block& b) {
    const auto sameRun = [](const article::Run& x, const article::Run& y) {
        return x.text == y.text && x.look == y.look;
    };
    const auto sameFrame = [](const article::Frame& x, const article::Frame& y) { return x.kind == y.kind; };
    return a.kind == b.kind && a.number == b.number && a.continued == b.continued &&
           std::equal(a.frames.begin(), a.frames.end(), b.frames.begin(), b.frames.end(), sameFrame) &&
           std::equal(a.runs.begin(), a.runs.end(), b.runs.begin(), b.runs.end(), sameRun);
}

} // namespace

void PageSetter::setLook(const ArticleLook& look, const Style& style) {
    m_look = look;
    m_artwork = Artwork(style);
    m_figures.clear();
    m_words.clear();
}

PageSetter::Figure& PageSetter::figureOf(const Block& block) {
    const std::pair key(m_source.revision(block.number), block.frames.size());
    if (!m_figures.contains(key)) {
        const Diagram diagram = m_source.diagram(block.number);
        const LayoutOptions options = diagramLayout(diagram, block, m_look);
        m_figures.insert(key, new Figure{options, layOut(diagram, m_artwork, options)});
    }
    return *m_figures.object(key);
}

SetBlock PageSetter::set(const Block& block) {
    if (block.kind == Block::Kind::Diagram)
        return setBlock(block, m_look, figureOf(block).scene.size);
    const QString text = block.text();
    if (const Words* known = m_words.object(text); !known || !setsAlike(known->block, block))
        m_words.insert(text, new Words{block, setBlock(block, m_look)});
    return m_words.object(text)->set;
}

QString PageSetter::describe(const Block& block) const {
    return boardmark::describe(m_source.diagram(block.number));
}

QImage PageSetter::pictureOf(const Block& block) {
    Figure& figure = figureOf(block);
    if (figure.picture.isNull()) {
        figure.picture = m_rasterizer.image(figure.scene);
        figure.picture.setDevicePixelRatio(m_look.ratio);
    }
    return figure.picture;
}

} // namespace boardmark
