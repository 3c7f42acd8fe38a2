// Reads a long text's prose a section at a time, so that typing costs no more than in a short one.
#pragma once

#include "model/post/article.h"
#include "model/text/change_set.h"
#include "parsers/api/post.h"

#include <QCache>

namespace boardmark {

/// A section ends where the whole text's tree has nothing open, so the sections together read as the whole does. Every
/// call must be given the same post, with its dialect set, until `follow` or `clear`.
class ProseIndex {
public:
    struct Part {
        /// The tree's ranges are relative to this.
        int begin = 0;
        int firstDiagram = 0;
        SyntaxTree tree;
    };

    /// The section that holds a position in the text, which must not be empty.
    std::shared_ptr<const Part> partAt(const Post& post, int position);
    /// The same as blocks. After the end of the text comes the section of the footnotes, and after that null. For
    /// `caret`, see `parseWithCaret`.
    std::shared_ptr<const article::Section> sectionAt(const Post& post, int position, std::optional<int> caret = {});

    struct Surroundings {
        TextRange range;
        /// How far a parser of that range may have to look.
        int reach = 0;
    };
    /// The sections that an edit of a range may affect. One that changes blocks needs those on either side too.
    Surroundings surroundingsOf(const Post& post, TextRange range, bool changesBlocks);

    /// Whether an edit may change a link's definition, which any section may use. `text` is from before it.
    static bool mayRedefineLinks(QStringView text, const Replacement& replacement);
    void follow(const ChangeSet& changes, bool redefinesLinks);
    void clear();

private:
    struct Extent {
        TextRange range;
        // These two are relative to its start.
        int stopAfter = 0;
        int reach = 0;
        /// The keys of its footnote marks.
        QStringList marks;
        bool hasFootnotes = false;
    };

    size_t extentAt(const Post& post, int position);
    std::shared_ptr<const Part> partOf(const Post& post, int begin, int stopAfter);
    static Part parsePart(const Post& post, int begin, int stopAfter, std::optional<int> caret);
    std::shared_ptr<const article::Section> footnotes(const Post& post);

    /// In text order. The first `m_joined` cover the text from its start. Later ones are from before an edit.
    std::vector<Extent> m_extents;
    size_t m_joined = 0;
    /// By where they start.
    QCache<int, std::shared_ptr<const Part>> m_parts{24};
    QCache<int, std::shared_ptr<const article::Section>> m_sections{24};
    /// That of the one of `m_sections` that holds it.
    std::optional<int> m_caret;
};

} // namespace boardmark
