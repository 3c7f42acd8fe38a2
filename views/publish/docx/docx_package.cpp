#include "views/publish/docx/docx_package.h"

#include "views/publish/post/templates.h"
#include "views/render/writers/svg_shapes.h"

#include <QUrl>

namespace boardmark {
namespace {

QString docxTemplate(const char* name) {
    return templateNamed("docx/" + QString(name));
}

/// A file whose root is that element of WordprocessingML.
QByteArray partOf(const char* root, const QString& content) {
    return docxTemplate("part.xml").arg(root, content).toUtf8();
}

QString sectionOf(const PageGeometry& page, const QString& footer) {
    const auto length = [](qreal points) { return QString::number(twipsOf(points)); };
    return docxTemplate("section.xml")
        .arg(footer, length(page.paper.width()), length(page.paper.height()), length(page.margins.top()),
             length(page.margins.left()), QString::number(page.columns), length(page.gutter));
}

QString stylesOf(const PostOptions& options) {
    const qreal size = options.geometry().fontSize;
    const auto halfPoints = [](qreal points) { return QString::number(qRound(2 * points)); };
    const ImageOptions& image = options.image;
    QString styles = docxTemplate("styles.xml")
                         .arg(escapedXml(options.textFont()), halfPoints(size), halfPoints(0.85 * size),
                              escapedXml(image.captionFamily.isEmpty() ? options.textFont() : image.captionFamily),
                              halfPoints(image.captionPoints > 0 ? image.captionPoints : 0.9 * size));
    constexpr std::array headingSizes{1.5, 1.25, 1.1, 1.0, 1.0, 1.0};
    for (size_t level = 0; level < headingSizes.size(); ++level)
        styles += docxTemplate("heading.xml")
                      .arg(QString::number(level + 1), QString::number(level), halfPoints(headingSizes[level] * size),
                           level == 0 ? u"center" : u"left");
    return styles;
}

} // namespace

QString escapedXml(const QString& text) {
    return svg::validInXml(QString(text).replace(u'\n', u' ').replace(u'\t', u' ')).toHtmlEscaped();
}

QString DocxPackage::relate(const char* type, const QString& target, const char* more) {
    QString id = "rId" + QString::number(++m_relationshipCount);
    m_relationships +=
        QStringLiteral(
            "<Relationship Id=\"%1\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/%2\" "
            "Target=\"%3\"%4/>\n")
            .arg(id, type, escapedXml(target), more);
    return id;
}

QString DocxPackage::drawingOf(const EmbeddedPicture& file, QSizeF size, const QString& description) {
    constexpr qreal unitsPerPoint = 12700;
    static const QString drawing = docxTemplate("drawing.xml");
    QString& id = m_pictureIds[file.bytes];
    if (id.isEmpty()) {
        const QString name = QStringLiteral("media/picture-%1.%2").arg(m_pictures.size() + 1).arg(file.type);
        m_pictures.push_back({"word/" + name, file.bytes, false});
        id = relate("image", name);
    }
    return drawing.arg(QString::number(qRound64(size.width() * unitsPerPoint)),
                       QString::number(qRound64(size.height() * unitsPerPoint)), QString::number(++m_drawingCount),
                       escapedXml(description), id);
}

QString DocxPackage::linkTo(const QString& address) {
    return relate("hyperlink", QString::fromLatin1(QUrl(address).toEncoded()), R"( TargetMode="External")");
}

int DocxPackage::addList(char counter, int start, int level) {
    const char* format = counter == 'a'   ? "lowerLetter"
                         : counter == 'A' ? "upperLetter"
                         : counter == 'i' ? "lowerRoman"
                         : counter == 'I' ? "upperRoman"
                         : counter == 0   ? "bullet"
                                          : "decimal";
    const QString id = QString::number(++m_listCount);
    m_abstractLists += "<w:abstractNum w:abstractNumId=\"" + id + "\">";
    for (int above = 0; above <= level; ++above)
        m_abstractLists += docxTemplate("level.xml")
                               .arg(QString::number(above), QString::number(std::max(start, 0)), format,
                                    counter == 0 ? QStringLiteral("•") : u'%' + QString::number(above + 1) + u'.',
                                    QString::number(twipsOf(18 * (above + 1))));
    m_abstractLists += "</w:abstractNum>\n";
    m_lists += QStringLiteral("<w:num w:numId=\"%1\"><w:abstractNumId w:val=\"%1\"/></w:num>\n").arg(id);
    return m_listCount;
}

Result<QByteArray> DocxPackage::finish(const QString& body, const QString& footnotes, const QString& title,
                                       const PostOptions& options) && {
    const auto relationships = [&] { return docxTemplate("relationships.xml").arg(m_relationships).toUtf8(); };
    // Footnotes may use any picture or link.
    const QByteArray ofFootnotes = relationships();
    for (const char* part : {"styles", "numbering", "footnotes", "settings"})
        relate(part, part + QStringLiteral(".xml"));
    const QString section = sectionOf(options.geometry(), relate("footer", "footer.xml"));
    std::vector<ZipEntry> entries{
        {"[Content_Types].xml", docxTemplate("types.xml").toUtf8()},
        {"_rels/.rels", docxTemplate("root.xml").toUtf8()},
        {"docProps/core.xml", docxTemplate("core.xml").arg(escapedXml(title)).toUtf8()},
        {"word/document.xml", partOf("document", "<w:body>" + body + section + "</w:body>")},
        {"word/_rels/document.xml.rels", relationships()},
        {"word/styles.xml", partOf("styles", stylesOf(options))},
        {"word/numbering.xml", partOf("numbering", m_abstractLists + m_lists)},
        {"word/footnotes.xml", partOf("footnotes", docxTemplate("separators.xml") + footnotes)},
        {"word/_rels/footnotes.xml.rels", ofFootnotes},
        {"word/settings.xml", partOf("settings", docxTemplate("settings.xml"))},
        {"word/footer.xml", partOf("ftr", docxTemplate("footer.xml"))}};
    std::ranges::move(m_pictures, std::back_inserter(entries));
    return zipOf(entries);
}

} // namespace boardmark
