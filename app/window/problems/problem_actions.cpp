#include "app/window/problems/problem_actions.h"

#include "app/window/handout/handout_panel.h"
#include "parsers/exercises/post_exercises.h"

namespace boardmark {

void ProblemActions::addTo(QMenu& menu) {
    const auto addMark = [&](const char* name, const QString& title, ProblemMark mark, const QString& done) {
        add(menu, name, title, {}, Needs::Diagram, [=, this] {
            const Command command = commands::markProblemPart(editor().span().range.end - 1, mark);
            const Result<Patch> patch = editor().plan(command);
            if (patch && !patch->replacements().empty())
                editor().apply(*patch, command);
            feedback().showStatus(patch ? done : patch.error());
        });
    };
    addMark("markProblem", Tr::tr("This starts a &problem"), ProblemMark::Problem,
            Tr::tr("A handout prints it as a problem."));
    addMark("markSolution", Tr::tr("This is its &solution"), ProblemMark::Solution,
            Tr::tr("A handout prints it as the solution."));
    addMark("markFailure", Tr::tr("This is a &failure"), ProblemMark::Failure,
            Tr::tr("A handout prints it as a failure."));
    add(menu, "editQuestion", Tr::tr("Edit the &question…"), {}, Needs::Diagram, [this] { editQuestion(); });
}

void ProblemActions::editQuestion() {
    const int diagram = editor().current();
    const std::vector<Exercise> exercises = exercisesIn(document().post(), {diagram});
    if (const std::optional<QString> question =
            exercises.empty() ? std::nullopt : askForQuestion(window(), exercises.front()))
        runner().run(commands::rewordQuestion(diagram, *question));
}

} // namespace boardmark
