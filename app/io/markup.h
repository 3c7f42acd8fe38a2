#pragma once

#include "parsers/format.h"
#include "parsers/records/record.h"
#include "parsers/text/encoding.h"
#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// Diagrams written out, with what that lost.
struct Markup {
    QString text;
    QStringList losses;
};

/// Something diagrams convert to: a format or, where `format` is null, SGF.
struct Target {
    const Format* format = nullptr;

    QString id() const;
    QString title() const;
    Game game() const;
    int moveLimit() const;
    /// What stands between two diagrams.
    QString separator() const;
};

std::vector<Target> allTargets();

/// `diagram` is of the target's game.
Markup markupOf(const Diagram& diagram, Target target);

/// A whole post or article: the diagrams with their prose between them.
Markup markupOf(const Excerpt& excerpt, Target target);

/// The plain ASCII boards in a text. No passages if it has none.
Excerpt asciiExcerpt(QStringView text);

/// The diagrams of a text, each parsed when asked for.
DiagramSource diagramsIn(const DecodedText& document, std::vector<Span> spans);
/// Diagrams that have no text of their own get the first markup that holds them whole as their source.
DiagramSource diagramsOf(std::vector<Diagram> diagrams);

} // namespace boardmark
