#include "views/publish/pdf/bookmarks.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace boardmark {
namespace {

QString captureIn(const QString& text, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(text).captured(1);
}

/// What an update needs from a file with one table of cross-references.
class WrittenPdf {
public:
    explicit WrittenPdf(const QByteArray& bytes)
        : m_bytes(bytes), m_trailer(QString::fromLatin1(bytes.sliced(bytes.lastIndexOf("trailer")))) {}

    QString trailer() const { return captureIn(m_trailer, "<<(.*)>>"); }
    qsizetype tableOffset() const { return captureIn(m_trailer, R"(startxref\s+(\d+))").toLongLong(); }
    int objectCount() const { return captureIn(m_trailer, R"(/Size (\d+))").toInt(); }
    int catalog() const { return captureIn(m_trailer, R"(/Root (\d+))").toInt(); }

    /// Without its brackets.
    QString dictionary(int object) const {
        constexpr qsizetype entrySize = 20;
        const qsizetype entries = m_bytes.indexOf("0000000000 65535", tableOffset());
        const qsizetype start = m_bytes.sliced(entries + entrySize * object, 10).toLongLong();
        return captureIn(QString::fromLatin1(m_bytes.sliced(start, m_bytes.indexOf("endobj", start) - start)),
                         "<<(.*)>>");
    }

    QStringList pages() const {
        const QString tree = dictionary(captureIn(dictionary(catalog()), R"(/Pages (\d+))").toInt());
        return captureIn(tree, R"(/Kids\s*\[(.*?)\])").simplified().split(u'R', Qt::SkipEmptyParts);
    }

private:
    const QByteArray& m_bytes;
    QString m_trailer;
};

/// The dictionaries of the outline's root and then of each bookmark, as objects numbered from `root` on.
QStringList outlineOf(const std::vector<Bookmark>& bookmarks, const QStringList& pages, int root) {
    const auto link = [&](const char* key, qsizetype item) {
        return QStringLiteral(" /%1 %2 0 R").arg(key).arg(root + item);
    };
    QStringList items{"/Type /Outlines"};
    std::vector<std::vector<qsizetype>> children(bookmarks.size() + 1);
    std::vector<int> descendants(bookmarks.size() + 1);
    std::vector<qsizetype> open{0};
    for (const Bookmark& bookmark : bookmarks) {
        while (open.size() > 1 && bookmarks[open.back() - 1].level >= bookmark.level)
            open.pop_back();
        const QByteArray title =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(bookmark.title);
        QString item =
            QStringLiteral("/Title <%1> /Dest [%2R /XYZ null %3 null]")
                .arg(QString::fromLatin1(title.toHex()), pages[bookmark.page], QString::number(qRound(bookmark.y))) +
            link("Parent", open.back());
        std::vector<qsizetype>& siblings = children[open.back()];
        if (!siblings.empty()) {
            item += link("Prev", siblings.back());
            items[siblings.back()] += link("Next", items.size());
        }
        siblings.push_back(items.size());
        for (const qsizetype above : open)
            ++descendants[above];
        open.push_back(items.size());
        items += item;
    }
    for (qsizetype item = 0; item < items.size(); ++item) {
        if (!children[item].empty())
            items[item] += link("First", children[item].front()) + link("Last", children[item].back()) + " /Count " +
                           QString::number(descendants[item]);
    }
    return items;
}

} // namespace

QByteArray bookmarksFor(const QByteArray& pdf, const std::vector<Bookmark>& bookmarks) {
    if (bookmarks.empty())
        return {};
    const WrittenPdf written(pdf);
    QString update;
    QString table = QStringLiteral("xref\n0 1\n0000000000 65535 f \n");
    const auto add = [&](int object, const QString& dictionary) {
        table += QStringLiteral("%1 1\n%2 00000 n \n").arg(object).arg(pdf.size() + update.size(), 10, 10, QChar(u'0'));
        update += QString::number(object) + " 0 obj\n<<" + dictionary + ">>\nendobj\n";
    };
    int next = written.objectCount();
    add(written.catalog(), written.dictionary(written.catalog()) + QStringLiteral("/Outlines %1 0 R").arg(next));
    for (const QString& item : outlineOf(bookmarks, written.pages(), next))
        add(next++, item);
    const QString trailer =
        written.trailer().replace(QRegularExpression(R"(/Size \d+)"), "/Size " + QString::number(next));
    return QString(update + table + "trailer\n<<" + trailer +
                   QStringLiteral("/Prev %1>>\nstartxref\n%2\n")
                       .arg(written.tableOffset())
                       .arg(pdf.size() + update.size()) +
                   "%%EOF\n")
        .toLatin1();
}

} // namespace boardmark
