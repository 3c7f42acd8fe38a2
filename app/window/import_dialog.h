#pragma once

#include "app/io/markup.h"
#include "model/board_model.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSlider;
class QSpinBox;

namespace boardmark {

class BoardView;

/// Picks a game, a variation and a position or range of moves from a record, on a live board.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `bytes`, the user can choose another encoding.
    ImportDialog(RecordFile file, QByteArray bytes, const Format& format, const Style& style, QWidget* parent);
    ~ImportDialog() override;

    const QString& markup() const { return m_markup; }

private:
    enum class Take { Position, Run, RunWithComments, Figure };

    void arrange();
    void loadRecord();
    void loadGame();
    void loadVariation();
    void refresh();
    RecordSelection selection(const Format& format) const;

    RecordFile m_file;
    QByteArray m_bytes;
    std::vector<Variation> m_variations;
    QString m_markup;
    BoardModel m_model;

    BoardView* m_board;
    QFormLayout* m_form;
    QComboBox* m_game;
    QComboBox* m_variation;
    QComboBox* m_take;
    QSpinBox* m_first;
    QSpinBox* m_last;
    QSlider* m_slider;
    QComboBox* m_format;
    QComboBox* m_encoding;
    QPlainTextEdit* m_notes;
    QPushButton* m_insert = nullptr;
};

} // namespace boardmark
