#include "app/window/handout/handout_panel.h"

#include "app/engine/soundness.h"
#include "app/window/handout/exercise_tree.h"
#include "app/window/workspace/job_progress.h"
#include "model/text/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace boardmark {
namespace {

using Place = ExerciseTree::Place;

QSpinBox* spinBox(const char* name, const QString& title, std::pair<int, int> range, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setRange(range.first, range.second);
    box->setValue(value);
    return box;
}

} // namespace

HandoutPanel::HandoutPanel(Handout& handout, Settings& settings)
    : m_handout(handout), m_settings(settings), m_tree(new ExerciseTree(handout)), m_message(new QLabel),
      m_job(new JobProgress) {
    constexpr int panelWidth = 400;
    setFixedWidth(panelWidth);
    m_message->setObjectName("handoutMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeFilter());
    column->addWidget(m_tree, 1);
    column->addLayout(makeCorrections());
    column->addLayout(makeOrder());
    m_checks = new QWidget;
    m_checks->setLayout(makeChecks());
    column->addWidget(m_checks);
    column->addWidget(m_job);
    column->addWidget(m_message);
    m_job->hide();

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &HandoutPanel::showCurrent);
    connect(m_tree, &ExerciseTree::choiceChanged, this, &HandoutPanel::refresh, Qt::QueuedConnection);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this] {
        if (m_tree->currentPlace().line == Place::none)
            editQuestion();
    });
    m_tree->addAction(Tr::tr("Undo"), QKeySequence::Undo, this, [this] {
        if (m_handout.source().undo())
            correct({});
    });
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void HandoutPanel::showEvent(QShowEvent* /*event*/) {
    if (m_tree->topLevelItemCount() == 0)
        refresh();
}

QPushButton* HandoutPanel::addButton(QLayout& layout, const char* name, const QString& title,
                                     const std::function<void()>& act) {
    auto* button = new QPushButton(title);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    layout.addWidget(button);
    return button;
}

QLayout* HandoutPanel::makeFilter() {
    auto* form = new QFormLayout;
    const ExerciseSource::Range& range = m_handout.range();
    if (m_handout.source().isPost())
        return form;
    const std::pair<int, int> ratings = range.ratings.value_or(std::pair(0, 0));
    auto* theme = new QComboBox(this);
    theme->setObjectName("puzzleTheme");
    theme->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    theme->addItems(QStringList{Tr::tr("Any")} + range.themes);
    QSpinBox* lowest = spinBox("lowestRating", Tr::tr("Lowest rating"), {0, ratings.second}, ratings.first);
    QSpinBox* highest = spinBox("highestRating", Tr::tr("Highest rating"), {0, ratings.second}, ratings.second);
    QSpinBox* most = spinBox("mostProblems", Tr::tr("At most"), {1, ExerciseSource::mostProblems}, range.usualCount);
    auto* between = new QHBoxLayout;
    between->addWidget(lowest, 1);
    between->addWidget(new QLabel(QStringLiteral("–")));
    between->addWidget(highest, 1);
    form->addRow(Tr::tr("Motif"), theme);
    form->addRow(Tr::tr("Rating"), between);
    form->addRow(Tr::tr("At most"), most);
    form->setRowVisible(0, !range.themes.isEmpty());
    form->setRowVisible(1, range.ratings.has_value());

    const auto filter = [=, this] {
        const std::pair wanted(lowest->value(), highest->value());
        m_handout.setFilter({wanted == ratings ? std::nullopt : std::optional(wanted),
                             theme->currentIndex() == 0 ? QString() : theme->currentText()},
                            most->value());
        refresh();
    };
    connect(theme, &QComboBox::currentIndexChanged, this, filter);
    for (QSpinBox* box : {lowest, highest, most})
        connect(box, &QSpinBox::valueChanged, this, filter);
    return form;
}

QLayout* HandoutPanel::makeCorrections() {
    auto* upper = new QHBoxLayout;
    auto* lower = new QHBoxLayout;
    m_marks = {
        addButton(*lower, "markProblem", Tr::tr("This starts a &problem"), [this] { mark(ProblemMark::Problem); }),
        addButton(*upper, "markSolution", Tr::tr("This is its &solution"), [this] { mark(ProblemMark::Solution); }),
        addButton(*upper, "markFailure", Tr::tr("This is a &failure"), [this] { mark(ProblemMark::Failure); })};
    addButton(*lower, "editQuestion", Tr::tr("Edit the &question…"), [this] { editQuestion(); });
    auto* rows = new QVBoxLayout;
    rows->addLayout(upper);
    rows->addLayout(lower);
    return rows;
}

QLayout* HandoutPanel::makeOrder() {
    auto* row = new QHBoxLayout;
    auto* order = new QComboBox;
    order->setObjectName("order");
    order->setAccessibleName(Tr::tr("Order"));
    order->addItem(Tr::tr("In their own order"), static_cast<int>(Handout::Order::AsWritten));
    if (m_handout.range().ratings)
        order->addItem(Tr::tr("Easiest first"), static_cast<int>(Handout::Order::ByRating));
    order->addItem(Tr::tr("Shuffled"), static_cast<int>(Handout::Order::Shuffled));
    connect(order, &QComboBox::activated, this, [=, this] {
        m_handout.sort(static_cast<Handout::Order>(order->currentData().toInt()));
        refresh();
    });
    row->addWidget(order, 1);
    addButton(*row, "printEarlier", Tr::tr("&Earlier"), [this] { move(-1); });
    addButton(*row, "printLater", Tr::tr("&Later"), [this] { move(1); });
    return row;
}

QLayout* HandoutPanel::makeChecks() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    addButton(*row, "checkOne", Tr::tr("Check &this one"), [this] {
        if (const Exercise* exercise = currentExercise())
            check({*exercise});
    })->setToolTip(Tr::tr("Has a chess engine check that the solution works, and is the only one."));
    addButton(*row, "checkAll", Tr::tr("Check &all"), [this] { check(m_handout.chosen()); });
    addButton(*row, "chooseEngine", Tr::tr("En&gine…"), [this] { askForEngine(this, m_settings); });
    return row;
}

const Exercise* HandoutPanel::currentExercise() {
    const int entry = m_tree->currentPlace().entry;
    return entry == Place::none ? nullptr : &m_handout.entries()[entry].exercise;
}

void HandoutPanel::refresh() {
    m_tree->rebuild();
    const std::vector<Handout::Entry>& entries = m_handout.entries();
    const auto doubtful = std::ranges::count_if(entries, [&](const Handout::Entry& entry) {
        const bool isFaulty = !m_handout.faultsOf(entry.exercise).value_or(QStringList()).isEmpty();
        return entry.isChosen && (isFaulty || !entry.exercise.doubts.isEmpty());
    });
    m_checks->setVisible(std::ranges::any_of(entries, isCheckable, &Handout::Entry::exercise));
    say(Tr::tr("Problems: %1. Doubtful: %2.")
            .arg(std::ranges::count(entries, true, &Handout::Entry::isChosen))
            .arg(doubtful) +
        (m_handout.hasMore() ? u' ' + Tr::tr("There are more than these.") : QString()));
    emit changed();
    showCurrent();
}

void HandoutPanel::showCurrent() {
    const Place place = m_tree->currentPlace();
    const bool isPost = m_handout.source().isPost();
    m_marks[0]->setVisible(isPost);
    m_marks[0]->setEnabled(place.line != Place::none);
    for (QPushButton* button : {m_marks[1], m_marks[2]})
        button->setEnabled(place.line != Place::none || (isPost && place.entry != Place::none));
    const std::span earlier = std::span(m_handout.entries()).first(std::max(place.entry, 0));
    if (place.entry != Place::none && m_handout.entries()[place.entry].isChosen)
        emit problemChosen(static_cast<int>(std::ranges::count(earlier, true, &Handout::Entry::isChosen)),
                           place.line != Place::none);
}

void HandoutPanel::say(const QString& message) {
    m_message->setText(message);
}

void HandoutPanel::correct(const Result<>& outcome) {
    if (!outcome)
        return say(outcome.error());
    m_handout.reload();
    refresh();
}

void HandoutPanel::mark(ProblemMark mark) {
    const Place place = m_tree->currentPlace();
    if (const Exercise* exercise = currentExercise())
        correct(m_handout.source().mark(*exercise, place.line == Place::none ? nullptr : &exercise->lines[place.line],
                                        place.words == Place::none ? nullptr : &exercise->question[place.words], mark));
}

void HandoutPanel::editQuestion() {
    const Exercise* current = currentExercise();
    if (!current)
        return;
    // A check may end, and the list change, while the user types.
    const Exercise exercise = *current;
    if (const std::optional<QString> question = askForQuestion(this, exercise))
        correct(m_handout.source().reword(exercise, *question));
}

void HandoutPanel::move(int step) {
    const int entry = m_tree->currentPlace().entry;
    if (entry == Place::none || entry + step < 0 || entry + step >= std::ssize(m_handout.entries()))
        return;
    m_handout.swap(entry, entry + step);
    refresh();
}

void HandoutPanel::check(std::vector<Exercise> exercises) {
    std::erase_if(exercises,
                  [](const Exercise& exercise) { return !isCheckable(exercise) || !exercise.isWhiteToPlay; });
    if (m_job->isRunning())
        return;
    const auto found = std::make_shared<std::vector<QStringList>>();
    const auto work = [=, program = m_settings.engine()](const Progress& progress) -> Result<> {
        const auto engine = UciEngine::start(program, [&] { return progress(static_cast<int>(found->size())); });
        if (!engine)
            return failure(engine.error());
        for (const Exercise& exercise : exercises) {
            Result<QStringList> faults = faultsOf(exercise, **engine);
            if (!faults)
                return failure(faults.error());
            found->push_back(std::move(*faults));
        }
        return {};
    };
    say(Tr::tr("The engine is checking the problems."));
    m_job->start(static_cast<int>(exercises.size()), work, [=, this](const Result<>& outcome, bool cancelled) {
        for (size_t index = 0; index < found->size(); ++index)
            m_handout.setFaults(exercises[index], (*found)[index]);
        refresh();
        const auto faulty = std::ranges::count_if(*found, [](const QStringList& faults) { return !faults.isEmpty(); });
        if (faulty > 0)
            m_tree->scrollToTop();
        say(outcome || cancelled ? Tr::tr("Checked: %1. Faulty: %2.").arg(found->size()).arg(faulty) : outcome.error());
    });
}

std::optional<QString> askForQuestion(QWidget* parent, const Exercise& exercise) {
    bool isAccepted = false;
    const QString question = QInputDialog::getMultiLineText(parent, Tr::tr("Edit the question"), Tr::tr("Question"),
                                                            textOf(exercise.question), &isAccepted);
    return isAccepted ? std::optional(question) : std::nullopt;
}

bool askForEngine(QWidget* parent, Settings& settings) {
    const QString path = QFileDialog::getOpenFileName(parent, Tr::tr("Choose a UCI engine"),
                                                      UciEngine::find(settings.engine()).value_or(QString()));
    if (!path.isEmpty())
        settings.setEngine(path);
    return !path.isEmpty();
}

} // namespace boardmark
