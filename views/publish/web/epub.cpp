#include "views/publish/web/epub.h"

#include "model/text/tr.h"
#include "views/publish/post/templates.h"
#include "views/publish/post/zip_writer.h"
#include "views/publish/web/article_html.h"

#include <QDateTime>
#include <QUuid>

namespace boardmark {
namespace {

using article::Block;
using Blocks = std::span<const Block>;

constexpr const char* notesFile = "notes.xhtml";

bool startsChapter(const Block& block) {
    return block.kind == Block::Kind::Heading && block.number <= 2 && block.frames.empty();
}

/// A heading that another follows directly stays in that one's file.
Blocks firstChapterOf(Blocks blocks) {
    const auto text = std::ranges::find_if(
        blocks, [](const Block& block) { return !startsChapter(block) && block.role != Block::Role::Byline; });
    return {blocks.begin(), std::find_if(text, blocks.end(), startsChapter)};
}

class EpubWriter {
public:
    EpubWriter(const WholePost& post, const PostOptions& options, const Progress& progress)
        : m_post(post), m_options(options),
          m_title(post.title(options.name.isEmpty() ? Tr::tr("Untitled") : options.name)),
          m_parts(imageParts(post, options.image, ImageType::Svg,
                             [this](const EmbeddedPicture& file) { return addPicture(file); })) {
        m_parts.notesFile = notesFile;
        m_parts.diagram = [&progress, diagram = m_parts.diagram](int index) {
            return progress(index) ? diagram(index) : failure(Tr::tr("Cancelled."));
        };
    }
    Q_DISABLE_COPY_MOVE(EpubWriter)
    ~EpubWriter() = default;

    Result<QByteArray> write() {
        const article::Article blocks = preparedBlocks(m_post, m_options);
        const auto notes = std::ranges::find_if(
            blocks, [](const Block& block) { return block.isIn(article::Frame::Kind::Footnotes); });
        // The rule above the footnotes is left out.
        Blocks rest(blocks.begin(), notes == blocks.end() ? notes : notes - 1);
        Result<> added;
        for (int number = 1; added && (number == 1 || !rest.empty()); ++number) {
            const Blocks chapter = firstChapterOf(rest);
            added = addChapter(QStringLiteral("chapter-%1.xhtml").arg(number), chapter);
            rest = rest.subspan(chapter.size());
        }
        if (added && notes != blocks.end())
            added = addChapter(notesFile, {notes, blocks.end()});
        return added.and_then([&] { return zipOf(finish()); });
    }

private:
    struct Entry {
        int level = 1;
        QString address;
        QString title;
    };

    /// Returns its `id`.
    QString add(const QString& name, const QString& type, const QByteArray& bytes, const char* more = "") {
        QString id = "item-" + QString::number(m_files.size());
        m_manifest += QStringLiteral("<item id=\"%1\" href=\"%2\" media-type=\"%3\"%4/>\n").arg(id, name, type, more);
        m_files.push_back({"book/" + name, bytes});
        return id;
    }

    QString addPicture(const EmbeddedPicture& file) {
        QString name = QStringLiteral("picture-%1.%2").arg(m_files.size()).arg(QString(file.type).section(u'+', 0, 0));
        add(name, "image/" + QString(file.type), file.bytes);
        return name;
    }

    QByteArray documentOf(const QString& body) const {
        return templateNamed("chapter.xhtml").arg(escapedHtml(m_title), body).toUtf8();
    }

    Result<> addChapter(const QString& name, Blocks blocks) {
        if (m_contents.empty() && (blocks.empty() || blocks.front().kind != Block::Kind::Heading))
            m_contents.push_back({INT_MAX, name, m_title});
        for (const Block& block : blocks) {
            if (block.kind == Block::Kind::Heading && !block.words().isEmpty())
                m_contents.push_back({block.number, name + u'#' + anchorOf(block), block.words().simplified()});
        }
        return htmlBody(blocks, m_post.pictures, m_parts).map([&](const QString& body) {
            m_spine +=
                QStringLiteral("<itemref idref=\"%1\"/>\n").arg(add(name, "application/xhtml+xml", documentOf(body)));
            m_identifier = QUuid::createUuidV5(m_identifier, body);
        });
    }

    /// Takes the entries from the start of `rest` that are below `level`.
    static QString listOf(std::span<const Entry>& rest, int level) {
        QString items;
        while (!rest.empty() && rest.front().level > level) {
            const Entry& entry = rest.front();
            rest = rest.subspan(1);
            const QString below = listOf(rest, entry.level);
            items += QStringLiteral("<li><a href=\"%1\">%2</a>%3</li>\n")
                         .arg(entry.address, escapedHtml(entry.title), below);
        }
        return items.isEmpty() ? items : "<ol>\n" + items + "</ol>";
    }

    std::vector<ZipEntry> finish() {
        if (m_contents.empty())
            m_contents.push_back({1, QStringLiteral("chapter-1.xhtml"), m_title});
        std::span<const Entry> contents = m_contents;
        add("contents.xhtml", "application/xhtml+xml",
            documentOf("<nav epub:type=\"toc\"><h1>" + escapedHtml(Tr::tr("Contents")) + "</h1>" + listOf(contents, 0) +
                       "</nav>"),
            R"( properties="nav")");
        add("text.css", "text/css",
            QString(templateNamed("text.css") + (m_options.font.isEmpty() ? QString() : fontRule(m_options.font)))
                .toUtf8());
        const QString package = templateNamed("book.opf")
                                    .arg(m_identifier.toString(QUuid::WithoutBraces), escapedHtml(m_title),
                                         QDateTime::currentDateTimeUtc().toString(Qt::ISODate), m_manifest, m_spine);
        std::vector<ZipEntry> entries{{"mimetype", "application/epub+zip", false},
                                      {"META-INF/container.xml", templateNamed("container.xml").toUtf8()},
                                      {"book/book.opf", package.toUtf8()}};
        entries.insert(entries.end(), m_files.begin(), m_files.end());
        return entries;
    }

    const WholePost& m_post;
    const PostOptions& m_options;
    QString m_title;
    HtmlParts m_parts;
    std::vector<ZipEntry> m_files;
    std::vector<Entry> m_contents;
    QString m_manifest;
    QString m_spine;
    QUuid m_identifier;
};

} // namespace

Result<QByteArray> epubOf(const WholePost& post, const PostOptions& options, const Progress& progress) {
    return EpubWriter(post, options, progress).write();
}

} // namespace boardmark
