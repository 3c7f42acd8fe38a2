#include "views/panels/banner.h"

#include "model/text/tr.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>

namespace boardmark {

Banner::Banner(QWidget* parent) : QFrame(parent) {
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    (new QVBoxLayout(this))->setContentsMargins({});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    hide();
}

void Banner::ask(const QString& message, const std::vector<Choice>& choices, const QStringList& details,
                 const QStringList& changes) {
    emit aboutToShow();
    m_message = message;
    m_choices = choices;
    m_choices.push_back({choices.empty() ? Tr::tr("Close") : Tr::tr("Dismiss"), [] {}});
    // Repeated clicks ask the same question, which needs no new widgets.
    QStringList wording{message, parentWidget()->palette().window().color().name(), details.join(u'\n')};
    for (const Choice& choice : m_choices)
        wording += choice.title;
    m_ticked.assign(changes.size(), true);
    if (std::exchange(m_wording, wording + changes) != wording || !changes.isEmpty())
        rebuild(message, details, changes);
    show();
    setAccessibleName(m_message);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QWidget* Banner::makeList(const QStringList& details, const QStringList& changes) {
    const qsizetype mostLinesShown = changes.isEmpty() ? 5 : 12;
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Details"));
    list->addItems(details + changes);
    const auto first = static_cast<int>(details.size());
    for (int row = 0; !changes.isEmpty() && row < list->count(); ++row) {
        if (row < first)
            list->item(row)->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
        else
            list->item(row)->setCheckState(Qt::Checked);
    }
    connect(list, &QListWidget::itemChanged, this, [this, list, first](const QListWidgetItem* item) {
        m_ticked[list->row(item) - first] = item->checkState() == Qt::Checked;
    });
    list->setWordWrap(true);
    list->setAlternatingRowColors(!changes.isEmpty());
    list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    const qsizetype lines = std::min(2 * changes.size() + details.size() + 1, mostLinesShown);
    list->setFixedHeight((fontMetrics().lineSpacing() + 2) * static_cast<int>(lines) + 4);
    return list;
}

void Banner::rebuild(const QString& message, const QStringList& details, const QStringList& changes) {
    QPalette colors = parentWidget()->palette();
    colors.setColor(QPalette::Window, colors.color(QPalette::Window).lightness() < 128 ? 0x4d4220U : 0xfff3c4U);
    setPalette(colors);

    // A choice's action may call `ask` again, so its button must outlive this call.
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = new QWidget;
    layout()->addWidget(m_content);
    auto* rows = new QVBoxLayout(m_content);
    rows->setContentsMargins(10, 6, 6, 6);
    auto* row = new QHBoxLayout;
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(message);
    label->setWordWrap(true);
    rows->addWidget(label);
    if (!details.isEmpty() || !changes.isEmpty())
        rows->addWidget(makeList(details, changes));
    rows->addLayout(row);
    row->addStretch();

    for (size_t index = 0; index < m_choices.size(); ++index) {
        auto* button = new QPushButton(QString(m_choices[index].title).replace(u'&', QStringLiteral("&&")));
        row->addWidget(button);
        if (index == 0)
            setFocusProxy(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            const std::function<void()> action = m_choices[index].action;
            dismiss();
            action();
        });
    }
    // Long choices go one below the other.
    if (row->minimumSize().width() > parentWidget()->width() * 0.9)
        row->setDirection(QBoxLayout::TopToBottom);
    m_content->show();
}

void Banner::dismiss() {
    if (isHidden())
        return;
    if (isAncestorOf(window()->focusWidget()))
        emit focusReleased();
    hide();
    m_message.clear();
}

void Banner::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QPushButton*>(qobject_cast<QListWidget*>(focusWidget()) ? focusProxy() : focusWidget());
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
}

} // namespace boardmark
