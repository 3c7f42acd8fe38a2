#include "views/render/writers/worksheet_items.h"

#include "model/games/description.h"

namespace boardmark {
namespace {

using Printed = std::variant<Diagram, QString>;

/// A label such as "Solution" leads into the words after it, and other paragraphs keep their lines.
void addText(QString& text, const QString& more) {
    const exercises::Label label = exercises::labelOf(text);
    const bool isLabel = label.kind != exercises::Label::Kind::None && text.size() <= label.range.end + 1;
    text += (text.isEmpty() || more.isEmpty() ? ""
             : !isLabel                       ? "\n"
             : text.back().isLetterOrNumber() ? ": "
                                              : " ") +
            more;
}

/// A line's heading and answers, with consecutive texts merged.
std::vector<Printed> mergedAnswersOf(const AnswerLine& line) {
    std::vector<Printed> merged;
    if (const QString heading = line.heading(); !heading.isEmpty())
        merged.emplace_back(heading);
    for (const Answer& answer : line.answers) {
        const auto* words = std::get_if<Words>(&answer);
        if (words && (merged.empty() || !std::holds_alternative<QString>(merged.back())))
            merged.emplace_back(QString());
        words ? addText(std::get<QString>(merged.back()), words->text().trimmed().toString())
              : void(merged.emplace_back(std::get<Diagram>(answer)));
    }
    return merged;
}

/// Attaches a short text to the diagram before it, or else after it.
std::vector<Printed> printedOf(const AnswerLine& line) {
    constexpr int longestCaption = 200;
    const std::vector<Printed> merged = mergedAnswersOf(line);
    std::vector<Printed> result;
    for (size_t index = 0; index < merged.size(); ++index) {
        const auto* text = std::get_if<QString>(&merged[index]);
        const bool isShort = text && text->size() <= longestCaption;
        if (isShort && !result.empty() && std::holds_alternative<Diagram>(result.back())) {
            result.back() = withRemark(std::get<Diagram>(result.back()), *text);
        } else if (isShort && index + 1 < merged.size()) {
            const auto& next = std::get<Diagram>(merged[++index]);
            // Under the board, a colon would lead nowhere.
            const QString lead = text->endsWith(u':') && captionTextOf(next).isEmpty() ? text->chopped(1) : *text;
            result.emplace_back(withRemark(withRemark(withoutCaptions(next), lead), captionTextOf(next)));
        } else {
            result.push_back(merged[index]);
        }
    }
    return result;
}

} // namespace

WorksheetItems plainItems(const DiagramSource& diagrams) {
    WorksheetItems items;
    const auto shared = std::make_shared<const DiagramSource>(diagrams);
    for (int index = 0; index < diagrams.count; ++index) {
        items.push_back({QString::number(index + 1), [shared, index] {
                             const SourcedDiagram item = shared->at(index);
                             return item.name.isEmpty() ? item.diagram : withCaption(item.diagram, item.name);
                         }});
    }
    return items;
}

WorksheetItems problemItems(const std::vector<Exercise>& exercises) {
    WorksheetItems items;
    for (int index = 0; index < std::ssize(exercises); ++index) {
        const Diagram problem = withRemark(exercises[index].problem, exercises[index].caption());
        items.push_back({QString::number(index + 1), [problem] { return Diagram(problem); }, {}, index});
    }
    return items;
}

WorksheetItems solutionItems(const std::vector<Exercise>& exercises) {
    constexpr int letters = 26;
    WorksheetItems items;
    for (int index = 0; index < std::ssize(exercises); ++index) {
        std::vector<Printed> answers;
        const Exercise cropped = croppedToContent(exercises[index]);
        for (const AnswerLine& line : cropped.lines)
            std::ranges::move(printedOf(line), std::back_inserter(answers));
        const bool several = std::ranges::count_if(answers, [](const Printed& answer) {
                                 return std::holds_alternative<Diagram>(answer);
                             }) > 1;
        int letter = 0;
        for (const Printed& answer : answers) {
            QString number = QString::number(index + 1);
            if (const auto* text = std::get_if<QString>(&answer)) {
                const bool goesOn = !items.empty() && items.back().exercise == index && !items.back().diagram;
                items.push_back({goesOn ? QString() : number, nullptr, *text, index});
                continue;
            }
            if (several)
                number += QString(letter / letters + 1, QChar(u'a' + letter % letters));
            ++letter;
            items.push_back({number, [diagram = std::get<Diagram>(answer)] { return diagram; }, {}, index});
        }
    }
    return items;
}

} // namespace boardmark
