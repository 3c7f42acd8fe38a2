#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "app/io/export/diagram_sources.h"
#include "app/io/export/go_tile_export.h"
#include "app/io/export/image_export.h"
#include "app/io/export/overwrite_checks.h"
#include "app/io/export/post_export.h"
#include "app/io/export/record_article.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "views/render/art/chess_piece_files.h"
#include "views/render/layout/typesetting.h"

#include <QFontInfo>

#include <climits>
#include <numeric>

namespace boardmark::cli {
namespace {

constexpr int movesPerDiagramOfMany = 10;
/// Besides `--paper`, which is for a whole post too.
constexpr std::array worksheetOptions{"worksheet",  "title",       "grid",      "hide-moves",  "solutions",
                                      "turn-black", "no-failures", "name-line", "answer-lines"};
/// Each makes a PDF one of the whole post.
constexpr std::array postOptions{"with-text", "layout", "columns", "font", "figurines", "playable"};

QStringList themeNames() {
    QStringList names;
    for (const Theme& theme : allThemes())
        names += theme.name;
    return names;
}

QStringList layoutNames() {
    QStringList names;
    for (const PageLayout& layout : allPageLayouts())
        names += layout.name;
    return names;
}

void addOverwriteOption(Arguments& arguments) {
    arguments.add({"overwrite"}, Tr::tr("Overwrite existing files that have the same names as the images."));
}

void addRenderOptions(Arguments& arguments) {
    arguments.add({"o", "output"},
                  Tr::tr("A .png, .svg, .pdf, .jpg or .gif file. With {n} in its name, one file per diagram.") + u' ' +
                      Tr::tr("A .html, .docx, .epub or .md file holds the whole post."),
                  "OUT");
    addOverwriteOption(arguments);
    arguments.add({"with-text"}, Tr::tr("Make a PDF of the whole post, prose included."));
    arguments.add({"layout"}, Tr::tr("The pages of a whole post."), layoutNames().join(u'|'));
    arguments.add({"columns"}, Tr::tr("Columns of text on those pages."), "1|2");
    arguments.add({"font"}, Tr::tr("The font of a whole post's text."), "NAME");
    arguments.add({"figurines"}, Tr::tr("Show pieces in place of their letters in chess moves."));
    arguments.add({"playable"}, Tr::tr("Give a web page a board that steps through the moves."));
    arguments.add({"diagram"}, Tr::tr("Only this diagram."), "N");
    arguments.add({"cell"}, Tr::tr("The size of a point or square in pixels."), "PX");
    arguments.add({"cell-mm"}, Tr::tr("The size of a point or square in millimetres."), "MM");
    arguments.add({"width"}, Tr::tr("The width of the image in pixels."), "PX");
    arguments.add({"mm"}, Tr::tr("The width of the image in millimetres."), "MM");
    arguments.add({"dpi"}, Tr::tr("Pixels per inch: 96, or 300 with --mm or --cell-mm."), "N");
    arguments.add({"theme"}, themeNames().join(u", "), "NAME");
    arguments.add({"pieces"}, Tr::tr("A folder of your own chess pieces."), "DIR");
    arguments.add({"transparent"}, Tr::tr("Leave out the background."));
    arguments.add({"no-caption"}, Tr::tr("Leave out captions."));
    arguments.add({"caption-font"}, Tr::tr("The font of captions."), "NAME");
    arguments.add({"caption-pt"}, Tr::tr("The size of captions in points."), "PT");
    arguments.add({"coordinates"}, Tr::tr("Show or hide coordinates, whatever the diagram says."), "on|off");
    arguments.add({"short-numbers"}, Tr::tr("Show Go moves from 100 on as their last two digits."));
    arguments.add({"turn-sign"}, Tr::tr("Show whose turn it is in chess."));
    arguments.add({"piece-count"}, Tr::tr("Show the number of chess pieces, as problems do."));
    arguments.add({"crop"}, Tr::tr("Show a part of the board, with its true coordinates."), "A:B|auto");
    arguments.add({"outlines"}, Tr::tr("Write the text in an SVG as outlines."));
    arguments.add({"no-source"}, Tr::tr("Do not store the diagram's markup in a PNG or SVG."));
    arguments.add({"delay"}, Tr::tr("Milliseconds between the frames of a GIF."), "MS");
    arguments.add({"worksheet"}, Tr::tr("Lay a PDF out as pages of numbered diagrams."));
    arguments.add({"title"}, Tr::tr("The worksheet's title."), "TEXT");
    arguments.add({"paper"}, Tr::tr("The paper of a worksheet or a whole post."), paperNames().join(u'|'));
    arguments.add({"grid"}, Tr::tr("Columns and rows of diagrams on a page."), "CxR");
    arguments.add({"hide-moves"}, Tr::tr("Show only the problems, without what gives their answers away."));
    arguments.add({"solutions"}, Tr::tr("Show the problems, and their solutions on pages at the end."));
    arguments.add({"turn-black"}, Tr::tr("Show chess problems with Black to move from Black's side."));
    arguments.add({"no-failures"}, Tr::tr("Leave the failing lines out of the solutions."));
    arguments.add({"name-line"}, Tr::tr("Add a line for a name."));
    arguments.add({"answer-lines"}, Tr::tr("Add this many ruled lines under each problem."), "N");
    SourceFile::addRecordOptions(arguments);
    SourceFile::addReadingOptions(arguments);
}

/// 0 if the option is not given.
qreal measureOf(const Arguments& arguments, const QString& option, int lowest, int highest) {
    const qreal value = arguments.text(option).toDouble();
    if (arguments.has(option) && !(value >= lowest && value <= highest))
        arguments.rejectValue(option, QStringLiteral("%1-%2").arg(lowest).arg(highest));
    return value;
}

ImageOptions imageOptionsOf(const Arguments& arguments) {
    arguments.allowOnlyOneOf({"cell", "cell-mm", "width", "mm"});
    // These bounds only prevent overflow. The image size limit is checked later, with its own message.
    constexpr int largest = 1000000;
    ImageOptions image;
    image.cell = arguments.number("cell", 1, largest).value_or(0);
    image.width = arguments.number("width", 1, largest).value_or(0);
    image.millimetres = measureOf(arguments, "mm", 1, 5000);
    image.cellMillimetres = measureOf(arguments, "cell-mm", 1, 100);
    image.dpi = arguments.number("dpi", 30, 4800).value_or(image.isSizedForPaper() ? 300 : image.dpi);
    image.captionPoints = measureOf(arguments, "caption-pt", 4, 72);
    image.captionFamily = arguments.text("caption-font").simplified();
    if (const Theme* theme = themeNamed(arguments.choice("theme", themeNames())))
        image.style.theme = theme;
    image.style.pieceFolder = arguments.text("pieces");
    if (arguments.has("pieces") && countPieceFiles(image.style.pieceFolder) == 0)
        fail(Tr::tr("%1 has no pieces named like wK.svg or Chess_klt45.svg.").arg(image.style.pieceFolder));
    image.transparent = arguments.has("transparent");
    image.captions = !arguments.has("no-caption");
    if (arguments.has("coordinates"))
        image.coordinates = arguments.choice("coordinates", {"on", "off"}) == u"on";
    image.shortNumbers = arguments.has("short-numbers");
    image.chess = {arguments.has("turn-sign"), arguments.has("piece-count")};
    image.textAsOutlines = arguments.has("outlines");
    image.embedSource = !arguments.has("no-source");
    return image;
}

QPageSize::PageSizeId paperOf(const Arguments& arguments, QPageSize::PageSizeId usual = QPageSize::A4) {
    return paperNamed(arguments.choice("paper", paperNames())).value_or(usual);
}

PostOptions postOptionsOf(const Arguments& arguments, const PostFormat& format) {
    const auto allowIf = [&](const char* option, bool isAllowed, const char* outputs) {
        if (arguments.has(option) && !isAllowed)
            arguments.reject(Tr::tr("--%1 is for these files: %2").arg(option, outputs));
    };
    allowIf("playable", format.medium == PostFormat::Medium::Browser, "*.html");
    for (const char* option : {"layout", "columns"})
        allowIf(option, format.isOnPaper(), "*.pdf, *.docx");
    for (const char* option : {"font", "figurines"})
        allowIf(option, !format.linksImages(), "*.pdf, *.docx, *.epub, *.html");
    PostOptions options{.image = imageOptionsOf(arguments),
                        .columns = arguments.number("columns", 1, 2).value_or(0),
                        .font = arguments.text("font").simplified(),
                        .figurines = arguments.has("figurines"),
                        .playable = arguments.has("playable")};
    const QString layout = arguments.choice("layout", layoutNames());
    options.layout = pageLayoutNamed(!layout.isEmpty()                            ? layout
                                     : options.columns == 2                       ? "magazine"
                                     : arguments.text("paper").toLower() == u"a5" ? "book"
                                                                                  : "article");
    if (options.layout->theme && format.isOnPaper() && !arguments.has("theme"))
        options.image.style.theme = themeNamed(QString(options.layout->theme));
    options.paper = paperOf(arguments, options.layout->paper.value_or(QPageSize::A4));
    return options;
}

/// Only a PDF is set with this system's fonts.
std::optional<Problem> missingFont(const PostExport& job) {
    const QString& font = job.options.font;
    const QString used = font.isEmpty() || job.format->suffix() != u"pdf"
                             ? font
                             : QFontInfo(diagramFont(12, false, false, font)).family();
    if (used.compare(font, Qt::CaseInsensitive) == 0)
        return std::nullopt;
    return Problem{
        {}, Severity::Warning, Tr::tr("The font “%1” is not installed, so the text is set in %2.").arg(font, used)};
}

std::optional<WorksheetOptions> worksheetOf(const Arguments& arguments) {
    if (!arguments.has("paper") &&
        std::ranges::none_of(worksheetOptions, [&](const char* option) { return arguments.has(option); }))
        return std::nullopt;
    WorksheetOptions sheet{.title = arguments.text("title")};
    sheet.paper = paperOf(arguments);
    if (const auto grid = arguments.pair("grid", u'x', WorksheetOptions::mostPerSide))
        std::tie(sheet.columns, sheet.rows) = *grid;
    if (arguments.has("solutions") || arguments.has("no-failures"))
        sheet.moves = WorksheetOptions::Moves::SolutionsAtEnd;
    else if (arguments.has("hide-moves") || arguments.has("turn-black") || arguments.has("answer-lines"))
        sheet.moves = WorksheetOptions::Moves::Hidden;
    sheet.orientsForSideToMove = arguments.has("turn-black");
    sheet.showsFailures = !arguments.has("no-failures");
    sheet.hasNameLine = arguments.has("name-line");
    sheet.answerLines = arguments.number("answer-lines", 0, WorksheetOptions::mostAnswerLines).value_or(0);
    return sheet;
}

/// Null if the output is of diagrams alone.
const PostFormat* postFormatOf(const Arguments& arguments) {
    const PostFormat* format = boardmark::postFormatOf(arguments.text("output").section(u'.', -1).toLower());
    const bool isAsked = std::ranges::any_of(postOptions, [&](const char* option) { return arguments.has(option); });
    if (isAsked && !format)
        arguments.rejectValue("output", "*.pdf, *.docx, *.epub, *.html, *.md");
    return isAsked || !imageTypeOf(arguments.text("output")) ? format : nullptr;
}

/// Applies --crop. A Go diagram is cropped itself, since it keeps its coordinates; chess is cropped when rendered.
DiagramSource croppedAsAsked(const Arguments& arguments, const DiagramSource& diagrams, ImageOptions& image) {
    if (!arguments.has("crop") || diagrams.count == 0)
        return diagrams;
    const std::optional<Arguments::Corners> corners = arguments.corners("crop", arguments.text("crop"));
    const auto areaIn = [corners](const Diagram& diagram) -> std::optional<QRect> {
        if (!corners)
            return contentArea(diagram);
        const std::optional<Cell> from = cellNamed(diagram, corners->first);
        const std::optional<Cell> to = cellNamed(diagram, corners->second);
        return from && to ? std::optional(areaBetween(*from, *to)) : std::nullopt;
    };
    const std::optional<QRect> first = areaIn(diagrams.at(0).diagram);
    if (!first)
        fail(Tr::tr("“%1” is not on this board.").arg(arguments.text("crop")));
    image.chess.part = corners ? *first : QRect();
    const auto crop = [=](Diagram& diagram) {
        if (const std::optional<QRect> area = areaIn(diagram); area && gameOf(diagram) == Game::Go)
            diagram = cropped(diagram, *area).value_or(diagram);
    };
    return {diagrams.count,
            [=](int index) {
                SourcedDiagram item = diagrams.at(index);
                crop(item.diagram);
                return item;
            },
            [=] {
                std::vector<Exercise> exercises = diagrams.exercises();
                for (Exercise& exercise : exercises) {
                    if (corners)
                        crop(exercise.problem);
                    else
                        exercise = croppedToContent(exercise);
                }
                return exercises;
            }};
}

QStringList inputsOf(const SourceFile& file, const ImageOptions& image) {
    return pieceFilesOf(image) << file.path();
}

QByteArray originOf(const SourceFile& file, const QString& output) {
    return originMarkOf(file.name() == u"-" ? QString() : file.name(), output);
}

/// A game record is first converted to a post, with its comments as the prose.
ExitStatus renderPost(const Arguments& arguments, const PostFormat& format) {
    const auto refuse = [&](const char* option) {
        if (arguments.has(option))
            arguments.reject(Tr::tr("--%1 is not for a whole post.").arg(option));
    };
    refuse("diagram");
    std::ranges::for_each(worksheetOptions, refuse);
    PostExport job{arguments.text("output"), &format, postOptionsOf(arguments, format), arguments.has("overwrite")};
    SourceFile file(arguments.operand(), arguments);
    QStringList inputs = inputsOf(file, job.options.image);
    orFail(checkNotInput(job.path, inputs));
    file.report(file.fileProblems());
    std::optional<WholePost> post;
    bool faulty = false;
    for (const Span& span : file.spans())
        faulty = file.report(file.problemsOf(span)) || faulty;
    if (const std::optional<Excerpt> excerpt = file.excerpt(arguments, RecordSelection::commentary())) {
        if (file.report(excerpt->problems))
            return Failed;
        if (excerpt->passages.empty())
            fail(file.noDiagramMessage());
        for (const QString& loss : excerpt->losses)
            file.report({{{}, Severity::Warning, loss}});
        post = wholePostOf(*excerpt, file.parts(arguments, RecordSelection::commentary()));
    }
    if (faulty)
        return Failed;
    if (!post)
        post = wholePostOf(file.input().document, file.spans(), *file.input().dialect,
                           file.name() == u"-" ? QString() : file.name());
    if (format.linksImages()) {
        job.options.image.originMark = originOf(file, job.path);
        for (const article::Block& block : post->blocks) {
            if (const QString found = post->pictures.find(block.address); !found.isEmpty())
                inputs += post->pictures.pathOf(found);
        }
        for (int index = 0; index < post->diagrams.count; ++index)
            orFail(checkNotInput(job.imagePath(index), inputs));
    }
    for (const QString& loss : format.lossesOf(*post))
        file.report({{{}, Severity::Warning, loss}});
    if (const std::optional<Problem> missing = missingFont(job))
        file.report({*missing});
    ProgressReport progress(post->diagrams.count);
    post->diagrams = croppedAsAsked(arguments, post->diagrams, job.options.image);
    orFail(exportPost(*post, job, [&](int done) { return progress.update(done); }));
    return Done;
}

ImageExport jobOf(const Arguments& arguments) {
    arguments.require("output");
    ImageExport job{
        .path = arguments.text("output"), .image = imageOptionsOf(arguments), .worksheet = worksheetOf(arguments)};
    const std::optional<ImageType> type = imageTypeOf(job.path);
    if (!type)
        arguments.rejectValue("output", "*.png, *.svg, *.pdf, *.jpg, *.gif, *.html, *.docx, *.epub, *.md");
    if (job.worksheet && type != ImageType::Pdf)
        arguments.rejectValue("output", "*.pdf");
    job.type = *type;
    job.overwrites = arguments.has("overwrite");
    job.frameMilliseconds = arguments.number("delay", 20, 60000).value_or(job.frameMilliseconds);
    return job;
}

/// Sets `job.indexes` to the requested ones of `count` diagrams.
void choose(const Arguments& arguments, const SourceFile& file, size_t count, ImageExport& job) {
    const auto [first, last] = file.chosen(arguments, count);
    if (last - first > 1 && !job.isNumbered() && !holdsSeveralDiagrams(job.type))
        arguments.reject(Tr::tr("%1 has several diagrams. Choose one with --diagram N, or put {n} in the output's name "
                                "to write them all.")
                             .arg(file.name()));
    job.indexes.resize(last - first);
    std::iota(job.indexes.begin(), job.indexes.end(), first);
}

void reportDoubts(SourceFile& file, const std::vector<Exercise>& exercises, bool printsSolutions) {
    for (int index = 0; index < std::ssize(exercises); ++index) {
        const Exercise& exercise = exercises[index];
        // Without solutions, a problem need not have one.
        if (!exercise.doubts.isEmpty() && (printsSolutions || !exercise.lines.empty() || exercise.doubts.size() > 1))
            file.report({file.warningOn(exercise, index + 1, exercise.doubts.join(u' '))});
    }
}

void draw(const Arguments& arguments, SourceFile& file, const DiagramSource& whole, ImageExport job) {
    const DiagramSource diagrams = croppedAsAsked(arguments, whole, job.image);
    const QStringList inputs = inputsOf(file, job.image);
    for (int index = 0; index < (job.isNumbered() ? diagrams.count : 1); ++index)
        orFail(checkNotInput(job.pathOf(index), inputs));
    if (job.isNumbered())
        job.image.originMark = originOf(file, job.path);
    if (job.worksheet && job.worksheet->lacksSolutions(diagrams))
        file.report({{{}, Severity::Warning, Worksheet::noSolutionsMessage()}});
    else if (job.worksheet && job.worksheet->hasProblems())
        reportDoubts(file, diagrams.exercises(), job.worksheet->moves == WorksheetOptions::Moves::SolutionsAtEnd);
    ProgressReport progress(diagrams.count);
    orFail(exportImages(diagrams, job, [&](int done) { return progress.update(done); }));
    progress.update(diagrams.count);
}

ExitStatus renderDocument(const Arguments& arguments, SourceFile& file, ImageExport job) {
    choose(arguments, file, file.spans().size(), job);
    bool faulty = false;
    for (const int index : job.indexes)
        faulty = file.report(file.problemsOf(file.spans()[index])) || faulty;
    if (faulty)
        return Failed;
    draw(arguments, file, diagramsIn(file.input().document, file.spans(), file.input().dialect, job.indexes), job);
    return Done;
}

} // namespace

ExitStatus render(Arguments& arguments) {
    addRenderOptions(arguments);
    arguments.parse();
    if (const PostFormat* format = postFormatOf(arguments))
        return renderPost(arguments, *format);
    ImageExport job = jobOf(arguments);
    SourceFile file(arguments.operand(), arguments);
    file.report(file.fileProblems());

    const bool isHandout = job.worksheet && job.worksheet->hasProblems();
    if (isHandout && !arguments.has("diagram"))
        file.readAsProblems();
    const bool split = !isHandout && (job.isNumbered() || job.worksheet) && !arguments.has("moves") &&
                       arguments.text("game").toLower() != u"all";
    const RecordSelection usual{.moveLimit = split ? movesPerDiagramOfMany : 0};
    const std::optional<Excerpt> excerpt = file.excerpt(arguments, usual);
    if (!excerpt)
        return renderDocument(arguments, file, std::move(job));
    const bool faulty = file.report(excerpt->problems);
    if (faulty && excerpt->passages.empty())
        return Failed;
    choose(arguments, file, excerpt->passages.size(), job);
    // Problems are read from the record, and not from these diagrams.
    for (const QString& loss : isHandout && !arguments.has("diagram") ? QStringList() : excerpt->losses)
        file.report({{{}, Severity::Warning, loss}});
    if (faulty)
        return Failed;

    std::vector<Diagram> loose;
    for (const int index : job.indexes)
        loose.push_back(excerpt->passages[index].diagram);
    std::vector<RecordPart> parts = arguments.has("diagram") ? std::vector<RecordPart>() : file.parts(arguments, usual);
    draw(arguments, file, diagramsOf(std::move(loose), std::move(parts)), std::move(job));
    return Done;
}

ExitStatus writeTiles(Arguments& arguments) {
    addOverwriteOption(arguments);
    arguments.parse();
    const std::vector<PendingFile> tiles = tileSetFiles(arguments.operand());
    for (const PendingFile& tile : tiles) {
        if (!arguments.has("overwrite") && tile.overwritesDifferentFile())
            fail(fileExistsError(tile.path).value());
    }
    orFail(writeAllOrNone(tiles));
    return Done;
}

} // namespace boardmark::cli
