// The window in which a picture or PDF is read, and from which its diagrams are inserted.
#pragma once

#include "app/io/picture_file.h"

#include <QDialog>
#include <QFutureWatcher>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace boardmark {

class DetectionPanel;
struct Style;

/// All decoding and reading is done in the background.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// Inserts diagrams into the document. If its markup would lose something and `acceptLosses` is false, it inserts
    /// nothing and returns the losses.
    using Inserter = std::function<Result<QStringList>(const std::vector<Diagram>&, bool acceptLosses)>;

    PictureDialog(PictureFile file, const Style& style, Inserter inserter, QWidget* parent);
    ~PictureDialog() override;

    bool isReading() const { return m_isReading; }
    const std::vector<PageDetection>& detections() const { return m_detections; }
    /// Inserts all diagrams, once reading has finished. The dialog closes only when they are in the document.
    void accept() override;

signals:
    /// All of the picture has been read, and it has no diagram.
    void foundNothing();

private:
    using PageResult = Result<std::vector<PageDetection>>;

    void addButtons();
    void startReading();
    void addPageResult(int index);
    void finishReading();
    void add(PageDetection detection);
    void updateTitle(int row);
    void showCurrent();
    void showPage(int page);
    void addBoard(const Diagram& empty);
    void readWithinCorners(const pictures::Corners& corners);
    /// Asks first if anything would be lost, and runs `inserted` only if they got into the document.
    void insert(const std::vector<Diagram>& diagrams, const std::function<void()>& inserted, bool acceptLosses = false);
    void insertCurrent();
    void updateControls();
    /// Runs `work` in the background, then `use` on this thread, unless the dialog has been destroyed.
    template <typename Work, typename Use>
    void inBackground(Work work, Use use);

    PictureFile m_file;
    Inserter m_inserter;
    std::vector<PageDetection> m_detections;
    QFutureWatcher<PageResult> m_reading;
    bool m_isReading = true;
    bool m_insertsWhenRead = false;
    QString m_error;
    int m_page = -1;

    QListWidget* m_list;
    DetectionPanel* m_panel;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stop = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_insertOne = nullptr;
    QPushButton* m_insertAll = nullptr;
};

} // namespace boardmark
