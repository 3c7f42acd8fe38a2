// The dialog that picks a position or moves from a game record.
#pragma once

#include "model/board_model.h"
#include "parsers/classify.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSlider;
class QSpinBox;

namespace boardmark {

class BoardView;
struct Style;

/// Picks a game, a variation and a position or range of moves from a record, on a live board.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `bytes`, the user can choose another encoding.
    ImportDialog(Input input, QByteArray bytes, const Format& format, const Style& style, QWidget* parent);
    ~ImportDialog() override;

    const Excerpt& excerpt() const { return m_excerpt; }
    const Format& format() const;

private:
    enum class Take { Position, Run, RunWithComments, Fewest };

    void fillEncodings();
    void arrange();
    void loadRecord();
    void loadGame();
    void loadVariation();
    void refresh();
    RecordSelection selection() const;

    Input m_input;
    QByteArray m_bytes;
    std::vector<Variation> m_variations;
    Excerpt m_excerpt;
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
