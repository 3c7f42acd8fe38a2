// Finds and replaces in the text pane.
#pragma once

#include "model/text/text.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace boardmark {

class MirrorEdit;

/// Searches the editor's source string. The string's owner performs the replacements.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(MirrorEdit& editor, QWidget* parent = nullptr);

    void open();
    /// Wraps around at either end.
    void find(bool backwards);

signals:
    void replaceRequested(const boardmark::Replacements& replacements);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Qt::CaseSensitivity sensitivity() const;
    void findFrom(int position, bool backwards);
    void replaceOne();
    void replaceAll();

    MirrorEdit& m_editor;
    QLineEdit* m_wanted;
    QLineEdit* m_replacement;
    QCheckBox* m_matchCase;
    QLabel* m_outcome;
};

} // namespace boardmark
