#include "views/panels/new_diagram_dialog.h"

#include "model/text/tr.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace boardmark {

std::optional<Diagram> askForNewDiagram(QWidget* parent, const GameView& view) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr(view.newDialogTitle));
    auto* form = new QFormLayout(&dialog);
    const auto addSize = [&](const QString& label) {
        auto* box = new QSpinBox;
        box->setRange(2, maxBoardSide);
        box->setValue(areaOf(view.blanks().front().diagram).width());
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* columns = addSize(Tr::tr("Columns"));
    QSpinBox* rows = addSize(Tr::tr("Rows"));
    QObject::connect(columns, &QSpinBox::valueChanged, rows, &QSpinBox::setValue);

    const std::vector<BoardPart> parts = view.parts();
    auto* part = new QComboBox;
    for (const BoardPart& entry : parts)
        part->addItem(entry.title);
    form->addRow(Tr::tr("Board area"), part);
    form->setRowVisible(part, parts.size() > 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return parts[part->currentIndex()].make({columns->value(), rows->value()});
}

} // namespace boardmark
