// The controls that say what is taken from a game, and how it is written.
#pragma once

#include "app/editor/browser/browsing.h"
#include "parsers/api/format.h"
#include "parsers/encoding/encoding_guess.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace boardmark {

class TakingForm : public QWidget {
    Q_OBJECT

public:
    explicit TakingForm(QWidget* parent = nullptr);

    /// Offers what suits the record.
    void setRecord(const Record& record);
    /// An empty encoding hides the choice.
    void setEncodings(const EncodingGuess& guess);
    void showMoves(int first, int last, int count);
    void setWhat(Taking::What what);

    /// Without what depends on the format, and with the moves of a figure as its limit.
    Taking taking() const;
    /// Null to follow the document.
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
    QComboBox* m_what;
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
