#include "views/publish/post_formats.h"

#include "model/games/description.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "views/publish/docx/docx.h"
#include "views/publish/markdown/article_markdown.h"
#include "views/publish/pdf/article_pdf.h"
#include "views/publish/web/article_html.h"
#include "views/publish/web/epub.h"
#include "views/publish/web/web_page.h"

namespace boardmark {
namespace {

/// "a, b, c…"
QString firstFew(QStringList names) {
    constexpr qsizetype most = 12;
    names.removeDuplicates();
    return names.mid(0, most).join(u", ") + (names.size() > most ? "…" : "");
}

Result<QByteArray> markdownFileOf(const WholePost& post, const PostOptions& options, const Progress& /*progress*/) {
    return markdownOf(post, options.image.captions, [&](int index) { return options.imageName(index); }).toUtf8();
}

QStringList lossesOfMarkdown(const WholePost& post) {
    const auto isLettered = [](const article::Block& block) {
        return std::ranges::any_of(block.frames, [](const article::Frame& frame) { return frame.counter > '1'; });
    };
    QStringList losses = post.markdown ? QStringList() : lossesOfBlocks(post);
    if (!post.markdown && std::ranges::any_of(post.blocks, isLettered))
        losses += Tr::tr("Markdown counts lists in numbers only.");
    return losses;
}

using Medium = PostFormat::Medium;

constexpr std::array postFormats{
    PostFormat{u"pdf", QT_TRANSLATE_NOOP("Tr", "Whole post as PDF"), Medium::Paper, pdfOf, lossesOfBlocks},
    PostFormat{u"docx", QT_TRANSLATE_NOOP("Tr", "Whole post as a Word file"), Medium::Paper, docxOf, lossesOfBlocks},
    PostFormat{u"epub", QT_TRANSLATE_NOOP("Tr", "Whole post as an e-book"), Medium::Reader, epubOf, lossesOfBlocks},
    PostFormat{u"html htm", QT_TRANSLATE_NOOP("Tr", "Whole post as a web page"), Medium::Browser, webPageOf,
               lossesOfBlocks},
    PostFormat{u"md", QT_TRANSLATE_NOOP("Tr", "Whole post as Markdown"), Medium::Text, markdownFileOf,
               lossesOfMarkdown},
};

} // namespace

std::span<const PostFormat> allPostFormats() {
    return postFormats;
}

const PostFormat* postFormatOf(QStringView suffix) {
    const auto* found =
        std::ranges::find_if(postFormats, [&](const PostFormat& format) { return isAmong(suffix, format.suffixes); });
    return found == postFormats.end() ? nullptr : found;
}

QStringList lossesOfBlocks(const WholePost& post) {
    QStringList pictures;
    QStringList icons;
    for (const article::Block& block : post.blocks) {
        const bool isShown =
            block.kind == article::Block::Kind::Picture && !post.pictures.find(block.address).isEmpty();
        for (const article::Run& run : block.runs) {
            if (run.kind == article::Run::Kind::Picture && !isShown && run.style.link.value_or(QString()).isEmpty())
                (block.kind == article::Block::Kind::Picture ? pictures : icons) += run.text;
        }
    }
    QStringList losses;
    if (!post.unknown.isEmpty())
        losses += Tr::tr("These templates or macros hold no words, and are left out: %1").arg(firstFew(post.unknown));
    if (!pictures.isEmpty())
        losses +=
            Tr::tr("These pictures are not in the document's folder, and are only named: %1").arg(firstFew(pictures));
    if (!icons.isEmpty())
        losses += Tr::tr("These pictures stand inside a line, and are only named: %1").arg(firstFew(icons));
    return losses;
}

Result<QString> richTextOf(const WholePost& post, const ImageOptions& image) {
    return htmlBody(preparedBlocks(post, {image}, NoteForm::Words), post.pictures,
                    imageParts(post, image, ImageType::Png))
        .map([](const QString& body) {
            return R"(<html><head><meta charset="utf-8"></head><body>)" + body + "</body></html>";
        });
}

QString plainTextOf(const WholePost& post) {
    using article::Frame;
    QString text;
    for (const article::Block& block : post.blocks) {
        const std::span opened = std::span(block.frames).subspan(block.sharedFrames);
        const Frame::Kind first = opened.empty() ? Frame::Kind::Quote : opened.front().kind;
        text += &block == &post.blocks.front()                            ? ""
                : first == Frame::Kind::Cell                              ? "\t"
                : first == Frame::Kind::Row || first == Frame::Kind::Item ? "\n"
                                                                          : "\n\n";
        for (const Frame& frame : opened)
            text += frame.kind == Frame::Kind::Item ? frame.label() + u' ' : QString();
        text += block.kind == article::Block::Kind::Diagram ? describe(post.diagrams.at(block.number).diagram)
                                                            : block.text();
    }
    return text;
}

} // namespace boardmark
