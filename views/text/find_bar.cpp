#include "views/text/find_bar.h"

#include "model/text/tr.h"
#include "views/text/mirror_edit.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace boardmark {

FindBar::FindBar(MirrorEdit& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_wanted(new QLineEdit), m_replacement(new QLineEdit),
      m_matchCase(new QCheckBox(Tr::tr("Match case"))), m_outcome(new QLabel) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 4, 4);
    const auto addField = [&](QLineEdit* field, const QString& name, int row) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
        grid->addWidget(field, row, 0);
    };
    const auto addButton = [&](const QString& title, int row, int column, const std::function<void()>& action) {
        auto* button = new QPushButton(title);
        grid->addWidget(button, row, column);
        connect(button, &QPushButton::clicked, this, action);
    };
    addField(m_wanted, Tr::tr("Find"), 0);
    addField(m_replacement, Tr::tr("Replace with"), 1);
    addButton(Tr::tr("Previous"), 0, 1, [this] { find(true); });
    addButton(Tr::tr("Next"), 0, 2, [this] { find(false); });
    addButton(Tr::tr("Replace"), 1, 1, [this] { replaceOne(); });
    addButton(Tr::tr("Replace all"), 1, 2, [this] { replaceAll(); });
    auto* lastRow = new QHBoxLayout;
    lastRow->addWidget(m_matchCase);
    lastRow->addWidget(m_outcome, 1);
    grid->addLayout(lastRow, 2, 0, 1, 2);
    addButton(Tr::tr("Close"), 2, 2, [this] {
        m_editor.setFocus();
        hide();
    });
    // Searching matches case at first, since X and x mean different things in diagram markup.
    m_matchCase->setChecked(true);
    connect(m_wanted, &QLineEdit::textEdited, this, [this] { findFrom(m_editor.selection().begin, false); });
    connect(m_wanted, &QLineEdit::returnPressed, this, [this] { find(false); });
    connect(m_replacement, &QLineEdit::returnPressed, this, &FindBar::replaceOne);
}

void FindBar::open() {
    if (const QStringView selected = m_editor.selection().in(m_editor.source());
        !selected.isEmpty() && !selected.contains(u'\n'))
        m_wanted->setText(selected.toString());
    show();
    m_wanted->setFocus();
    m_wanted->selectAll();
}

Qt::CaseSensitivity FindBar::sensitivity() const {
    return m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

void FindBar::find(bool backwards) {
    if (m_wanted->text().isEmpty())
        return open();
    findFrom(backwards ? m_editor.selection().begin - 1 : m_editor.selection().end, backwards);
}

void FindBar::findFrom(int position, bool backwards) {
    const QString& text = m_editor.source();
    const QString wanted = m_wanted->text();
    const auto search = [&](int from) {
        return static_cast<int>(backwards ? text.lastIndexOf(wanted, from, sensitivity())
                                          : text.indexOf(wanted, from, sensitivity()));
    };
    int found = search(position);
    if (found < 0)
        found = search(backwards ? -1 : 0);
    m_outcome->setText(found >= 0 ? QString() : Tr::tr("Not found"));
    if (found >= 0)
        m_editor.select({found, found + static_cast<int>(wanted.size())});
}

void FindBar::replaceOne() {
    const TextRange selected = m_editor.selection();
    if (selected.empty() || selected.in(m_editor.source()).compare(m_wanted->text(), sensitivity()) != 0)
        return find(false);
    emit replaceRequested({{selected, m_replacement->text()}});
    findFrom(selected.begin + static_cast<int>(m_replacement->text().size()), false);
}

void FindBar::replaceAll() {
    const QString wanted = m_wanted->text();
    const int length = static_cast<int>(wanted.size());
    Replacements replacements;
    for (int at = 0; length > 0 && (at = static_cast<int>(m_editor.source().indexOf(wanted, at, sensitivity()))) >= 0;
         at += length)
        replacements.push_back({{at, at + length}, m_replacement->text()});
    m_outcome->setText(Tr::tr("Replaced: %1").arg(replacements.size()));
    emit replaceRequested(replacements);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_editor.setFocus();
    hide();
}

} // namespace boardmark
