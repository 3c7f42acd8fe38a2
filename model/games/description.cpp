#include "model/games/description.h"

#include "model/chess/description.h"
#include "model/go/description.h"
#include "model/go/notes.h"

namespace boardmark {

QString describeCell(const Diagram& diagram, Cell cell) {
    return cellName(diagram, cell) + ", " +
           std::visit([&](const auto& own) { return describeContent(own, cell); }, diagram);
}

Captions captionsOf(const Diagram& diagram) {
    return std::visit([](const auto& own) { return captionsOf(own); }, diagram);
}

Diagram withoutCaptions(const Diagram& diagram) {
    const auto* figure = std::get_if<go::Diagram>(&diagram);
    return figure ? go::withOnlyNotes(*figure) : withCaption(diagram, {});
}

Diagram withCaption(const Diagram& diagram, const QString& text) {
    return std::visit([&](const auto& own) { return Diagram(withCaption(own, text)); }, diagram);
}

Diagram withRemark(const Diagram& diagram, const QString& remark) {
    if (const auto* figure = std::get_if<go::Diagram>(&diagram)) {
        go::Diagram remarked = *figure;
        remarked.caption = QString(go::captionWithoutNotes(*figure) + u'\n' + remark).trimmed();
        go::addNotes(remarked, go::notesForMoves(*figure), go::NoteNaming::ByCoordinates);
        return remarked;
    }
    return withCaption(diagram, QString(captionTextOf(diagram) + u'\n' + remark).trimmed());
}

QString captionTextOf(const Diagram& diagram) {
    if (const auto* figure = std::get_if<go::Diagram>(&diagram))
        return go::captionWithoutNotes(*figure).trimmed();
    const Captions captions = captionsOf(diagram);
    return QString(unstyled(captions.header) + u'\n' + unstyled(captions.footer)).trimmed();
}

QString titleOf(const Diagram& diagram) {
    const Captions captions = captionsOf(diagram);
    const QString title = QString(unstyled(captions.header) + u' ' + unstyled(captions.footer)).trimmed();
    return title.isEmpty() ? std::visit([](const auto& own) { return kindName(own); }, diagram) : title;
}

QString describe(const Diagram& diagram) {
    return std::visit([](const auto& own) { return describe(own); }, diagram);
}

} // namespace boardmark
