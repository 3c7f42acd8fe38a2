#include "parsers/registry/conversion.h"

#include "model/games/description.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/notation/games/common.h"
#include "parsers/prose/bbcode/bbcode.h"
#include "parsers/prose/plain/plain.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"

#include <QHash>

namespace boardmark {

namespace {

/// A dialect escapes only its own markup. This breaks up that of diagrams too, such as a FEN or `$$` lines.
QString withoutDiagrams(const QString& prose, const Dialect& dialect) {
    Replacements signs;
    for (const Span& span : scanAll(prose)) {
        for (int at = span.range.begin; at < span.range.end; ++at) {
            if (QStringView(u"/%$[{").contains(prose[at]))
                signs.push_back(
                    {{at, at + 1}, dialect.escapeCharacter(prose, at).replace(QChar(Patterns::wordJoiner), u' ')});
        }
    }
    return applied(prose, signs);
}

size_t overlaysIn(const Diagram& diagram) {
    const auto* position = std::get_if<chess::Diagram>(&diagram);
    return position ? position->overlays.items.size() : 0;
}

/// The diagrams of a post with its prose as plain text.
Excerpt excerptOf(const Post& post) {
    Excerpt excerpt;
    // A heading, or a paragraph that ends in a colon, introduces a diagram that directly follows it.
    QString leadIn;
    const auto settle = [&] {
        (excerpt.passages.empty() ? excerpt.introduction : excerpt.passages.back().prose)
            .add(std::exchange(leadIn, {}));
    };
    for (const article::Block& block : articleOf(post)) {
        if (block.kind == article::Block::Kind::Diagram) {
            excerpt.passages.push_back({post.parse(block.number).diagram, std::exchange(leadIn, {})});
            continue;
        }
        addParagraph(leadIn, block.isSpoilerTitle() ? QString() : block.words());
        if (block.kind != article::Block::Kind::Heading && !leadIn.endsWith(u':'))
            settle();
    }
    settle();
    return excerpt;
}

} // namespace

QStringList lostExtras(const QStringList& before, const QStringList& after) {
    QHash<QString, int> kept;
    for (const QString& extra : after)
        ++kept[extra.simplified()];
    QStringList losses;
    for (const QString& extra : before) {
        if (kept[extra.simplified()]-- <= 0)
            losses += Tr::tr("“%1” is not part of the diagram, and would be removed.").arg(extra.simplified());
    }
    losses.removeDuplicates();
    return losses;
}

Markup markupOf(QStringView source, const Format& format, const Writer& writer) {
    Markup markup = writer.convert(format.parse(source).diagram);
    markup.losses += lostExtras(format.extras(source));
    return markup;
}

QString escapedProse(const QString& text, const Dialect& dialect) {
    return withoutDiagrams(dialect.escape(text), dialect);
}

QString proseOf(const Prose::Part& part, const Writer& writer, const Dialect* dialect) {
    // A plain text takes on the dialect of the first markup that is put into it.
    if (!dialect || dialect == &prose::plainDialect())
        dialect = writer.nativeDialect() ? writer.nativeDialect() : &prose::bbcodeDialect();
    if (!writer.holdsProse())
        return {};
    const QString text = escapedProse(withLineFeeds(part.text).trimmed(), *dialect);
    const Patterns& patterns = dialect->patterns();
    if (part.style == Prose::Style::Heading)
        return patterns.sectionHeading().arg(text);
    return patterns.paragraph.arg(part.style == Prose::Style::MainLine ? patterns.bold.front().arg(text) : text);
}

Markup markupOf(const Excerpt& excerpt, const Writer& writer) {
    const auto* whole = writer.as<PostWriter>();
    return whole ? whole->convertPost(excerpt) : markupOf(excerpt, std::vector{&writer});
}

Markup markupOf(const Excerpt& excerpt, const std::vector<const Writer*>& writers, const Dialect* dialect) {
    Markup whole{.losses = excerpt.losses};
    const auto add = [&](const QString& text, const Writer& writer) {
        const QString separator = writers.size() == 1 ? writer.separator() : QStringLiteral("\n\n");
        whole.text += whole.text.isEmpty() || text.isEmpty() ? text : separator + text;
    };
    const auto addProse = [&](const Prose& prose, const Writer& writer, const Relabelling& letters) {
        for (const Prose::Part& part : prose.parts()) {
            if (part.text.trimmed().isEmpty())
                continue;
            const QString text = proseOf({relabelled(part.text, letters), part.style}, writer, dialect);
            if (text.isEmpty())
                whole.losses += Tr::tr("This markup has no place for the comments and moves between the diagrams.");
            add(text, writer);
        }
    };
    Prose introduction = excerpt.introduction;
    int number = 0;
    for (const CommentedDiagram& passage : excerpt.passages) {
        ++number;
        const auto lose = [&](const QString& loss) {
            whole.losses += excerpt.passages.size() > 1 ? Tr::tr("Diagram %1: %2").arg(number).arg(loss) : loss;
        };
        const auto own = std::ranges::find_if(
            writers, [&](const Writer* writer) { return writer->game() == gameOf(passage.diagram); });
        if (own == writers.end()) {
            lose(Tr::tr("This diagram is of the other game, and is left out."));
            continue;
        }
        const Writer& writer = **own;
        const bool dropsCaption = passage.hasGeneratedCaption && !writer.holdsCaptions();
        const Markup markup = writer.convert(dropsCaption ? withoutCaptions(passage.diagram) : passage.diagram);
        addProse(std::exchange(introduction, {}), writer, markup.relabelled);
        addProse(passage.leadIn, writer, markup.relabelled);
        add(markup.text, writer);
        std::ranges::for_each(markup.losses, lose);
        addProse(passage.prose, writer, markup.relabelled);
    }
    addProse(introduction, *writers.front(), {});
    whole.losses.removeDuplicates();
    return whole;
}

Markup markupOf(const Post& post, const Writer& writer) {
    if (const auto* lines = writer.as<LineWriter>())
        return lines->convertLines(mentionsOf(post), [&](int index) { return post.parse(index).diagram; });
    const Excerpt whole = excerptOf(post);
    Excerpt own{.introduction = whole.introduction};
    for (int index = 0; index < post.count(); ++index) {
        const Span& span = post.spans[index];
        QStringList losses = lostExtras(span.reader().extras(span.range.in(post.text)));
        if (span.format->game() == writer.game()) {
            own.passages.push_back(whole.passages[index]);
        } else {
            losses = {Tr::tr("This diagram is of the other game, and is left out.")};
            (own.passages.empty() ? own.introduction : own.passages.back().prose).append(whole.passages[index].prose);
        }
        for (const QString& loss : losses)
            own.losses += Tr::tr("Diagram %1: %2").arg(index + 1).arg(loss);
    }
    return own.passages.empty() ? Markup() : markupOf(own, writer);
}

bool writesWholePost(const Writer& writer) {
    return writer.as<PostWriter>() || writer.as<LineWriter>();
}

QString losslessMarkup(const Diagram& diagram) {
    for (const Format* format : allFormats()) {
        if (format->game() != gameOf(diagram))
            continue;
        if (const Fitted fitted = format->fit(diagram);
            fitted.acceptable() && overlaysIn(fitted.diagram) == overlaysIn(diagram))
            return format->write(fitted.diagram);
    }
    if (overlaysIn(diagram) > 0 && withoutCaptions(diagram) != diagram)
        return losslessMarkup(withoutCaptions(diagram));
    for (const Writer* writer : allWriters()) {
        if (writer->game() == gameOf(diagram) && !writer->fileSuffix().isEmpty() && !writesWholePost(*writer))
            return writer->convert(diagram).text;
    }
    return defaultFormat(gameOf(diagram)).convert(diagram).text;
}

} // namespace boardmark
