#include "views/render/writers/worksheet_items.h"

#include "model/games/description.h"

namespace boardmark {
namespace {

/// Merges consecutive texts, and attaches a short one to the diagram before it, or else after it.
std::vector<Answer> joined(const std::vector<Answer>& answers) {
    constexpr int longestCaption = 200;
    std::vector<Answer> texts;
    for (const Answer& answer : answers) {
        auto* last = texts.empty() ? nullptr : std::get_if<QString>(&texts.back());
        if (const auto* text = std::get_if<QString>(&answer); text && last)
            *last += u' ' + *text;
        else
            texts.push_back(answer);
    }
    std::vector<Answer> result;
    for (size_t index = 0; index < texts.size(); ++index) {
        const auto* text = std::get_if<QString>(&texts[index]);
        const bool isShort = text && text->size() <= longestCaption;
        if (isShort && !result.empty() && std::holds_alternative<Diagram>(result.back()))
            result.back() = withRemark(std::get<Diagram>(result.back()), *text);
        else if (isShort && index + 1 < texts.size())
            result.emplace_back(withRemark(std::get<Diagram>(texts[++index]), *text));
        else
            result.push_back(texts[index]);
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
    for (const Exercise& exercise : exercises)
        items.push_back({QString::number(items.size() + 1), [problem = exercise.problem] { return problem; }});
    return items;
}

WorksheetItems solutionItems(const std::vector<Exercise>& exercises) {
    constexpr int letters = 26;
    WorksheetItems items;
    for (size_t index = 0; index < exercises.size(); ++index) {
        const std::vector<Answer> answers = joined(croppedToContent(exercises[index]).answers);
        const bool several = std::count_if(answers.begin(), answers.end(), [](const Answer& answer) {
                                 return std::holds_alternative<Diagram>(answer);
                             }) > 1;
        int letter = 0;
        for (const Answer& answer : answers) {
            QString number = QString::number(index + 1);
            if (const auto* text = std::get_if<QString>(&answer)) {
                items.push_back({number, nullptr, *text});
                continue;
            }
            if (several)
                number += QString(letter / letters + 1, QChar(u'a' + letter % letters));
            ++letter;
            items.push_back({number, [diagram = std::get<Diagram>(answer)] { return diagram; }});
        }
    }
    return items;
}

} // namespace boardmark
