#include "app/io/markup.h"

#include "model/tr.h"
#include "parsers/editing/patch.h"
#include "parsers/records/ascii/ascii_board.h"
#include "parsers/records/sgf/sgf_writer.h"
#include "parsers/registry.h"

namespace boardmark {
namespace {

QString fullestMarkup(const Diagram& diagram) {
    for (const Format* format : allFormats()) {
        if (format->game() != gameOf(diagram))
            continue;
        if (const Fitted fitted = format->fit(diagram); refusalOf(fitted).isEmpty())
            return format->write(fitted.diagram);
    }
    return markupOf(diagram, gameOf(diagram) == Game::Go ? Target{} : Target{&defaultFormat(Game::Chess)}).text;
}

} // namespace

QString Target::id() const {
    return format ? format->id() : QStringLiteral("sgf");
}

QString Target::title() const {
    return format ? format->title() : Tr::tr("SGF game record");
}

Game Target::game() const {
    return format ? format->game() : Game::Go;
}

int Target::moveLimit() const {
    return format ? format->moveLimit() : 0;
}

QString Target::separator() const {
    return id() == u"fen" ? QStringLiteral("\n") : QStringLiteral("\n\n");
}

std::vector<Target> allTargets() {
    std::vector<Target> targets;
    for (const Format* format : allFormats())
        targets.push_back({format});
    targets.emplace_back();
    return targets;
}

Markup markupOf(const Diagram& diagram, Target target) {
    if (!target.format) {
        const auto written = sgf::write(std::get<go::Diagram>(diagram));
        return {written.text.trimmed(), written.losses};
    }
    const Conversion conversion = convertDiagram(diagram, *target.format);
    return {writeAll(conversion.diagrams, *target.format), conversion.losses};
}

Markup markupOf(const Excerpt& excerpt, Target target) {
    QStringList parts;
    QStringList losses = excerpt.losses;
    const auto addProse = [&](const QString& text) {
        if (target.format && !text.trimmed().isEmpty())
            parts += target.format->prose(withLineFeeds(text).trimmed());
    };
    addProse(excerpt.introduction);
    int number = 0;
    for (const Passage& passage : excerpt.passages) {
        // A record's footer only names the move, which a FEN does by its fields.
        Diagram diagram = passage.diagram;
        if (auto* position = std::get_if<chess::Diagram>(&diagram); position && target.id() == u"fen")
            position->footer.clear();
        const Markup markup = markupOf(diagram, target);
        parts += markup.text;
        ++number;
        for (const QString& loss : markup.losses)
            losses += excerpt.passages.size() > 1 ? Tr::tr("Diagram %1: %2").arg(number).arg(loss) : loss;
        addProse(passage.prose);
    }
    return {parts.join(target.separator()), losses};
}

Excerpt asciiExcerpt(QStringView text) {
    Excerpt boards;
    for (go::Diagram& board : readAsciiBoards(text))
        boards.passages.push_back({std::move(board), {}});
    return boards;
}

DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans) {
    const auto shared = std::make_shared<const std::vector<Span>>(std::move(spans));
    return {static_cast<int>(shared->size()), [document, shared](int index) {
                const Span& span = (*shared)[index];
                const QStringView source = span.range.in(document.text);
                return SourcedDiagram{span.format->parse(source).diagram,
                                      encodeText(source.toString(), {.lineEnd = document.format.lineEnd}).value_or("")};
            }};
}

DiagramSource diagramsOf(std::vector<Diagram> diagrams) {
    const auto shared = std::make_shared<const std::vector<Diagram>>(std::move(diagrams));
    return {static_cast<int>(shared->size()), [shared](int index) {
                return SourcedDiagram{(*shared)[index], fullestMarkup((*shared)[index]).toUtf8()};
            }};
}

} // namespace boardmark
