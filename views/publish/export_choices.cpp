#include "views/publish/export_choices.h"

#include <QLocale>

namespace boardmark {

QVariantMap withExportDefaults(const QVariantMap& values) {
    const bool letter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    QVariantMap all{{"type", "png"},
                    {"scope", "current"},
                    {"theme", "window"},
                    {"unit", "px"},
                    {"pixels", 800},
                    {"millimetres", 80},
                    {"cellPixels", 40},
                    {"cellMillimetres", 6},
                    {"paperCell", 0},
                    {"captionFont", ""},
                    {"captionPoints", 0},
                    {"dpi", 300},
                    {"coordinates", "own"},
                    {"captions", true},
                    {"transparent", false},
                    {"outlines", false},
                    {"source", true},
                    {"delay", 900},
                    {"title", ""},
                    {"columns", 2},
                    {"rows", 3},
                    {"moves", "shown"},
                    {"turnBlack", false},
                    {"turnSign", false},
                    {"pieceCount", false},
                    {"crop", true},
                    {"failures", true},
                    {"nameLine", false},
                    {"answerLines", 0},
                    {"part", "whole"},
                    {"shortNumbers", false},
                    {"layout", allPageLayouts().front().name},
                    {"postPaper", "layout"},
                    {"textFont", ""},
                    {"figurines", false},
                    {"paper", letter ? "letter" : "a4"}};
    all.insert(values);
    return all;
}

ExportChoices exportChoicesOf(const QVariantMap& values, const Style& style, QRect selection) {
    const QVariantMap all = withExportDefaults(values);
    const auto text = [&](const char* key) { return all[key].toString(); };
    const auto number = [&](const char* key, int lowest, int highest) {
        return std::clamp(all[key].toInt(), lowest, highest);
    };
    const auto measure = [&](const char* key, qreal lowest, qreal highest) {
        return std::clamp(all[key].toDouble(), lowest, highest);
    };
    const bool worksheet = text("type") == u"worksheet";
    ExportChoices choices{.type =
                              worksheet ? ImageType::Pdf : imageTypeOf(u'.' + text("type")).value_or(ImageType::Png),
                          .allDiagrams = worksheet || text("scope") == u"all",
                          .image = {.style = style},
                          .frameMilliseconds = number("delay", 20, 60000)};
    choices.paper = paperNamed(text("paper")).value_or(QPageSize::A4);
    choices.post = text("type").startsWith(u"post-") ? postFormatOf(text("type").section(u'-', 1, 1)) : nullptr;
    if (const PageLayout* layout = pageLayoutNamed(text("layout"));
        layout && choices.post && choices.post->isOnPaper()) {
        choices.look.layout = layout;
        choices.look.font = text("textFont");
        choices.paper = paperNamed(text("postPaper")).value_or(layout->paper.value_or(choices.paper));
    }
    choices.look.figurines = all["figurines"].toBool();
    choices.look.playable = text("type").endsWith(u"-playable");
    ImageOptions& image = choices.image;
    if (const Theme* theme = themeNamed(text("theme") == u"window" ? choices.look.layout->theme : text("theme")))
        image.style.theme = theme;
    // On pages, all diagrams share one cell size.
    if (worksheet || choices.post)
        image.cellMillimetres = worksheet || choices.post->isOnPaper() ? measure("paperCell", 0, 100) : 0;
    else if (text("unit") == u"mm")
        image.millimetres = number("millimetres", 5, 2000);
    else if (text("unit") == u"cell-mm")
        image.cellMillimetres = measure("cellMillimetres", 1, 100);
    else if (text("unit") == u"cell-px")
        image.cell = number("cellPixels", 4, 1000);
    else
        image.width = number("pixels", 16, maxImageSide);
    if (image.isSizedForPaper())
        image.dpi = number("dpi", 30, 2400);
    image.captionFamily = text("captionFont");
    image.captionPoints = measure("captionPoints", 0, 72);
    if (text("coordinates") != u"own")
        image.coordinates = text("coordinates") == u"on";
    image.shortNumbers = all["shortNumbers"].toBool();
    image.chess = {all["turnSign"].toBool(), all["pieceCount"].toBool()};
    if (text("part") == u"pieces" || (text("part") == u"selection" && !selection.isEmpty()))
        image.chess.part = text("part") == u"pieces" ? QRect() : selection;
    image.captions = all["captions"].toBool();
    image.transparent = all["transparent"].toBool() && !choices.post && choices.type != ImageType::Jpeg &&
                        choices.type != ImageType::Gif;
    image.textAsOutlines = all["outlines"].toBool();
    image.embedSource = all["source"].toBool();
    if (worksheet) {
        using Moves = WorksheetOptions::Moves;
        choices.worksheet = {text("title"), choices.paper, number("columns", 1, WorksheetOptions::mostPerSide),
                             number("rows", 1, WorksheetOptions::mostPerSide)};
        choices.worksheet->orientsForSideToMove = all["turnBlack"].toBool();
        choices.worksheet->crops = all["crop"].toBool();
        choices.worksheet->showsFailures = all["failures"].toBool();
        choices.worksheet->hasNameLine = all["nameLine"].toBool();
        choices.worksheet->answerLines = number("answerLines", 0, WorksheetOptions::mostAnswerLines);
        if (text("moves") == u"hidden")
            choices.worksheet->moves = Moves::Hidden;
        else if (text("moves") == u"solutions")
            choices.worksheet->moves = Moves::SolutionsAtEnd;
    }
    return choices;
}

} // namespace boardmark
