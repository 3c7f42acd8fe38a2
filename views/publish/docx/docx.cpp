#include "views/publish/docx/docx.h"

#include "model/games/description.h"
#include "model/text/tr.h"
#include "views/publish/docx/docx_package.h"
#include "views/render/article/text_block.h"

#include <cmath>
#include <numeric>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;
using Blocks = std::span<const Block>;

/// Enough for print, and for zooming in on a screen.
constexpr int pictureDpi = 400;
/// In points, for each list or quotation round a paragraph.
constexpr qreal indentStep = 18;

/// An element with one value, such as <w:pStyle w:val="Quote"/>.
QString setting(const char* name, const QString& value) {
    return QStringLiteral("<w:%1 w:val=\"%2\"/>").arg(name, value);
}

QString setting(const char* name, int value) {
    return setting(name, QString::number(value));
}

QString textElementsOf(const QString& text) {
    QStringList lines;
    for (const QString& line : text.split(u'\n')) {
        QStringList columns;
        for (const QString& column : line.split(u'\t'))
            columns += column.isEmpty() ? column : "<w:t xml:space=\"preserve\">" + escapedXml(column) + "</w:t>";
        lines += columns.join(u"<w:tab/>");
    }
    return lines.join(u"<w:br/>");
}

/// Where blocks are written: the text, a cell or a footnote.
struct Place {
    /// How many of a block's frames are dealt with.
    size_t depth = 0;
    /// In points.
    qreal width = 0;
    const char* style = "BodyText";
    /// What starts its first paragraph.
    QString opening;
};

class DocxWriter {
public:
    DocxWriter(const WholePost& post, const PostOptions& options, const Progress& progress)
        : m_post(post), m_options(options), m_progress(progress), m_page(options.geometry()),
          m_artwork(options.image.style), m_blocks(preparedBlocks(post, options, NoteForm::Words)) {}

    Result<QByteArray> write() && {
        const auto first =
            std::ranges::find_if(m_blocks, [](const Block& block) { return block.isIn(Frame::Kind::Footnotes); });
        for (Blocks notes(first, m_blocks.end()), note; !notes.empty(); notes = notes.subspan(note.size())) {
            note = notes.first(article::countInFrame(notes, 1));
            m_notes[note.front().frames[1].number] = note;
        }
        // Word draws the rule above the footnotes.
        QString body =
            blocksXml({m_blocks.begin(), first == m_blocks.end() ? first : first - 1}, {.width = m_page.columnWidth()});
        for (const auto& [number, note] : std::map(m_notes))
            body += m_noteIds.contains(number) ? QString() : blocksXml(note, {2, m_page.columnWidth(), "FootnoteText"});
        return m_outcome.and_then(
            [&] { return std::move(m_package).finish(body, m_footnotes, m_post.title(m_options.name), m_options); });
    }

private:
    QString blocksXml(Blocks blocks, Place place) {
        QString xml;
        bool endsInTable = false;
        for (Blocks item; !blocks.empty() && m_outcome; blocks = blocks.subspan(item.size())) {
            const std::vector<Frame>& frames = blocks.front().frames;
            const auto table = std::find_if(frames.begin() + static_cast<qsizetype>(place.depth), frames.end(),
                                            [](const Frame& frame) { return frame.kind == Frame::Kind::Table; });
            const size_t depth = table - frames.begin();
            item = blocks.first(table == frames.end() ? 1 : article::countInFrame(blocks, depth));
            // Word joins tables that no paragraph parts.
            if (table != frames.end())
                xml += (endsInTable ? "<w:p/>" : "") + tableXml(item, depth, place.width);
            else
                xml += paragraphXml(item.front(), blocks.size() > 1 ? &blocks[1] : nullptr, place);
            endsInTable = table != frames.end();
        }
        return endsInTable || xml.isEmpty() ? xml + "<w:p/>" : xml;
    }

    static QString styleOf(const Block& block, const Place& place) {
        const auto isIn = [&](Frame::Kind kind) {
            return std::any_of(block.frames.begin() + static_cast<qsizetype>(place.depth), block.frames.end(),
                               [&](const Frame& frame) { return frame.kind == kind; });
        };
        switch (block.kind) {
        case Block::Kind::Heading: return "Heading" + QString::number(std::clamp(block.number, 1, 6));
        case Block::Kind::Code: return QStringLiteral("SourceCode");
        case Block::Kind::Rule: return QStringLiteral("Rule");
        case Block::Kind::Label: return QStringLiteral("Label");
        case Block::Kind::Caption: return QStringLiteral("Caption");
        case Block::Kind::Diagram:
        case Block::Kind::Picture: return QStringLiteral("Figure");
        case Block::Kind::Paragraph: break;
        }
        return block.role == Block::Role::Byline     ? (block.number == 1 ? "TitleByline" : "Byline")
               : block.role == Block::Role::MainLine ? "MainLine"
               : isIn(Frame::Kind::Item)             ? "ListParagraph"
               : isIn(Frame::Kind::Quote)            ? "Quote"
               : block.role == Block::Role::SideLine ? "SideLine"
                                                     : place.style;
    }

    /// The numbering of a paragraph that starts an item, and the indentation that its style does not give.
    QString nestingOf(const Block& block, const Place& place, const QString& style) {
        QString numbering;
        int lists = 0;
        int indents = 0;
        for (size_t depth = place.depth; depth < block.frames.size(); ++depth) {
            const Frame& frame = block.frames[depth];
            indents += frame.kind == Frame::Kind::Item || frame.kind == Frame::Kind::Quote ||
                       frame.kind == Frame::Kind::Indent;
            if (frame.kind != Frame::Kind::Item)
                continue;
            const int level = std::min(lists++, 8);
            if (depth < block.sharedFrames)
                continue;
            // A list that skips a number goes on as another.
            auto& [id, next] = m_lists[depth > 0 ? block.frames[depth - 1].position : -1];
            if (id == 0 || (frame.counter != 0 && frame.number != next))
                id = m_package.addList(frame.counter, frame.number, level);
            next = frame.number + 1;
            numbering = "<w:numPr>" + setting("ilvl", level) + setting("numId", id) + "</w:numPr>";
        }
        const int byStyle = !numbering.isEmpty()                                                     ? lists
                            : style == u"Quote" || style == u"SideLine" || style == u"ListParagraph" ? 1
                                                                                                     : 0;
        return indents == byStyle ? numbering
                                  : numbering + QStringLiteral("<w:ind w:left=\"%1\"/>")
                                                    .arg(twipsOf(std::min(indents * indentStep, place.width / 2)));
    }

    QString paragraphXml(const Block& block, const Block* next, Place& place) {
        const QString style = styleOf(block, place);
        const bool goesOnInFigure = next && !block.frames.empty() && block.frames.back().kind == Frame::Kind::Figure &&
                                    next->sharedFrames == block.frames.size();
        const bool keepsWithNext =
            goesOnInFigure || (next && block.role == Block::Role::MainLine && next->isIn(Frame::Kind::Figure));
        const QString properties =
            setting("pStyle", style) + (keepsWithNext ? "<w:keepNext/>" : "") + nestingOf(block, place, style);
        QString content = std::exchange(place.opening, {});
        const qreal room = place.width - (block.frames.size() > place.depth + 1 ? indentStep : 0);
        const QImage image = block.kind == Block::Kind::Picture ? m_post.pictures.load(block.address) : QImage();
        if (block.kind == Block::Kind::Diagram) {
            content += diagramXml(block.number, room);
        } else if (!image.isNull()) {
            constexpr qreal pointsPerPixel = 0.75;
            const qreal width = (block.number > 0 ? block.number : image.width()) * pointsPerPixel;
            content += "<w:r>" +
                       m_package.drawingOf(embeddedPictureOf(image), fitted(image.size(), width, room), block.text()) +
                       "</w:r>";
        } else {
            for (const Run& run : block.mergedRuns())
                content += runXml(run, block);
        }
        return "<w:p><w:pPr>" + properties + "</w:pPr>" + content + "</w:p>\n";
    }

    /// At that width, unless it is too large for the column.
    QSizeF fitted(QSizeF shape, qreal width, qreal room) const {
        return shape.scaled(std::min(width, room), m_page.textSize().height() - 6 * m_page.fontSize,
                            Qt::KeepAspectRatio);
    }

    QString diagramXml(int index, qreal room) {
        const SourcedDiagram item = m_post.diagrams.at(index);
        ImageOptions image = m_options.image;
        if (image.millimetres == 0 && image.cellMillimetres == 0)
            image.cellMillimetres =
                cellEmsOf(item.diagram) * printedDiagramScale * m_page.fontSize * millimetresPerPoint;
        image.width = 0;
        image.dpi = std::max(image.dpi, pictureDpi);
        ImageMaker& maker = m_makers.try_emplace(image.cellMillimetres, makerWithoutCaptions(image)).first->second;
        const Result<QByteArray> png =
            m_progress(index) ? maker.encode(item, ImageType::Png) : failure(Tr::tr("Cancelled."));
        if (!png) {
            m_outcome = failure(png.error());
            return {};
        }
        const Scene scene = maker.scene(item.diagram);
        const QSizeF size = fitted(scene.size, maker.millimetresAcross(scene) / millimetresPerPoint, room);
        return "<w:r>" + m_package.drawingOf({*png}, size, describe(item.diagram)) + "</w:r>";
    }

    QString symbolXml(const Run& run) {
        EmbeddedPicture& file = m_symbols[run.text];
        if (file.bytes.isEmpty())
            file = embeddedPictureOf(Rasterizer().image(symbolOf(run, m_artwork, Qt::black)));
        const qreal size = symbolEmsOf(run) * m_page.fontSize;
        // It is lowered, in half points, to stand in the middle of the letters.
        return "<w:r><w:rPr>" + setting("position", qRound(0.7 * m_page.fontSize - size)) + "</w:rPr>" +
               m_package.drawingOf(file, {size, size}, run.text) + "</w:r>";
    }

    /// Word has one mark for each footnote, and none inside one. Any other is the footnote's number.
    QString footnoteXml(int number, const Block& block) {
        const QString style = "<w:rPr>" + setting("rStyle", "FootnoteReference") + "</w:rPr>";
        if (!m_notes.contains(number) || m_noteIds.contains(number) || block.isIn(Frame::Kind::Footnotes))
            return "<w:r>" + style + textElementsOf(QString::number(m_noteIds.value(number, number))) + "</w:r>";
        const int id = static_cast<int>(m_noteIds.size()) + 1;
        m_noteIds.insert(number, id);
        const QString opening = "<w:r>" + style + "<w:footnoteRef/></w:r><w:r>" + textElementsOf(" ") + "</w:r>";
        m_footnotes += QStringLiteral("<w:footnote w:id=\"%1\">").arg(id) +
                       blocksXml(m_notes[number], {2, m_page.columnWidth(), "FootnoteText", opening}) +
                       "</w:footnote>\n";
        return "<w:r>" + style + QStringLiteral("<w:footnoteReference w:id=\"%1\"/></w:r>").arg(id);
    }

    QString runXml(const Run& run, const Block& block) {
        using Script = article::TextStyle::Script;
        if (run.isSymbol())
            return symbolXml(run);
        if (run.kind == Run::Kind::Footnote)
            return footnoteXml(run.text.sliced(1).chopped(1).toInt(), block);
        const article::TextStyle& style = run.style;
        const QString address = style.link.value_or(QString());
        // In the order that the schema demands.
        QString properties = !address.isEmpty() ? setting("rStyle", "Hyperlink")
                             : style.code       ? setting("rStyle", "VerbatimChar")
                                                : QString();
        properties += style.bold && block.role != Block::Role::MainLine ? "<w:b/>" : "";
        properties += style.italic && block.role != Block::Role::Byline ? "<w:i/>" : "";
        properties += style.struck ? "<w:strike/>" : "";
        if (style.size != article::TextStyle().size)
            properties += setting("sz", qRound(m_page.fontSize * style.size / 50));
        properties += style.underlined ? setting("u", "single") : QString();
        if (style.script != Script::Normal)
            properties += setting("vertAlign", style.script == Script::Raised ? "superscript" : "subscript");
        const QString xml = "<w:r>" + (properties.isEmpty() ? properties : "<w:rPr>" + properties + "</w:rPr>") +
                            textElementsOf(run.text) + "</w:r>";
        return address.isEmpty() ? xml
                                 : "<w:hyperlink r:id=\"" + m_package.linkTo(address) + "\">" + xml + "</w:hyperlink>";
    }

    /// In proportion to the square root of each column's longest text, which gives short columns their due.
    static std::vector<qreal> columnWidthsOf(const std::vector<article::TableCell>& cells, qreal width) {
        constexpr qsizetype lettersForFigure = 40;
        std::vector<qreal> widths;
        for (const article::TableCell& cell : cells) {
            widths.resize(std::max<size_t>(widths.size(), cell.column + cell.frame.number), 2);
            for (const Block& block : cell.frame.number == 1 ? cell.blocks : Blocks())
                widths[cell.column] = std::max(
                    widths[cell.column],
                    std::sqrt(std::min(block.isFigure() ? lettersForFigure : block.text().size(), lettersForFigure)));
        }
        const qreal sum = std::accumulate(widths.begin(), widths.end(), 0.0);
        for (qreal& own : widths)
            own *= width / sum;
        return widths;
    }

    QString tableXml(Blocks blocks, size_t depth, qreal width) {
        constexpr qreal cellPadding = 8;
        const std::vector<article::TableCell> cells = article::cellsOf(blocks, depth);
        const std::vector<qreal> widths = columnWidthsOf(cells, width);
        QString xml =
            "<w:tbl><w:tblPr>" + setting("tblStyle", blocks.front().frames[depth].isRuled ? "Table" : "FigureTable") +
            QStringLiteral("<w:tblW w:w=\"%1\" w:type=\"dxa\"/>").arg(twipsOf(width)) + "</w:tblPr><w:tblGrid>";
        for (const qreal own : widths)
            xml += QStringLiteral("<w:gridCol w:w=\"%1\"/>").arg(twipsOf(own));
        xml += "</w:tblGrid>\n";
        // For each column, the last cell that starts in it.
        std::vector<const article::TableCell*> above(widths.size());
        auto next = cells.begin();
        for (int row = 0; row <= cells.back().row; ++row) {
            QString content;
            bool isHeader = row == 0;
            for (int column = 0, span = 1; column < std::ssize(widths); column += span) {
                const bool starts = next != cells.end() && next->row == row && next->column <= column;
                const article::TableCell* cell = above[column] = starts ? &*next++ : above[column];
                const bool isCovered = cell && row < cell->row + cell->frame.rows;
                span = isCovered ? std::min<int>(cell->frame.number, static_cast<int>(widths.size()) - column) : 1;
                const qreal own = std::accumulate(widths.begin() + column, widths.begin() + column + span, 0.0);
                isHeader = isHeader && starts && cell->frame.isHeader;
                content += QStringLiteral("<w:tc><w:tcPr><w:tcW w:w=\"%1\" w:type=\"dxa\"/>").arg(twipsOf(own)) +
                           (span > 1 ? setting("gridSpan", span) : QString()) +
                           (isCovered && cell->frame.rows > 1 ? setting("vMerge", starts ? "restart" : "continue")
                                                              : QString()) +
                           "</w:tcPr>" +
                           (starts ? blocksXml(cell->blocks, {depth + 3, std::max(own - cellPadding, 1.0),
                                                              cell->frame.isHeader ? "TableHeading" : "TableText"})
                                   : "<w:p/>") +
                           "</w:tc>";
            }
            xml += (isHeader ? "<w:tr><w:trPr><w:tblHeader/></w:trPr>" : "<w:tr>") + content + "</w:tr>\n";
        }
        return xml + "</w:tbl>\n";
    }

    const WholePost& m_post;
    const PostOptions& m_options;
    const Progress& m_progress;
    PageGeometry m_page;
    Artwork m_artwork;
    article::Article m_blocks;
    DocxPackage m_package;
    Result<> m_outcome;
    /// By the size of a cell.
    std::map<qreal, ImageMaker> m_makers;
    QHash<QString, EmbeddedPicture> m_symbols;
    /// By the position of a list's frame: its `w:numId`, and the number that its next item would get.
    std::map<int, std::pair<int, int>> m_lists;
    /// By their numbers in the post.
    std::map<int, Blocks> m_notes;
    QHash<int, int> m_noteIds;
    QString m_footnotes;
};

} // namespace

Result<QByteArray> docxOf(const WholePost& post, const PostOptions& options, const Progress& progress) {
    return DocxWriter(post, options, progress).write();
}

} // namespace boardmark
