// The controls that choose which part of a game to insert, and in which format.
#pragma once

#include "app/editor/browser/browser_state.h"
#include "parsers/api/format.h"
#include "parsers/encoding/encoding_guess.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace boardmark {

class ExcerptForm : public QWidget {
    Q_OBJECT

public:
    explicit ExcerptForm(QWidget* parent = nullptr);

    /// Fills in the choices for the record's game.
    void setRecord(const Record& record);
    /// An empty encoding hides the encoding row.
    void setEncodings(const EncodingGuess& guess);
    void showMoves(int first, int last, int count);
    void setScope(ExcerptOptions::Scope scope);

    /// `moveLimit` is the number of moves per figure. The caller sets the fields that depend on the format.
    ExcerptOptions options() const;
    /// Null means the document's format.
    const Format* format() const;

signals:
    void changed();
    void firstChosen(int move);
    void lastChosen(int move);
    void encodingChosen(const QByteArray& encoding);

private:
    void showRows();

    std::optional<Game> m_game;
    bool m_numbersMoves = false;
    QFormLayout* m_form;
    QComboBox* m_scope;
    QSpinBox* m_first;
    QSpinBox* m_last;
    QWidget* m_range;
    QSpinBox* m_figureMoves;
    QCheckBox* m_comments;
    QCheckBox* m_fromOne;
    QCheckBox* m_crop;
    QComboBox* m_format;
    QComboBox* m_encoding;
};

} // namespace boardmark
