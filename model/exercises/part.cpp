#include "model/exercises/part.h"

#include "model/exercises/positions.h"
#include "model/games/description.h"
#include "model/text/word_list.h"

namespace boardmark::exercises {
namespace {

/// The 3 in "3. Rd8" or "3) Rd8", or else 0.
int leadingNumberOf(QStringView text) {
    const int end = endOfAll(text, 0, isAsciiDigit);
    const QStringView rest = text.sliced(end);
    return !rest.isEmpty() && QStringView(u".):．、").contains(rest.front()) && !rest.startsWith(u"..")
               ? text.first(end).toInt()
               : 0;
}

} // namespace

bool Part::endsInColon() const {
    return text().trimmed().endsWith(u':') || text().trimmed().endsWith(u'：');
}

bool Part::isBareLabel() const {
    return label.kind != Label::Kind::None &&
           std::ranges::none_of(text().sliced(label.range.end), [](QChar c) { return c.isLetterOrNumber(); });
}

std::vector<TextRange> Part::sentences() const {
    std::vector<TextRange> sentences;
    for (const TextRange phrase : phrasesOf(text())) {
        const auto end = static_cast<int>(text().first(phrase.begin).trimmed().size());
        if (sentences.empty() || (end > label.range.end && endsSentence(text(), end - 1)))
            sentences.push_back(phrase);
        else
            sentences.back().end = phrase.end;
    }
    return sentences;
}

bool Part::isHiddenFrom(const Part& other) const {
    return !hidden.empty() && std::ranges::find(other.hidden, hidden.back()) == other.hidden.end();
}

void addText(Parts& parts, const Words& words, const Part& sample) {
    const QStringView text = words.text();
    const size_t first = parts.size();
    int labelEnd = 0;
    for (const TextRange phrase : text.trimmed().isEmpty() ? std::vector<TextRange>() : phrasesOf(text)) {
        const QStringView rest = text.sliced(phrase.begin);
        const bool startsLine = phrase.begin == 0 || text[phrase.begin - 1] == u'\n';
        const Label label = phrase.begin < labelEnd ? Label() : labelOf(rest);
        const int number = startsLine ? leadingNumberOf(rest) : 0;
        const bool isOwnLine = startsLine && sample.kind == Part::Kind::Prose;
        if (parts.size() > first && label.kind == Label::Kind::None && !isOwnLine) {
            parts.back().words.offsets.end = words.offsets.begin + phrase.end;
        } else {
            Part& part = parts.emplace_back(sample);
            part.words = words.part(phrase);
            part.label = label;
            part.startsBlock = phrase.begin == 0 || isOwnLine;
            part.itemNumber = phrase.begin == 0 && sample.itemNumber > 0 ? sample.itemNumber : number;
            labelEnd = std::max(labelEnd, phrase.begin + label.range.end);
        }
    }
    for (Part& part : std::span(parts).subspan(first)) {
        part.label.range.end = std::min(part.label.range.end, part.words.offsets.length());
        part.range = words.isInPost ? part.words.sourceRange() : sample.range;
    }
}

void cutLast(Parts& parts, int offset) {
    Part whole = std::move(parts.back());
    parts.pop_back();
    addText(parts, whole.words.part({0, offset}), whole);
    whole.itemNumber = 0;
    whole.footnotes.clear();
    addText(parts, whole.words.part({offset, whole.words.offsets.length()}), whole);
}

void addDiagram(Parts& parts, const Diagram& diagram, Part sample, bool addsCaptions) {
    const Part caption{
        .kind = Part::Kind::Caption, .range = sample.range, .hidden = sample.hidden, .unit = sample.unit};
    sample.kind = Part::Kind::Diagram;
    sample.diagram = std::make_shared<const Diagram>(withoutWords(diagram));
    parts.push_back(std::move(sample));
    if (addsCaptions)
        addText(parts, Words::plain(captionTextOf(diagram)), caption);
}

} // namespace boardmark::exercises
