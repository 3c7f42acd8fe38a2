#include "views/publish/post/prepared_blocks.h"

#include "model/games/description.h"
#include "model/post/block_builder.h"
#include "model/post/run_editing.h"
#include "model/text/pattern.h"
#include "views/render/layout/go_notes.h"

#include <QBuffer>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

std::vector<Run> captionRunsOf(const StyledText& text) {
    std::vector<Run> runs;
    for (const Paragraph& paragraph : unstyled(text).isEmpty() ? StyledText() : text) {
        if (!runs.empty())
            runs.push_back({.text = QStringLiteral("\n"), .sourceLength = 0});
        for (const TextRun& run : paragraph)
            runs.push_back({.text = run.text, .style = {.bold = run.bold, .italic = run.italic}, .sourceLength = 0});
    }
    return runs;
}

std::vector<Run> footerRunsOf(const Diagram& diagram, NoteForm form) {
    const StoneNotes notes = form == NoteForm::Stones ? StoneNotes(diagram, 1, 0) : StoneNotes();
    std::vector<Run> runs = captionRunsOf(notes.empty() ? captionsOf(diagram).footer : styledPlainText(notes.words()));
    QString separator = runs.empty() ? QString() : QStringLiteral("\n");
    for (const std::vector<StoneNotes::Item>& note : notes.lines()) {
        for (const StoneNotes::Item& item : note) {
            const bool isStone = item.stone != go::Stone::None;
            runs.push_back({.text = std::exchange(separator, QChar(QChar::Nbsp)), .sourceLength = 0});
            runs.push_back(
                {isStone ? item.code() : item.text, {}, 0, isStone ? Run::Kind::Stone : Run::Kind::Words, 0});
        }
        separator = QStringLiteral(", ");
    }
    return runs;
}

/// Appends a diagram with its captions, in a figure unless it has one.
void addFigure(article::Article& blocks, Block diagram, std::vector<Run> header, std::vector<Run> footer) {
    if (diagram.frames.empty() || diagram.frames.back().kind != Frame::Kind::Figure)
        diagram.frames.push_back({.kind = Frame::Kind::Figure, .position = diagram.position});
    const auto add = [&](Block block) {
        block.frames = diagram.frames;
        block.sharedFrames = std::exchange(diagram.sharedFrames, diagram.frames.size());
        blocks.push_back(std::move(block));
    };
    if (!header.empty())
        add({.kind = Block::Kind::Caption, .position = diagram.position, .runs = std::move(header)});
    add(diagram);
    if (!footer.empty())
        add({.kind = Block::Kind::Caption, .position = diagram.position, .runs = std::move(footer)});
}

void addFigurines(article::Article& blocks, const chess::PieceLetters& own) {
    constexpr std::string_view pieces = "kqrbn";
    QStringList letters;
    for (const chess::PieceLetters* language : {&own, &chess::allPieceLetters().front()}) {
        for (qsizetype piece = 0; piece < std::ssize(pieces); ++piece)
            letters += language->letterOf(piece);
    }
    const Pattern letter(
        QStringLiteral(
            R"((?<![\p{L}/])(?:%1)(?=[a-h]?[1-8]?[-x:×]?[a-h][1-8](?![\p{Ll}\d/]))|(?<=[a-h][18]=|[a-h][18])(?:%1)(?![\p{L}\d/]))")
            .arg(letters.join(u'|')));
    for (Block& block : blocks) {
        for (const Run& run : std::exchange(block.runs, {})) {
            std::vector<TextRange> ranges;
            const bool isProse = run.kind == Run::Kind::Words && !run.style.code && !run.style.link;
            for (const QRegularExpressionMatch& match : letter.globalMatch(isProse ? run.text : QString()))
                ranges.push_back(rangeOf(match, 0));
            std::ranges::move(withChangedParts(run, ranges,
                                               [&](Run& part, size_t) {
                                                   part.kind = Run::Kind::Figurine;
                                                   part.piece = pieces[letters.indexOf(part.text) % pieces.size()];
                                               }),
                              std::back_inserter(block.runs));
        }
    }
}

} // namespace

article::Article preparedBlocks(const WholePost& post, const PostOptions& options, NoteForm notes) {
    article::Article blocks;
    for (const Block& block : post.blocks) {
        if (block.kind != Block::Kind::Diagram)
            blocks.push_back(block);
        else if (const Diagram diagram = post.diagrams.at(block.number).diagram; options.image.captions)
            addFigure(blocks, block, captionRunsOf(captionsOf(diagram).header), footerRunsOf(diagram, notes));
        else
            addFigure(blocks, block, {}, {});
    }
    // A caption describes a picture better than the name of its file does.
    for (size_t index = 1; index < blocks.size(); ++index) {
        Block& picture = blocks[index - 1];
        if (picture.kind == Block::Kind::Picture && blocks[index].kind == Block::Kind::Caption &&
            !post.pictures.find(picture.address).isEmpty() && picture.address.endsWith(picture.text()))
            picture.runs = {{.text = blocks[index].words(), .kind = Run::Kind::Picture, .sourceLength = 0}};
    }
    article::markGroups(blocks);
    if (options.figurines)
        addFigurines(blocks, *post.mentions().style.letters);
    return blocks;
}

ImageMaker makerWithoutCaptions(ImageOptions image) {
    image.captions = false;
    return ImageMaker(image);
}

EmbeddedPicture embeddedPictureOf(const QImage& image) {
    constexpr int mostLosslessPixels = 500'000;
    const bool isLossless = image.hasAlphaChannel() || image.width() * image.height() <= mostLosslessPixels;
    const char* type = isLossless ? "png" : "jpeg";
    QBuffer buffer;
    image.save(&buffer, type, isLossless ? -1 : 90);
    return {buffer.data(), type};
}

} // namespace boardmark
