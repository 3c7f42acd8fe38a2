#include "views/panels/new_diagram_dialog.h"

#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "model/tr.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace boardmark {

go::Diagram emptyBoardPart(QSize board, go::Edges edges) {
    const auto span = [&](Qt::Edge near, int lines) {
        const bool hasNear = edges.testFlag(near);
        const bool hasFar = edges.testFlag(go::opposite(near));
        const int shown = hasNear == hasFar ? (hasNear ? lines : lines - 2 * std::max(1, lines / 6)) : (lines + 1) / 2;
        return std::pair(hasNear ? 0 : (lines - shown) / (hasFar ? 1 : 2), std::max(shown, 1));
    };
    const auto [x, width] = span(Qt::LeftEdge, board.width());
    const auto [y, height] = span(Qt::TopEdge, board.height());
    return go::reframed(go::emptyBoard(board), {x, y, width, height});
}

chess::Diagram emptyChessDiagram(chess::Board board) {
    chess::Diagram diagram = chess::Diagram::empty(board);
    diagram.alignment = chess::usualAlignment;
    return diagram;
}

std::optional<Diagram> askForNewDiagram(QWidget* parent, Game game) {
    QDialog dialog(parent);
    dialog.setWindowTitle(game == Game::Go ? Tr::tr("New Go diagram") : Tr::tr("New chess diagram"));
    auto* form = new QFormLayout(&dialog);
    const auto addSize = [&](const QString& label) {
        auto* box = new QSpinBox;
        box->setRange(2, maxBoardSide);
        box->setValue(game == Game::Go ? go::defaultSize : 8);
        form->addRow(label, box);
        return box;
    };
    const QSpinBox* columns = addSize(Tr::tr("Columns"));
    QSpinBox* rows = addSize(Tr::tr("Rows"));
    QObject::connect(columns, &QSpinBox::valueChanged, rows, &QSpinBox::setValue);

    const std::vector<std::pair<QString, go::Edges>> parts{
        {Tr::tr("Whole board"), go::allEdges},
        {Tr::tr("Upper left corner"), Qt::TopEdge | Qt::LeftEdge},
        {Tr::tr("Upper right corner"), Qt::TopEdge | Qt::RightEdge},
        {Tr::tr("Lower left corner"), Qt::BottomEdge | Qt::LeftEdge},
        {Tr::tr("Lower right corner"), Qt::BottomEdge | Qt::RightEdge},
        {Tr::tr("Top side"), Qt::TopEdge},
        {Tr::tr("Bottom side"), Qt::BottomEdge},
        {Tr::tr("Left side"), Qt::LeftEdge},
        {Tr::tr("Right side"), Qt::RightEdge},
        {Tr::tr("Centre"), {}}};
    auto* part = new QComboBox;
    for (const auto& entry : parts)
        part->addItem(entry.first);
    form->addRow(Tr::tr("Part"), part);
    form->setRowVisible(part, game == Game::Go);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (game == Game::Chess)
        return emptyChessDiagram(chess::Board::sized(columns->value(), rows->value()));
    return emptyBoardPart({columns->value(), rows->value()}, parts[part->currentIndex()].second);
}

} // namespace boardmark
