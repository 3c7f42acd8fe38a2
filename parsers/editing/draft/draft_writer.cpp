#include "parsers/editing/draft/draft_writer.h"

#include "model/post/lines.h"

#include <algorithm>
#include <set>

namespace boardmark::writing {
namespace {

/// Changes what the further lines of a text start with.
QString reprefixed(const QString& text, const QString& written, const QString& wanted) {
    if (written == wanted)
        return text;
    QString result;
    for (int at = 0; at <= text.size();) {
        const int end = lineEnd(text, at);
        if (at > 0) {
            // The spaces of a prefix are often left out.
            for (const QChar sign : written)
                at += at < end && text[at] == sign ? 1 : 0;
            result += at == end && end < text.size() ? barePrefix(wanted) : wanted;
        }
        result += TextRange{at, pastLineEnd(text, end)}.in(text);
        at = end == text.size() ? end + 1 : pastLineEnd(text, end);
    }
    return result;
}

class Appearance {
public:
    explicit Appearance(const Draft& draft) : m_draft(draft) {}

    QString of(bool showsCaret) && {
        Path last;
        for (const Piece& piece : m_draft.pieces) {
            const size_t shared = sharedDepth(last, piece.path);
            m_shared = std::min(m_shared, shared);
            m_startsBlock = m_startsBlock || piece.role == Role::Gap || m_draft.blockDepth(last) > shared ||
                            m_draft.blockDepth(piece.path) > shared;
            last = piece.path;
            if (piece.role != Role::Caret || showsCaret)
                add(piece);
        }
        return std::move(m_text);
    }

private:
    using Role = Piece::Role;

    void add(const Piece& piece) {
        switch (piece.role) {
        case Role::Words: return addWords(piece, piece.source);
        case Role::Symbol: return addWords(piece, piece.shown);
        case Role::Figure: return addWords(piece, u"\ufffc");
        case Role::Caret: return addWords(piece, u"\u2038");
        case Role::Space: m_blank = m_blank.isEmpty() ? QStringLiteral(" ") : m_blank; break;
        case Role::LineBreak: m_blank = m_blank.remove(u' ') + u'\v'; break;
        case Role::Diagram:
        case Role::CellStart:
            m_startsBlock = true;
            startBlock(piece, false);
            // Quoting a diagram changes only its white space and ">" signs.
            for (const QChar character : piece.source)
                m_text += character.isSpace() || character == u'>' ? QString() : character;
            m_text += u'\f';
            m_startsBlock = true;
            break;
        default: break;
        }
    }

    void startBlock(const Piece& piece, bool isText) {
        if (std::exchange(m_startsBlock, false)) {
            m_text += u'\n';
            for (size_t depth = 0; depth < piece.path.size(); ++depth) {
                const Wrapper& wrapper = m_draft.wrappers[piece.path[depth]];
                const bool counts = wrapper.isContainer()
                                        ? wrapper.kind > Kind::Group
                                        : isText && wrapper.isBlock() && wrapper.kind != Kind::Paragraph;
                if (counts)
                    m_text +=
                        (depth < m_shared && wrapper.kind != Kind::List && wrapper.kind != Kind::Indent ? u'=' : u'+') +
                        codeOf(wrapper);
            }
            m_blank.clear();
            m_styles.clear();
        }
        m_shared = piece.path.size();
    }

    static QString codeOf(const Wrapper& wrapper) {
        const QString detail =
            wrapper.kind == Kind::Heading || wrapper.kind == Kind::Size ? QString::number(wrapper.number)
            : wrapper.kind == Kind::List || (wrapper.kind == Kind::Link && wrapper.target.isEmpty()) ? wrapper.value
                                                                                                     : QString();
        return QChar(u'A' + static_cast<int>(wrapper.kind)) + detail;
    }

    void addWords(const Piece& piece, QStringView words) {
        QStringList styles;
        for (const int index : piece.path) {
            if (const Wrapper& wrapper = m_draft.wrappers[index];
                wrapper.kind >= Kind::Bold && wrapper.kind <= Kind::Link)
                styles += codeOf(wrapper);
        }
        styles.sort();
        styles.removeDuplicates();
        for (const QChar character : words) {
            if (character.unicode() <= u' ') {
                m_blank = m_blank.isEmpty() ? QStringLiteral(" ") : m_blank;
                continue;
            }
            startBlock(piece, true);
            m_text += std::exchange(m_blank, {});
            if (piece.role != Role::Caret && m_styles != styles)
                m_text += u'\1' + (m_styles = styles).join(u' ') + u'\2';
            m_text += character;
        }
    }

    const Draft& m_draft;
    QString m_text;
    QStringList m_styles;
    /// The white space that shows if more words follow in the block.
    QString m_blank;
    bool m_startsBlock = true;
    /// How many wrappers have stayed open since the last thing shown.
    size_t m_shared = 0;
};

} // namespace

Written write(const Draft& draft) {
    Written written;
    Path open;
    std::set<int> templates;
    const auto append = [&](const QString& text, const QString& writtenPrefix) {
        written.text +=
            std::ranges::any_of(text, isLineEnd) ? reprefixed(text, writtenPrefix, draft.prefixOf(open)) : text;
    };
    const auto closeTo = [&](size_t depth) {
        while (open.size() > depth) {
            const Wrapper& wrapper = draft.wrappers[open.back()];
            open.pop_back();
            append(wrapper.closer, wrapper.writtenPrefix);
        }
    };
    for (const Piece& piece : draft.pieces) {
        closeTo(sharedDepth(open, piece.path));
        for (; open.size() < piece.path.size(); open.push_back(piece.path[open.size()])) {
            const Wrapper& wrapper = draft.wrappers[piece.path[open.size()]];
            append(wrapper.opener, wrapper.writtenPrefix);
            if (wrapper.kind == Kind::Template || wrapper.kind == Kind::Argument || wrapper.kind == Kind::Picture)
                written.splitsTemplate |= !templates.insert(piece.path[open.size()]).second;
        }
        const auto begin = static_cast<int>(written.text.size());
        append(piece.source, piece.writtenPrefix);
        written.ranges.push_back({begin, static_cast<int>(written.text.size())});
    }
    closeTo(0);
    return written;
}

QString appearanceOf(const Draft& draft, bool showsCaret) {
    return Appearance(draft).of(showsCaret);
}

} // namespace boardmark::writing
