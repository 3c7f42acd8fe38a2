// Cuts a post into the pieces that no page break may divide, each with the footnotes that it refers to.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"
#include "views/render/article/article_renderer.h"

#include <deque>

namespace boardmark {

/// A group of blocks with its layout.
struct SetGroup {
    ArticleRenderer::Group blocks;
    std::shared_ptr<const GroupLayout> layout;
    /// It runs across all columns.
    bool isWide = false;
};

struct PagePiece {
    SetGroup group;
    GroupPart part;
    /// From the piece before, if both are in one column.
    qreal gap = 0;
    bool keepsWithNext = false;
    std::vector<SetGroup> footnotes;

    qreal height() const { return part.to - part.from; }
};

/// Lengths are in units of a fifteenth of the text's size. Blocks are laid out only when they are asked for.
class PagePieces {
public:
    static constexpr int em = 15;

    /// `post` must outlive this object.
    PagePieces(const WholePost& post, const PostOptions& options);

    /// Null after the last.
    const PagePiece* at(size_t index);
    /// The next piece then has the index 0.
    void removeFirst(size_t count);
    ArticleRenderer& rendererOf(const SetGroup& group) { return group.isWide ? m_wide : m_column; }

private:
    using Group = ArticleRenderer::Group;

    void takeFootnotesOut();
    bool needsAllColumns(Group group);
    void addGroup();
    std::vector<GroupPart> partsOf(const SetGroup& group) const;
    std::vector<SetGroup> takeFootnotesOf(const SetGroup& group, GroupPart part);

    ArticleRenderer m_column;
    ArticleRenderer m_wide;
    bool m_hasColumns;
    /// Of a column.
    qreal m_height;
    article::Article m_blocks;
    Group m_rest;
    /// By number. Those that are too long for a page's foot, or have no mark, follow the text.
    std::map<QString, article::Article> m_footnotes;
    QStringList m_unplacedFootnotes;
    std::deque<PagePiece> m_pieces;
    /// What the last group has below its last piece.
    qreal m_slack = 0;
};

} // namespace boardmark
