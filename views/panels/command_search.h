// Finds any command by a few letters of its name, and shows its key.
#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QTreeWidget;

namespace boardmark {

class CommandSearch : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        QString key;
        /// Empty for a command that cannot be used now.
        std::function<void()> run;
    };

    CommandSearch(std::vector<Entry> entries, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& words);
    void runCurrent();

    std::vector<Entry> m_entries;
    QLineEdit* m_field;
    QTreeWidget* m_list;
};

} // namespace boardmark
