#include "views/publish/pdf/article_pdf.h"

#include "model/text/tr.h"
#include "views/publish/pdf/article_pages.h"
#include "views/publish/pdf/bookmarks.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace boardmark {

Result<QByteArray> pdfOf(const WholePost& post, const PostOptions& options, const Progress& progress) {
    QBuffer buffer;
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Boardmark"));
    pdf.setTitle(post.title(options.name));
    pdf.setPageSize(QPageSize(options.paper));
    pdf.setPageMargins({});
    QPainter painter;
    if (!buffer.open(QIODevice::WriteOnly) || !painter.begin(&pdf))
        return failure(buffer.errorString());
    ArticlePages pages(post, options);
    std::vector<Bookmark> bookmarks;
    int done = 0;
    do {
        const ArticlePages::Page page = pages.nextPage();
        pages.paint(painter, QRectF(0, 0, pdf.width(), pdf.height()), page);
        for (const ArticlePages::Heading& heading : page.headings)
            bookmarks.push_back(
                {heading.title, heading.level, page.number - 1, (1 - heading.top) * options.geometry().paper.height()});
        if (!progress(done += page.diagramCount))
            return failure(Tr::tr("Cancelled."));
    } while (!pages.atEnd() && pdf.newPage());
    painter.end();
    return buffer.data() + bookmarksFor(buffer.data(), bookmarks);
}

} // namespace boardmark
