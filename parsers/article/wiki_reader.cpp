#include "parsers/article/wiki_reader.h"

#include "model/post/lines.h"
#include "parsers/prose/entities.h"
#include "parsers/prose/wikitext.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace boardmark::article {
namespace {

using prose::CallScanner;

/// The content of "[[…]]" or "{{…}}".
struct Bracketed {
    struct Part {
        /// The text before its "=".
        std::optional<QStringView> name;
        TextRange value;
    };

    /// Split at each "|". The first is the template's name or the link's target.
    std::vector<Part> parts;
    int end = 0;
};

/// `text` starts with the opening brackets, which are at `offset` in the whole text.
std::optional<Bracketed> bracketedAt(QStringView text, int offset, char16_t closer) {
    Bracketed inside;
    CallScanner scanner(text, 2, CallScanner::Separators::Report, {}, closer);
    int begin = 2;
    std::optional<QStringView> name;
    for (CallScanner::Stop stop = scanner.next();
         stop.kind != CallScanner::Kind::End && stop.kind != CallScanner::Kind::TooDeep; stop = scanner.next()) {
        if (stop.kind == CallScanner::Kind::Equals && !name && closer == u'}' && !inside.parts.empty()) {
            name = TextRange{std::exchange(begin, stop.range.end), stop.range.begin}.in(text).trimmed();
        } else if (stop.kind == CallScanner::Kind::Bar || stop.kind == CallScanner::Kind::Close) {
            inside.parts.push_back({std::exchange(name, std::nullopt),
                                    TextRange{std::exchange(begin, stop.range.end), stop.range.begin}.shifted(offset)});
            inside.end = offset + stop.range.end;
        }
        if (stop.kind == CallScanner::Kind::Close)
            return inside;
    }
    return std::nullopt;
}

/// The 1-based index of the argument that a formatting template displays, or 0 for other templates.
int shownArgument(const QString& name) {
    if (isAmong(name, u"lang langue langx transl transliteration color colour"))
        return 2;
    const bool dresses = isAmong(name, u"nowrap nobr nobreak small smaller petit big larger center centre centrer abbr "
                                       u"em strong sic nihongo ill tooltip sup sub chessgloss");
    return dresses || name.startsWith(u"lang-") ? 1 : 0;
}

/// Whether a link's target is a file, a category or the same page in another language.
bool isOutsideProse(QStringView target) {
    const QStringView space = target.left(std::max<qsizetype>(target.indexOf(u':'), 0)).trimmed();
    const bool language = space.size() >= 2 && space.size() <= 3 &&
                          std::all_of(space.begin(), space.end(), [](QChar c) { return c >= u'a' && c <= u'z'; });
    return language || isAmong(space.toString().toLower(),
                               u"file image category fichier catégorie datei bild kategorie файл изображение категория "
                               u"archivo imagen categoría 文件 分类 ファイル 画像");
}

int runLength(QStringView text, int at, QStringView signs) {
    return static_cast<int>(std::find_if(text.begin() + at, text.end(), [&](QChar c) { return !signs.contains(c); }) -
                            text.begin()) -
           at;
}

} // namespace

void WikiReader::readCaption() {
    m_inCaption = true;
    readRange({0, m_end});
}

void WikiReader::startLine() {
    m_builder.style.bold = m_builder.style.italic = false;
    const bool bare = m_builder.nextDiagram().begin == prefixFrom(m_text, m_at).end;
    readListPrefix();
    const TextRange line = trimmed(m_text, {m_at, lineEnd(m_text.first(std::min(m_end, m_at + longestSection)), m_at)});
    if (bare) {
        m_at = m_builder.nextDiagram().begin;
    } else if (line.empty()) {
        m_builder.endBlock();
    } else if (hasAt(m_text, m_at, u"----")) {
        m_builder.addRule(m_at);
        m_at += runLength(m_text, m_at, u"-");
    } else if (!readHeading(line)) {
        readTableLine();
    }
}

void WikiReader::readListPrefix() {
    constexpr int deepest = 8;
    const int length = runLength(m_text, m_at, u"*#:;");
    const QString prefix = m_text.sliced(m_at, std::min(length, deepest)).toString();
    const auto shared = static_cast<size_t>(
        std::mismatch(prefix.begin(), prefix.end(), m_listPrefix.cbegin(), m_listPrefix.cend()).first - prefix.begin());
    if (shared < m_listDepths.size())
        m_builder.closeDownTo(m_listDepths[shared]);
    m_listDepths.resize(shared);
    for (qsizetype level = 0; level < prefix.size(); ++level) {
        const bool isNew = level >= std::ssize(m_listDepths);
        const bool listed = prefix[level] == u'*' || prefix[level] == u'#';
        if (isNew)
            m_listDepths.push_back(m_builder.frames().size());
        if (isNew && listed)
            m_builder.open(prefix[level] == u'#' ? Frame::Kind::Numbers : Frame::Kind::Bullets, m_at);
        else if (isNew && prefix[level] == u':')
            m_builder.open(Frame::Kind::Indent, m_at);
        if (listed && (isNew || level + 1 == prefix.size()))
            m_builder.openItem(m_at);
    }
    if (!prefix.isEmpty() || !m_listPrefix.isEmpty())
        m_builder.endBlock();
    m_builder.style.bold = prefix.endsWith(u';');
    m_listPrefix = prefix;
    m_at += length;
}

bool WikiReader::readHeading(TextRange line) {
    const QStringView text = line.in(m_text);
    const int closing =
        static_cast<int>(std::find_if(text.rbegin(), text.rend(), [](QChar c) { return c != u'='; }) - text.rbegin());
    const int level = std::min({runLength(m_text, m_at, u"="), closing, 6});
    if (level == 0 || line.length() <= 2 * level)
        return false;
    m_builder.startBlock(Block::Kind::Heading, level);
    readRange({line.begin + level, line.end - level});
    m_builder.endBlock();
    m_at = std::max(m_at, line.end);
    return true;
}

bool WikiReader::readTableLine() {
    const int at = m_at + runLength(m_text, m_at, u" \t");
    const bool opens = hasAt(m_text, at, u"{|");
    if (!opens && (m_openTables == 0 || !(hasAt(m_text, at, u"|") || hasAt(m_text, at, u"!"))))
        return false;
    const bool closes = hasAt(m_text, at, u"|}");
    if (opens || closes || hasAt(m_text, at, u"|-")) {
        m_openTables += (opens ? 1 : 0) - (closes ? 1 : 0);
        m_builder.endBlock();
        m_at = closes ? at + 2 : lineEnd(m_text, at);
        return true;
    }
    m_builder.separateCells(at);
    m_builder.style.bold = m_text[at] == u'!';
    m_at = at + (hasAt(m_text, at, u"|+") ? 2 : 1);
    skipCellAttributes();
    return true;
}

void WikiReader::skipCellAttributes() {
    int bar = m_at;
    while (bar < m_end && !isLineEnd(m_text[bar]) && !QStringView(u"|[{<").contains(m_text[bar]))
        ++bar;
    if (hasAt(m_text, bar, u"|") && !hasAt(m_text, bar, u"||") && TextRange{m_at, bar}.in(m_text).contains(u'='))
        m_at = bar + 1;
}

bool WikiReader::readMarkup() {
    switch (m_text[m_at].unicode()) {
    case u'\'': return readQuotes();
    case u'<': return readNowiki() || readHtmlTag(false);
    case u'&': return readEntity();
    case u'[': return hasAt(m_text, m_at, u"[[") ? readLink() : readExternalLink();
    case u'{': return readCall();
    case u'\n':
    case u'\r': return readLineEnd();
    case u'_':
        for (const QStringView word : {u"__notoc__", u"__toc__", u"__forcetoc__", u"__noeditsection__"}) {
            if (hasAt(m_text, m_at, word)) {
                m_at += static_cast<int>(word.size());
                return true;
            }
        }
        return false;
    default: break;
    }
    if (m_openTables == 0 || !(hasAt(m_text, m_at, u"||") || hasAt(m_text, m_at, u"!! ")))
        return readAddress();
    m_builder.separateCells(m_at);
    m_at += 2;
    skipCellAttributes();
    return true;
}

bool WikiReader::readLineEnd() {
    m_builder.add(u" ", m_at);
    m_at = pastLineEnd(m_text, m_at);
    if (m_inCaption && endsLine(m_text, m_at))
        m_builder.endBlock();
    return true;
}

bool WikiReader::readQuotes() {
    const int count = runLength(m_text.first(std::min(m_end, m_at + 6)), m_at, u"'");
    if (count == 1 || count == 4 || count > 5)
        return false;
    m_builder.style.bold ^= count != 2;
    m_builder.style.italic ^= count != 3;
    m_at += count;
    return true;
}

bool WikiReader::readNowiki() {
    constexpr QStringView opener = u"<nowiki>";
    const std::optional<int> end = hasAt(m_text, m_at, opener) ? find(u"</nowiki>") : std::nullopt;
    if (!end)
        return false;
    const TextRange content{m_at + static_cast<int>(opener.size()), *end};
    if (m_builder.nextDiagram().begin < content.end)
        m_builder.addVerbatim(content);
    else
        m_builder.add(prose::withEntitiesDecoded(content.in(m_text)), content.begin);
    m_at = *end + static_cast<int>(opener.size()) + 1;
    return true;
}

bool WikiReader::readLink() {
    const std::optional<Bracketed> inside = ahead().isEmpty() ? std::nullopt : bracketedAt(ahead(), m_at, u']');
    if (!inside)
        return notFound();
    if (const QStringView target = inside->parts.front().value.in(m_text); isOutsideProse(target)) {
        m_builder.addPlaceholder(target.toString(), m_at);
    } else {
        const QScopedValueRollback link(m_builder.style.link, std::optional(QString()));
        readRange(inside->parts.back().value);
    }
    m_at = inside->end;
    return true;
}

bool WikiReader::readExternalLink() {
    const std::optional<int> end =
        hasAt(m_text, m_at, u"[http") || hasAt(m_text, m_at, u"[//") ? find(u"]") : std::nullopt;
    if (!end)
        return false;
    const QString address = TextRange{m_at + 1, *end}.in(m_text).toString().section(u' ', 0, 0);
    const TextRange words = trimmed(m_text, {m_at + 1 + static_cast<int>(address.size()), *end});
    const QScopedValueRollback link(m_builder.style.link, std::optional(safeAddress(address)));
    if (words.empty())
        m_builder.addPlaceholder(address.section(u'/', 2, 2), m_at, m_builder.style.link);
    readRange(words);
    m_at = *end + 1;
    return true;
}

bool WikiReader::readCall() {
    if (!hasAt(m_text, m_at, u"{{"))
        return false;
    const std::optional<Bracketed> inside = ahead().isEmpty() ? std::nullopt : bracketedAt(ahead(), m_at, u'}');
    if (!inside)
        return notFound();
    const QString written = inside->parts.front().value.in(m_text).toString().section(u'<', 0, 0).trimmed();
    const QString name = written.toLower();
    const int wanted = shownArgument(name);
    if (name == u"!" || name == u"=")
        m_builder.add(name == u"!" ? u"|" : u"=", m_at);
    else if (isAmong(name, u"nbsp ndash mdash"))
        m_builder.add(prose::withEntitiesDecoded(QString(u'&' + name + u';')), m_at);
    else if (wanted == 0 && !isAmong(name, u"clear - clr"))
        m_builder.addPlaceholder(written, m_at);
    int position = 0;
    for (auto part = inside->parts.begin() + 1; wanted > 0 && part != inside->parts.end(); ++part) {
        if ((part->name ? part->name->toInt() : ++position) == wanted)
            readRange(part->value);
    }
    m_at = inside->end;
    return true;
}

} // namespace boardmark::article
