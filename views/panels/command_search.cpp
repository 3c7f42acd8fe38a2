#include "views/panels/command_search.h"

#include "model/text/tr.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace boardmark {

CommandSearch::CommandSearch(std::vector<Entry> entries, QWidget* window)
    : QDialog(window), m_entries(std::move(entries)), m_field(new QLineEdit), m_list(new QTreeWidget) {
    setWindowTitle(Tr::tr("Find a command"));
    m_field->setPlaceholderText(windowTitle());
    m_field->setAccessibleName(windowTitle());
    m_field->setTextMargins(4, 4, 4, 4);
    m_field->installEventFilter(this);
    m_list->setAccessibleName(Tr::tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setHeaderHidden(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_field);
    column->addWidget(m_list);
    connect(m_field, &QLineEdit::textChanged, this, &CommandSearch::filter);
    connect(m_field, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_list, &QTreeWidget::itemActivated, this, &CommandSearch::runCurrent);
    resize(560, 440);
    filter({});
}

/// Sorts enabled commands first, and among them those whose name starts with the search text.
void CommandSearch::filter(const QString& words) {
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, size_t>> found;
    for (size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        const auto has = [&](const QString& word) { return entry.title.contains(word, Qt::CaseInsensitive); };
        const bool starts = entry.title.section(u'›', -1).trimmed().startsWith(words.trimmed(), Qt::CaseInsensitive);
        if (std::ranges::all_of(wanted, has))
            found.emplace_back((entry.run ? 0 : 2) + (starts ? 0 : 1), index);
    }
    std::ranges::sort(found);
    m_list->clear();
    for (const auto& [rank, index] : found) {
        auto* item = new QTreeWidgetItem(m_list, {m_entries[index].title, m_entries[index].key});
        item->setData(0, Qt::UserRole, static_cast<int>(index));
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!m_entries[index].run);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    const QTreeWidgetItem* item = m_list->currentItem();
    if (!item || item->isDisabled())
        return;
    accept();
    // Queued until the window has the focus back, since some commands act on the focused widget.
    QMetaObject::invokeMethod(parent(), m_entries[item->data(0, Qt::UserRole).toInt()].run, Qt::QueuedConnection);
}

bool CommandSearch::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(m_list, event);
    // The focus stays in the field, so the field announces the current row to screen readers.
    if (const QTreeWidgetItem* item = m_list->currentItem())
        m_field->setAccessibleDescription(item->text(0) + u' ' + item->text(1));
    return true;
}

} // namespace boardmark
