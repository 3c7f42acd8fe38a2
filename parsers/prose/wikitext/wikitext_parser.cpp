#include "parsers/prose/wikitext/wikitext_parser.h"

#include "model/text/pattern.h"
#include "parsers/prose/html/tags.h"
#include "parsers/prose/wikitext/preprocessor.h"

#include <QScopedValueRollback>

namespace boardmark::prose {
namespace {

/// The content of these elements is cut out before brackets are paired.
constexpr QStringView unparsedElements = u"nowiki pre math chem syntaxhighlight source score timeline ref gallery";

QString namespaceOf(const QString& target) {
    return target.contains(u':') ? target.section(u':', 0, 0).trimmed() : QString();
}

bool isFile(const QString& target) {
    return isAmong(namespaceOf(target).toLower(), u"file image fichier datei bild файл изображение archivo imagen "
                                                  u"immagine plik bestand dataja 文件 图像 檔案 ファイル 画像 파일");
}

/// Categories and the same page in other languages are not part of the text.
bool isOutsideProse(const QString& target) {
    static const Pattern language(QStringLiteral("^(?!mw$|doi$)(?:[a-z]{2,3}(?:-[a-z]+)*|simple)$"));
    return language.foundIn(namespaceOf(target)) ||
           isAmong(namespaceOf(target).toLower(), u"category catégorie kategorie категория categoría categoria "
                                                  u"kategorija 分类 分類 カテゴリ 분류");
}

} // namespace

WikitextParser::WikitextParser(const ProseSource& source, Mode mode) : HtmlParser(source), m_mode(mode) {
    m_isEmbedded = true;
    for (const TextRange diagram : source.diagrams)
        unmaskFootnotes(diagram);
}

void WikitextParser::unmaskFootnotes(TextRange diagram) {
    const QStringView text = m_source.text.first(diagram.end);
    if (!hasAt(text, diagram.begin, u"{{"))
        return;
    OpaqueTagFinder tags(text);
    for (int at = diagram.begin + 2; at < diagram.end; ++at) {
        int end = at;
        if (const auto tag = text[at] == u'<' ? tags.at(at) : std::nullopt) {
            end = tag->range.end;
            at = tag->closed && tag->kind == OpaqueTagFinder::Kind::Ref ? at : end;
        } else if (hasAt(text, at, u"{{efn") || hasAt(text, at, u"{{sfn") || hasAt(text, at, u"{{refn")) {
            end = CallScanner(text, at + 2, CallScanner::Separators::Skip).finish().range.end;
            at = end < diagram.end ? at : diagram.end;
        }
        if (end > at)
            std::copy(text.begin() + at, text.begin() + end, m_text.begin() + at);
        at = std::max(at, end - 1);
    }
}

void WikitextParser::readDiagram() {
    const TextRange diagram = m_tree.nextDiagram();
    if (diagram.in(m_text).count(diagramMask) == diagram.length())
        return Parser::readDiagram();
    const int depth = m_tree.depth();
    const QScopedValueRollback end(m_end, diagram.end);
    m_tree.openDiagram();
    while (m_at < m_end) {
        if (m_text[m_at] == diagramMask || !readMarkup())
            ++m_at;
    }
    m_tree.closeTo(depth, {m_end, m_end});
}

/// Text flows round the pictures and diagrams before it, so a tree ends only where that stops.
bool WikitextParser::isBoundary() const {
    if (!isLineEnd(m_text[m_at]))
        return false;
    const int next = pastLineEnd(m_text, m_at);
    const QStringView before = QStringView(m_text).first(gapBefore(m_text, m_at).reach);
    return (hasAt(m_text, next, u"==") || next == m_tree.nextDiagram().begin) && !before.endsWith(diagramMask) &&
           !before.endsWith(u"]]");
}

void WikitextParser::readLineStart(TextRange lineEnd) {
    if (m_mode == Mode::Caption)
        return addLineEnd(lineEnd, Kind::Text, m_at);
    // A line that holds only a comment is removed before anything else is read.
    if (const std::optional<TextRange> closer = isAt(u"<!--") ? find(QStringLiteral("-->"), m_at) : std::nullopt;
        closer && closer->end < m_end && endsLine(m_text, closer->end)) {
        take(Kind::Comment, closer->end);
        return;
    }
    if (readTableLine(lineEnd))
        return;
    // Indented markup is far more often careless than meant as preformatted text.
    const int words = m_at + runLength(m_at, u" \t");
    const bool mayBePreformatted = words < m_end && !QStringView(u"<{}|[\ufffc\r\n").contains(m_text[words]) &&
                                   m_tree.find(Kind::Page) && !m_tree.find(Kind::Table) && !m_tree.find(Kind::Quote);
    readListPrefix(lineEnd, mayBePreformatted ? u"*#:; " : u"*#:;");
    if (m_at != lineEnd.end)
        return;
    if (isAt(u"----"))
        take(Kind::Rule, m_at + runLength(m_at, u"-"));
    else if (isAt(u"="))
        readHeading();
}

void WikitextParser::readHeading() {
    constexpr int deepest = 6;
    TextRange line = trimmed(m_text, {m_at, lineEnd(ahead(), m_at)});
    while (line.in(m_text).endsWith(u"-->") && line.in(m_text).contains(u"<!--"))
        line = trimmed(m_text, {m_at, m_at + static_cast<int>(line.in(m_text).lastIndexOf(u"<!--"))});
    int level = 0;
    while (level < deepest && 2 * level + 2 < line.length() && m_text[m_at + level] == u'=' &&
           m_text[line.end - level - 1] == u'=')
        ++level;
    if (level > 0)
        readNode({.kind = Kind::Heading, .range = line, .content = {m_at + level, line.end - level}, .number = level});
}

bool WikitextParser::readMarkup() {
    switch (m_text[m_at].unicode()) {
    case u'\'': return readQuotes();
    case u'[': return isAt(u"[[") ? readLink() : readExternalLink();
    case u'{': return readTemplate();
    case u'_': return readSwitch();
    case u'|':
    case u'!': return readCellSeparator();
    default: return readHtml() || readAddress();
    }
}

bool WikitextParser::readSwitch() {
    static const Pattern word(QStringLiteral("^__[A-Z]{3,30}__"));
    const auto length = isAt(u"__") ? word.match(ahead().mid(m_at, 34).toString()).capturedLength() : 0;
    return length > 0 && take(Kind::Marker, m_at + static_cast<int>(length));
}

bool WikitextParser::readQuotes() {
    const int count = runLength(m_at, u"'");
    if (count == 1 || count == 4 || count > 5)
        return take(Kind::Text, m_at + (count > 5 ? count - 5 : 1));
    // In "l'''amour''" the first of three is an apostrophe, since nothing closes bold but something closes italic.
    if (constexpr int usualLine = 2000; count == 3 && !m_tree.find(u"'''")) {
        const QStringView rest =
            TextRange{m_at + 3, std::min(m_lineFeeds.from(m_at), m_end)}.in(m_text).left(usualLine);
        if (m_at > 0 && m_text[m_at - 1].isLetter() && !rest.contains(u"'''") && rest.contains(u"''"))
            return take(Kind::Text, m_at + 1);
    }
    const bool italicFirst = count == 2 || (count == 5 && m_tree.innermost().kind == Kind::Italic);
    toggle(italicFirst ? Kind::Italic : Kind::Bold, italicFirst ? 2 : 3);
    if (count == 5)
        toggle(italicFirst ? Kind::Bold : Kind::Italic, italicFirst ? 3 : 2);
    return true;
}

bool WikitextParser::readLink() {
    const std::optional<Call> call = callAt(m_at);
    if (!call)
        return false;
    if (isFile(call->name)) {
        readPicture(call->range, call->name.section(u':', 1), call->parts);
    } else if (isOutsideProse(call->name)) {
        take(Kind::Marker, call->range.end);
    } else {
        TextRange words{call->parts.empty() ? call->range.end : call->parts.front().value.begin, call->range.end - 2};
        if (words.length() <= 0)
            words = {call->nameRange.begin + (call->name.startsWith(u':') ? 1 : 0), call->nameRange.end};
        readNode({.kind = Kind::Link, .range = call->range, .content = words});
    }
    return true;
}

void WikitextParser::readPicture(TextRange range, const QString& file, std::span<const Part> parts) {
    static const Pattern option(
        QStringLiteral(
            R"(^(?:(?<thumb>thumb(?:nail)?|framed?|vignette|mini(?:atur)?|мини(?:атюра)?|缩略图)|(?<left>left|gauche|links|слева)|)"
            R"((?<right>right|droite|rechts|справа)|(?<centre>cent(?:er|re|ré)|none|zentriert|центр)|)"
            R"((?<width>\d*)(?:x\d+)? ?(?:px|пкс)|frameless|border|baseline|middle|top|bottom|)"
            R"((?:upright|redresse|hochkant)\b.*|(?:alt|link|page|class|lang) ?=.*|)$)"),
        Pattern::CaseInsensitiveOption);
    constexpr int thumbnailWidth = 220;
    SyntaxNode picture{
        .kind = Kind::Picture, .range = range, .content = {range.end, range.end}, .value = file.trimmed()};
    std::optional<Float> side;
    bool isThumbnail = false;
    for (const Part& part : parts) {
        const QRegularExpressionMatch match = option.match(written(part.value).trimmed());
        if (!match.hasMatch())
            picture.content = part.value;
        isThumbnail = isThumbnail || match.hasCaptured(u"thumb");
        picture.number = match.hasCaptured(u"width") ? match.captured(u"width").toInt() : picture.number;
        for (const auto& [name, where] :
             {std::pair(u"left", Float::Left), {u"right", Float::Right}, {u"centre", Float::None}})
            side = match.hasCaptured(name) ? where : side;
    }
    picture.side = side.value_or(isThumbnail ? Float::Right : Float::None);
    picture.number = picture.number == 0 && isThumbnail ? thumbnailWidth : picture.number;
    readNode(picture);
}

/// Each line is a file and its caption.
void WikitextParser::readGallery(const SyntaxNode& gallery) {
    readNode(gallery, [&] {
        const QStringView text = QStringView(m_text).first(gallery.content.end);
        for (int at = gallery.content.begin; at < text.size(); at = pastLineEnd(text, at)) {
            const TextRange line = trimmed(text, {at, lineEnd(text, at)});
            at = lineEnd(text, at);
            const std::vector<Part> parts = partsOf(line, false);
            const QString file = written({line.begin, parts.empty() ? line.end : parts.front().range.begin});
            if (line.in(text).startsWith(u"<!--")) {
                m_at = line.begin;
                readHtml();
                at = std::max(at, std::min(m_at, gallery.content.end));
            } else if (!line.empty()) {
                readPicture(line, isFile(file) ? file.section(u':', 1) : file, parts);
            }
        }
    });
}

bool WikitextParser::readExternalLink() {
    const bool isAddress = isAt(u"[http") || isAt(u"[//") || isAt(u"[ftp:") || isAt(u"[mailto:") ||
                           (m_at + 1 == m_tree.nextDiagram().begin && hasAt(m_source.text, m_at + 1, u"http"));
    if (!isAddress || m_linkEnds.from(m_at) >= std::min(m_end, m_lineFeeds.from(m_at)) || m_tree.find(Kind::Link))
        return false;
    const int close = m_linkEnds.from(m_at);
    int end = m_at + 1;
    while (end < close && !m_text[end].isSpace() && m_text[end] != u'<')
        ++end;
    const QString address = (isAt(u"[//") ? "https:" : "") + written({m_at + 1, end});
    const SyntaxNode link{.kind = Kind::Link,
                          .range = {m_at, close + 1},
                          .content = {std::min(end + runLength(end, u" \t"), close), close},
                          .value = address};
    if (!link.content.empty() || m_text[m_at + 1] == diagramMask)
        readNode(link);
    else
        readVerbatim({.kind = Kind::Link, .range = link.range, .content = {m_at + 1, close}, .value = address});
    return true;
}

bool WikitextParser::readOtherTag(const Tag& tag) {
    if (isAmong(tag.name, u"noinclude onlyinclude poem section indicator tbody thead tfoot") ||
        (tag.name == u"references" && (tag.closes || tag.range.in(m_text).endsWith(u"/>"))))
        return take(Kind::Marker, tag.range.end);
    if (!isAmong(tag.name, unparsedElements) && !isAmong(tag.name, u"includeonly references")) {
        // The wiki shows a tag that it does not know.
        return false;
    }
    SyntaxNode node{.kind = Kind::Code, .range = tag.range, .content = {tag.range.end, tag.range.end}};
    if (!tag.range.in(m_text).endsWith(u"/>")) {
        const std::optional<TextRange> closer = tag.closes ? std::nullopt : find("</" + tag.name, tag.range.end);
        const std::optional<Tag> closingTag = closer ? tagAt(closer->begin) : std::nullopt;
        if (!closingTag || closingTag->range.end > m_end)
            return tag.name == u"includeonly" && !tag.closes && take(Kind::Comment, m_end);
        node.range.end = closingTag->range.end;
        node.content.end = closingTag->range.begin;
    }

    if (tag.name == u"includeonly") {
        take(Kind::Comment, node.range.end);
    } else if (tag.name == u"ref") {
        node.kind = m_definesFootnotes ? Kind::FootnoteText : Kind::Footnote;
        node.value = attribute(tag.range, u"name").value_or(QString()).trimmed();
        readNode(node);
    } else if (tag.name == u"references") {
        const QScopedValueRollback defining(m_definesFootnotes, true);
        node.kind = Kind::Template;
        readNode(node);
    } else if (tag.name == u"gallery") {
        node.kind = Kind::Template;
        readGallery(node);
    } else if (isAmong(tag.name, u"score timeline")) {
        take(Kind::Unknown, node.range.end, tag.name);
    } else if (isAmong(tag.name, u"nowiki pre")) {
        node.kind = tag.name == u"pre" ? Kind::CodeBlock : Kind::Span;
        readNode(node, [&] {
            const QScopedValueRollback end(m_end, node.content.end);
            for (m_at = node.content.begin; m_at < m_end;)
                readEntity() || take(Kind::Text, m_at + 1);
        });
    } else {
        node.kind = isAmong(tag.name, u"math chem") || attribute(tag.range, u"inline") ? Kind::Code : Kind::CodeBlock;
        readVerbatim(node);
    }
    return true;
}

std::optional<PairFinder::Token> WikitextParser::nextBracket(int from) const {
    for (int at = from; at + 1 < m_text.size(); ++at) {
        const QChar sign = m_text[at];
        if (sign == u'<') {
            const QString name = tagNameAt(m_text, at);
            const bool isUnparsed = isAmong(name, u"nowiki pre math") && hasAt(m_text, at + 1 + name.size(), u">");
            const QString closer = hasAt(m_text, at, u"<!--") ? "-->" : isUnparsed ? "</" + name : "";
            if (at = static_cast<int>(m_text.indexOf(closer, at, Qt::CaseInsensitive)); at < 0)
                break;
        } else if (m_text[at + 1] == sign && QStringView(u"[]{}").contains(sign)) {
            // In "[[a|[http://b c]]]" the first bracket of three closes the inner link.
            if (sign == u']' && hasAt(m_text, at, u"]]]") && !hasAt(m_text, at, u"]]]]"))
                ++at;
            return PairFinder::Token{
                {at, at + 2}, sign == u'[' || sign == u']' ? "[" : "{", sign == u']' || sign == u'}'};
        }
    }
    return std::nullopt;
}

int WikitextParser::skipNested(int at) {
    std::optional<TextRange> closer;
    if (hasAt(m_text, at, u"{{") || hasAt(m_text, at, u"[[")) {
        closer = closerOf(m_brackets, at);
    } else if (hasAt(m_text, at, u"<!--")) {
        closer = find(QStringLiteral("-->"), at);
    } else if (const std::optional<Tag> tag = m_text[at] == u'<' ? tagAt(at) : std::nullopt;
               tag && !tag->closes && isAmong(tag->name, unparsedElements) && !tag->range.in(m_text).endsWith(u"/>")) {
        closer = find("</" + tag->name, at);
    }
    return closer ? closer->end : at + 1;
}

std::vector<WikitextParser::Part> WikitextParser::partsOf(TextRange range, bool hasNames) {
    const QScopedValueRollback end(m_end, range.end);
    std::vector<Part> parts;
    for (int at = range.begin; at < range.end; at = skipNested(at)) {
        if (m_text[at] == u'|') {
            if (!parts.empty())
                parts.back().range.end = parts.back().value.end = at;
            parts.push_back({.range = {at, range.end}, .value = {at + 1, range.end}});
        } else if (m_text[at] == u'=' && hasNames && !parts.empty() &&
                   parts.back().value.begin == parts.back().range.begin + 1) {
            parts.back().name =
                written({parts.back().value.begin, at}).section(QStringLiteral("-->"), -1).trimmed().toLower();
            parts.back().value.begin = at + 1;
        }
    }
    int position = 0;
    for (Part& part : parts) {
        part.position = part.name.isEmpty() ? ++position : part.name.toInt();
        part.name = part.position > 0 ? QString() : part.name;
    }
    return parts;
}

std::optional<WikitextParser::Call> WikitextParser::callAt(int at) {
    const std::optional<TextRange> closer = closerOf(m_brackets, at);
    if (!closer)
        return std::nullopt;
    Call call{.range = {at, closer->end}, .parts = partsOf({at + 2, closer->begin}, m_text[at] == u'{')};
    call.nameRange = trimmed(m_text, {at + 2, call.parts.empty() ? closer->begin : call.parts.front().range.begin});
    constexpr int longestName = 250;
    call.name =
        call.nameRange.in(m_source.text).left(longestName).toString().section(QStringLiteral("<!--"), 0, 0).trimmed();
    return call;
}

} // namespace boardmark::prose
