#include "parsers/records/pgn/comments.h"

#include "model/chess/overlays.h"
#include "model/chess/position.h"
#include "model/tr.h"
#include "parsers/records/common.h"
#include "parsers/text/searching.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

/// Lines are wrapped at any blank, so only an empty line is a break.
void addProse(QString& prose, const QString& comment) {
    QString paragraph;
    for (const QString& line : withLineFeeds(comment).split(u'\n')) {
        if (line.trimmed().isEmpty())
            addParagraph(prose, std::exchange(paragraph, {}).simplified());
        else
            paragraph += line + u' ';
    }
    addParagraph(prose, paragraph.simplified());
}

} // namespace

Commentary Commentary::of(QStringView text, const std::vector<TextRange>& comments) {
    Commentary commentary;
    for (const TextRange range : comments) {
        QStringView rest = range.in(text);
        QString prose;
        while (true) {
            const qsizetype open = rest.indexOf(u"[%");
            const qsizetype close = open < 0 ? open : rest.indexOf(u']', open);
            if (close < 0)
                break;
            const QStringView command = rest.sliced(open, close - open);
            if (hasAt(command, 0, u"[%csl") || hasAt(command, 0, u"[%cal"))
                commentary.marks +=
                    command.sliced(5).toString().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
            prose += rest.first(open);
            prose += u'\t';
            rest = rest.sliced(close + 1);
        }
        addProse(commentary.prose, prose + rest.toString());
    }
    commentary.marks.removeDuplicates();
    return commentary;
}

QStringList drawMarks(chess::Diagram& diagram, const QStringList& marks) {
    QStringList losses;
    for (const QString& mark : marks) {
        if (const std::optional<chess::Overlay> overlay = chess::overlayNamed(mark))
            diagram.overlays.items.push_back(*overlay);
        else
            losses += Tr::tr("The mark “%1” is not shown.").arg(quotable(mark));
    }
    return losses;
}

} // namespace boardmark::pgn
