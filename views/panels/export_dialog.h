// The dialog that chooses how images are exported or printed.
#pragma once

#include "views/publish/export_choices.h"
#include "views/publish/pdf/article_pages.h"

#include <QDialog>
#include <QVariantMap>

class QFormLayout;
class QLabel;
class QToolButton;

namespace boardmark {

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Export, ExportAll, Print, Handout };

    /// `opening` holds the first blocks of the post, for the preview, and all its diagrams.
    ExportDialog(WholePost opening, int current, QRect selection, Style style, const QVariantMap& values,
                 Purpose purpose, QWidget* parent);

    /// The choices, to store in the settings and pass in next time.
    const QVariantMap& values() const { return m_values; }
    /// Whether it was accepted for printing rather than for a file.
    bool prints() const { return m_prints; }

    /// Shows a list of the problems whenever the pages are of problems.
    void setProblemList(QWidget* list);
    /// Turns the preview to a problem or its solution.
    void showProblem(int index, bool solution);
    /// Lays the preview out again.
    void refresh();

signals:
    void previewDragged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Items = std::vector<std::pair<QString, QString>>;

    void addControls();
    void addPageControls();
    QWidget* choice(const QString& key, const Items& items);
    QWidget* number(const QString& key, int lowest, int highest, const QString& unit);
    /// A spin box with one decimal. If given, `automatic` labels one more step below `lowest`, which is stored as 0.
    QWidget* measure(const QString& key, int lowest, int highest, const QString& unit, const QString& automatic = {});
    QToolButton* pageButton(Qt::ArrowType arrow, const QString& title, Qt::Key key, int step);
    void allowAccepting(bool isAllowed);
    QWidget* flag(const QString& key, const QString& title);
    /// The row is visible only while `applies` returns true.
    void addRow(const QString& label, QWidget* control, std::function<bool(const ExportChoices&)> applies = {});
    void set(const QString& key, const QVariant& value);
    void showPreview();
    QImage pagePreview(const ExportChoices& choices, QSize space);
    void previewWorksheet(const WorksheetOptions& options, QPainter& painter, const QRect& paper);
    void previewPost(const ExportChoices& choices, QPainter& painter, const QRect& paper);
    QImage imagePreview(const ImageOptions& image, QSize space);

    WholePost m_post;
    int m_current;
    QRect m_selection;
    Style m_style;
    QVariantMap m_values;
    Purpose m_purpose;
    QFormLayout* m_form;
    std::vector<std::function<bool(const ExportChoices&)>> m_rowApplies;
    QLabel* m_preview;
    QLabel* m_summary;
    QToolButton* m_previousPage;
    QToolButton* m_nextPage;
    int m_page = 0;
    /// Null unless the preview is of one.
    std::unique_ptr<Worksheet> m_sheet;
    /// The same for a whole post, with the pages that have been laid out so far.
    std::unique_ptr<ArticlePages> m_article;
    std::vector<ArticlePages::Page> m_articlePages;
    QWidget* m_problemList = nullptr;
    QPushButton* m_accept = nullptr;
    QPushButton* m_print = nullptr;
    bool m_prints = false;
    QPoint m_pressedAt;
};

} // namespace boardmark
