#include "parsers/notation/pgn/comments.h"

#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"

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

constexpr int diagramNag = 201;

void addSigns(Commentary& commentary, QStringView text, const Movetext::Node& node) {
    const auto add = [&](QStringView sign) {
        const bool judgesMove = sign.startsWith(u'!') || sign.startsWith(u'?');
        if (!sign.isEmpty() && !commentary.signs.contains(sign))
            commentary.signs += (judgesMove && commentary.signs.isEmpty() ? "" : " ") + sign.toString();
    };
    const QStringView word = node.word.in(text);
    QStringView attached(std::find_if_not(word.rbegin(), word.rend(), chess::isAnnotationSymbol).base(), word.end());
    // Drop the check sign, which is regenerated from the position.
    if (attached.size() < word.size() && !attached.startsWith(u"+-") && !attached.startsWith(u"+="))
        attached = {std::ranges::find_if(attached, [](QChar c) { return c != u'+' && c != u'#'; }), attached.end()};
    add(attached.size() < word.size() ? attached : QStringView());
    for (const TextRange range : node.remarks) {
        for (const QString& remark :
             range.in(text).toString().replace(u'$', QStringLiteral(" $")).simplified().split(u' ')) {
            const int nag = remark.startsWith(u'$') ? remark.sliced(1).toInt() : 0;
            commentary.ticked = commentary.ticked || nag == diagramNag;
            if (nag > 0)
                add(signOfNag(nag));
            else if (remark == u"N" ||
                     (!remark.startsWith(u'$') && std::ranges::all_of(remark, chess::isAnnotationSymbol)))
                add(remark);
        }
    }
}

/// Chess.com's "g1f3;keyPressed;none;…", where the key that was held chooses the colour.
void addChessComMarks(QStringList& marks, QStringView list, bool areArrows) {
    for (const QString& item : list.toString().simplified().remove(u' ').split(u',', Qt::SkipEmptyParts)) {
        const QString key = item.section(u';', 2, 2);
        const bool isRed = (key == u"ctrl") == areArrows;
        marks += (key == u"shift" ? u'G' : key == u"alt" ? u'B' : isRed ? u'R' : u'Y') + item.section(u';', 0, 0);
    }
}

} // namespace

QStringView signOfNag(int nag) {
    constexpr std::array<std::pair<int, QStringView>, 27> signs{
        {{1, u"!"},   {2, u"?"},   {3, u"!!"},  {4, u"??"},  {5, u"!?"},  {6, u"?!"}, {7, u"□"},
         {10, u"="},  {11, u"="},  {13, u"∞"},  {14, u"+="}, {15, u"=+"}, {16, u"±"}, {17, u"∓"},
         {18, u"+-"}, {19, u"-+"}, {22, u"⨀"},  {23, u"⨀"},  {36, u"↑"},  {37, u"↑"}, {40, u"→"},
         {41, u"→"},  {44, u"=∞"}, {45, u"=∞"}, {132, u"⇆"}, {133, u"⇆"}, {146, u"N"}}};
    const auto* found = std::ranges::find(signs, nag, &std::pair<int, QStringView>::first);
    return found == signs.end() ? QStringView() : found->second;
}

Commentary Commentary::of(QStringView text, const Movetext::Node& node) {
    static const Pattern tick(
        QStringLiteral(R"((?:\bDiagra(?:m|mm|mme|ma) *)?\[#\]|^\s*Diagra(?:m|mm|mme|ma) *#|\[pgndiagram\]|^\s*#\s*$)"));
    Commentary commentary;
    addSigns(commentary, text, node);
    for (const TextRange range : node.comments) {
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
            for (const QStringView name : {u"[%c_arrow", u"[%c_highlight"}) {
                if (command.startsWith(name))
                    addChessComMarks(commentary.marks, command.sliced(name.size()), name.endsWith(u'w'));
            }
            prose += rest.first(open);
            prose += u'\t';
            rest = rest.sliced(close + 1);
        }
        prose += rest;
        if ((prose.contains(u'#') || prose.contains(u'[')) && tick.foundIn(prose)) {
            commentary.ticked = true;
            prose = tick.replacedIn(prose, QStringLiteral("\t"));
        }
        addProse(commentary.prose, prose);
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
            losses += Tr::tr("The mark “%1” is not shown.").arg(shortenedForMessage(mark));
    }
    return losses;
}

} // namespace boardmark::pgn
