#include "parsers/editing/draft/read_back.h"

#include "model/text/change_set.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/editing/draft/draft_writer.h"
#include "parsers/editing/draft/styles.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

int countOfDiagrams(const Draft& draft) {
    return static_cast<int>(std::ranges::count(draft.pieces, Piece::Role::Diagram, &Piece::role));
}

/// The selection or caret, with what was typed and the piece on either side.
Pieces touchedIn(const Draft& draft) {
    Pieces touched = draft.selection();
    for (int index = 0; index < touched.begin; ++index)
        touched.begin = draft[index].isTyped ? index : touched.begin;
    const int before = draft.contentBefore(touched.begin);
    const int after = draft.contentAfter(touched.end - 1);
    return {before == Draft::none ? touched.begin : before, after == Draft::none ? touched.end : after + 1};
}

/// Takes the escapes out of the touched words. With `wholeWords` unset, only those of the characters beside the edit.
bool unescape(Draft& draft, bool wholeWords) {
    using Role = Piece::Role;
    Pieces range = touchedIn(draft);
    const auto isInWord = [&](int index) {
        return index >= 0 && index < draft.count() &&
               (draft[index].role == Role::Escape ||
                (wholeWords && (draft[index].role == Role::Words || draft[index].role == Role::Symbol)));
    };
    const bool isEscapeBeside = wholeWords || draft[range.begin].source.size() <= 1;
    while (isEscapeBeside && isInWord(range.begin - 1))
        --range.begin;
    while (wholeWords && isInWord(range.end))
        ++range.end;
    bool found = false;
    for (Piece& piece : draft.in(range)) {
        const bool isEscaped = piece.role == Role::Symbol && piece.shown.size() == 1 && piece.shown[0].isPunct() &&
                               !draft.dialect->isReserved(piece.shown, 0) &&
                               piece.source == draft.dialect->escapeCharacter(piece.shown, 0);
        found = found || isEscaped || piece.role == Role::Escape;
        if (isEscaped || piece.role == Role::Escape)
            piece = {isEscaped ? Role::Words : Role::Markup, piece.shown, piece.path, {}, {}, {}, piece.isSelected};
    }
    return found;
}

/// A wiki takes a line that starts with a space for code.
bool dropLeadingSpace(Draft& draft) {
    const int caret = draft.caret();
    const int after =
        caret == Draft::none || draft.neighbour(caret, -1) != Draft::none ? Draft::none : draft.neighbour(caret, 1);
    const bool isSpace = after != Draft::none && draft[after].isBlank();
    if (isSpace)
        draft.remove({after, after + 1});
    return isSpace;
}

/// Puts something between the caret and the words on one side of it.
bool keepApart(Draft& draft, Piece::Role role, const QString& source, int side) {
    const Pieces touched = touchedIn(draft);
    const int caret = draft.caret();
    if (caret == Draft::none || draft.isCaretInGap || (side < 0 ? touched.begin == caret : touched.end == caret + 1))
        return false;
    const int index = side < 0 ? touched.begin + 1 : caret + 1;
    Path path = truncated(draft[index].path, sharedDepth(draft[index - 1].path, draft[index].path));
    draft.insert(index, {.role = role, .source = source, .path = std::move(path)});
    return true;
}

} // namespace

/// Looks for the fewest escapes with which one draft reads back.
class Original::Attempt {
public:
    Attempt(const Original& original, const Draft& draft)
        : m_original(original), m_region(original.m_region), m_draft(draft), m_written(write(draft)),
          m_appearance(appearanceOf(draft, false)), m_touched(touchedIn(draft)) {
        for (int index = m_touched.begin; index < m_touched.end; ++index) {
            for (int at = rangeOf(index).begin; draft[index].isTyped && at < rangeOf(index).end; ++at) {
                if (m_region.dialect.isReserved(m_written.text, at))
                    m_reserved.push_back(at);
            }
        }
    }

    std::optional<Edit> edit() {
        if (m_written.splitsTemplate)
            return std::nullopt;
        if (readsBack(m_reserved))
            return editWith(m_reserved);
        // Verbatim text has no escapes.
        if (!m_reserved.empty() && isVerbatim(m_draft.selection().begin) && readsBack({}))
            return editWith({});
        const Pieces blocks{m_draft.blockOf(m_touched.begin).begin, m_draft.blockOf(m_touched.end - 1).end};
        std::vector<int> tried;
        for (const std::vector<int>& signs : {signsIn(blocks, touchedWords()), signsIn(blocks, hullOf(blocks))}) {
            if (std::exchange(tried, signs) == signs || !readsBack(joined(signs, m_reserved)))
                continue;
            std::vector<int> needed = signs;
            dropNeedless(needed, signs);
            return editWith(joined(needed, m_reserved));
        }
        return std::nullopt;
    }

private:
    TextRange rangeOf(int index) const { return m_written.ranges[index]; }
    TextRange hullOf(Pieces pieces) const { return {rangeOf(pieces.begin).begin, rangeOf(pieces.end - 1).end}; }
    bool isVerbatim(int index) const { return m_draft.isIn(Kind::Code, index) || m_draft.isIn(Kind::CodeBlock, index); }

    static std::vector<int> joined(std::vector<int> a, const std::vector<int>& b) {
        a.insert(a.end(), b.begin(), b.end());
        return a;
    }

    TextRange touchedWords() const {
        const QString& text = m_written.text;
        TextRange words{rangeOf(m_touched.begin).end, rangeOf(m_touched.end - 1).begin};
        if (m_draft[m_touched.begin].isTyped || words.length() < 0)
            words = hullOf(m_touched);
        while (words.begin > 0 && !text[words.begin - 1].isSpace())
            --words.begin;
        while (words.end < text.size() && !text[words.end].isSpace())
            ++words.end;
        return words;
    }

    /// The characters of plain words that may be markup, those that were typed last.
    std::vector<int> signsIn(Pieces pieces, TextRange within) const {
        std::array<std::vector<int>, 2> signs;
        for (int index = pieces.begin; index < pieces.end; ++index) {
            if (m_draft[index].role != Piece::Role::Words || isVerbatim(index))
                continue;
            const bool isEscaped = index > 0 && m_draft[index - 1].role == Piece::Role::Escape &&
                                   m_draft[index - 1].source.size() == 1 && m_draft[index - 1].source[0].isPunct();
            const TextRange range = rangeOf(index);
            for (int at = std::max(range.begin + (isEscaped ? 1 : 0), within.begin);
                 at < std::min(range.end, within.end); ++at) {
                if (m_region.dialect.mayBeMarkup(m_written.text, at) && !std::ranges::binary_search(m_reserved, at))
                    signs[m_draft[index].isTyped ? 1 : 0].push_back(at);
            }
        }
        return joined(signs[0], signs[1]);
    }

    /// Removes from `needed` as many of `some` as it can, by halves.
    void dropNeedless(std::vector<int>& needed, std::span<const int> some) {
        constexpr int mostTries = 200;
        std::vector<int> rest = needed;
        std::erase_if(rest, [&](int at) { return std::ranges::find(some, at) != some.end(); });
        if (!rest.empty() && ++m_tries < mostTries && readsBack(joined(rest, m_reserved))) {
            needed = std::move(rest);
        } else if (some.size() > 1 && m_tries < mostTries) {
            dropNeedless(needed, some.first(some.size() / 2));
            dropNeedless(needed, some.subspan(some.size() / 2));
        }
    }

    ChangeSet escapesAt(const std::vector<int>& positions) const {
        Replacements escapes;
        escapes.reserve(positions.size());
        for (const int at : positions)
            escapes.push_back({{at, at + 1}, m_region.dialect.escapeCharacter(m_written.text, at)});
        sortReplacements(escapes);
        return ChangeSet(std::move(escapes));
    }

    static TextRange mapped(const ChangeSet& escapes, TextRange range) {
        const auto map = [&](int position) {
            int growth = 0;
            for (const Replacement& escape : escapes.replacements())
                growth += escape.range.end <= position ? static_cast<int>(escape.text.size()) - 1 : 0;
            return position + growth;
        };
        return {map(range.begin), map(range.end)};
    }

    bool readsBack(const std::vector<int>& escaped) const {
        const ChangeSet escapes = escapesAt(escaped);
        const Reading& old = m_original.m_reading;
        QString text = applied(m_written.text, escapes.replacements());
        const auto end = static_cast<int>(text.size());
        text += m_region.text.sliced(old.end);
        const Region region{m_region.dialect, text, m_region.length + end - old.end, m_region.document,
                            m_region.offset};
        const Reading reading = read(region);
        // An opener must not wait for a closer in the text that is out of sight.
        const bool seesAll = m_region.offset + m_region.text.size() == m_region.document.size();
        const bool looksOn = reading.reach >= text.size() && old.reach < m_region.text.size() && !seesAll;
        if (reading.end != end || looksOn || reading.draft.pageNames > m_draft.pageNames ||
            appearanceOf(reading.draft, false) != m_appearance)
            return false;
        // Such a diagram is shown after its paragraph, so only deleting past that removes it.
        const Pieces selected = old.draft.selection();
        const int lost = m_draft.linkedDiagrams - reading.draft.linkedDiagrams;
        if (lost < 0 ||
            (lost > 0 && (m_draft.caret() == Draft::none || old.draft.blockOf(selected.begin).end >= selected.end)))
            return false;
        if (!m_draft.isCaretInBlank())
            return true;
        const Draft withCaret = readAt(region, mapped(escapes, hullOf(m_draft.selection()))).draft;
        return !withCaret.isCaretInGap && appearanceOf(withCaret, true) == appearanceOf(m_draft, true);
    }

    Edit editWith(const std::vector<int>& escaped) const {
        const ChangeSet escapes = escapesAt(escaped);
        const QString text = applied(m_written.text, escapes.replacements());
        Edit edit{.selection = mapped(escapes, hullOf(m_draft.selection())),
                  .isCaretInBlank = m_draft.isCaretInBlank(),
                  .changesDiagrams = countOfDiagrams(m_draft) != countOfDiagrams(m_original.draft())};
        const auto typed = std::ranges::find_if(m_draft.pieces, &Piece::isTyped) - m_draft.pieces.begin();
        edit.typedFrom =
            typed < m_draft.count() ? mapped(escapes, rangeOf(static_cast<int>(typed))).begin : edit.selection.begin;
        // The diagrams that stay are no part of any replacement, so that they keep their identity.
        std::pair<int, int> done;
        const auto replaceUpTo = [&](int oldEnd, int newEnd) {
            replaceMinimally(edit.replacements, m_region.text, {done.first, oldEnd},
                             TextRange{done.second, newEnd}.in(text));
        };
        for (int index = 0; index < m_draft.count(); ++index) {
            const std::optional<TextRange>& origin = m_draft[index].origin;
            if (m_draft[index].role != Piece::Role::Diagram || !origin || origin->begin < done.first)
                continue;
            const TextRange range = mapped(escapes, rangeOf(index));
            replaceUpTo(origin->begin, range.begin);
            done = {origin->begin, range.begin};
            replaceUpTo(origin->end, range.end);
            done = {origin->end, range.end};
        }
        replaceUpTo(m_original.m_reading.end, static_cast<int>(text.size()));
        return edit;
    }

    const Original& m_original;
    const Region& m_region;
    const Draft& m_draft;
    Written m_written;
    QString m_appearance;
    Pieces m_touched;
    /// The typed characters that are always escaped, in text order.
    std::vector<int> m_reserved;
    int m_tries = 0;
};

Result<Edit> Original::readBack(Draft edited) const {
    tidyStyles(edited, touchedIn(edited));
    const QString& separator = m_region.dialect.patterns().separator;
    const std::array<std::function<bool(Draft&)>, 8> variants{
        // "1\." needs its backslash no longer once it is "1.e4".
        [](Draft& draft) { return unescape(draft, false) && std::ranges::any_of(draft.pieces, &Piece::isTyped); },
        [](Draft&) { return true; }, [](Draft& draft) { return unescape(draft, true); },
        [](Draft& draft) { return respellStyles(draft, touchedIn(draft)); }, dropLeadingSpace,
        [&](Draft& draft) { return keepApart(draft, Piece::Role::Escape, separator, -1); },
        [&](Draft& draft) { return keepApart(draft, Piece::Role::Escape, separator, 1); },
        // The forum shows a stone only after a space.
        [](Draft& draft) { return keepApart(draft, Piece::Role::Space, QStringLiteral(" "), 1); }};
    for (const auto& vary : variants) {
        if (Draft variant = edited; vary(variant)) {
            if (std::optional<Edit> edit = Attempt(*this, variant).edit())
                return std::move(*edit);
        }
    }
    return failure(
        Tr::tr("%1 cannot express that here. The text pane shows the markup.").arg(m_region.dialect.title()));
}

QStringList Original::preferred(QStringList patterns) const {
    static const Pattern opening(QStringLiteral(R"(^(?:> |[^%\n"]*?(?=[\]>]?[%\n"])))"));
    constexpr int surroundings = 50'000;
    const auto likenessIn = [&](const Draft& text, const QString& pattern) {
        Draft sample{.dialect = text.dialect};
        const Path path = sampleOf(sample, pattern, QStringLiteral("http://a")).path;
        const QString sign = opening.match(pattern).captured();
        qsizetype best = 0;
        for (const Wrapper& used : text.wrappers) {
            for (const int index : used.opener.startsWith(sign) ? path : Path()) {
                if (const Wrapper& own = sample.wrappers[index]; own.kind == used.kind)
                    best = std::max(best, 2 * sign.size() + (own.closer.trimmed() == used.closer.trimmed() ? 1 : 0));
            }
        }
        return best;
    };
    for (const bool isNear : {true, false}) {
        if (patterns.size() < 2 || (!isNear && m_region.length == m_region.document.size()))
            break;
        const Draft text = isNear ? draft() : read({m_region.dialect, m_region.document.left(surroundings)}).draft;
        const auto own =
            std::ranges::max_element(patterns, {}, [&](const QString& each) { return likenessIn(text, each); });
        if (likenessIn(text, *own) > 0) {
            std::rotate(patterns.begin(), own, own + 1);
            break;
        }
    }
    return patterns;
}

} // namespace boardmark::writing
